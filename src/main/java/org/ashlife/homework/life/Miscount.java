package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;

/** A program that leaves out some directions, and counts some twice. Both are bits of a neighbourhood. */
record Miscount(int omitted, int doubled) implements Program {
    private static final int CENTRE = 1 << 4;
    private static final int AROUND = 0x1ff & ~CENTRE;

    /** The likeliest first. One that can never count three is left to {@link Mistake#RULE}. */
    static final List<Miscount> ALL = all();

    private static List<Miscount> all() {
        List<Miscount> all = new ArrayList<>();
        for (int changed = AROUND; changed > 0; changed = (changed - 1) & AROUND) {
            for (int omitted = 0; omitted <= changed; omitted++) {
                if ((omitted & ~changed) == 0 && changed != AROUND && Integer.bitCount(omitted) <= 5) {
                    all.add(new Miscount(omitted, changed & ~omitted));
                }
            }
        }
        all.sort(Comparator.comparingInt(one -> Integer.bitCount(one.omitted) + 2 * Integer.bitCount(one.doubled)));
        return List.copyOf(all);
    }

    boolean lives(LifeLike rule, int neighbourhood) {
        int count = Integer.bitCount(neighbourhood & AROUND & ~omitted) + Integer.bitCount(neighbourhood & doubled);
        return rule.next((neighbourhood & CENTRE) != 0, count);
    }

    @Override
    public Cells next(Past past, Cells written) {
        Board before = past.before();
        return (row, column) -> lives(LifeLike.required(before.rule()), before.neighbourhood(row, column));
    }

    /** Thousands of these are tried on a judge's input, so the block of 3×3 cells slides along each row. */
    @Override
    public Board after(Board start, long generations) {
        int width = start.width();
        boolean[] lives = new boolean[1 << 9];
        for (int block = 0; block < lives.length; block++) {
            lives[block] = lives(LifeLike.required(start.rule()), block);
        }
        // Dead cells lie above, below and to the right of the board.
        int[][] cells = new int[start.height() + 2][width + 1];
        for (int i = 0; i < start.height() * width; i++) {
            cells[i / width + 1][i % width] = start.isAliveAt(i / width, i % width) ? 1 : 0;
        }
        for (long generation = 0; generation < generations; generation++) {
            Cancellation.check();
            int[] above = cells[0];
            for (int row = 1; row <= start.height(); row++) {
                int[] own = cells[row].clone();
                int[] below = cells[row + 1];
                int block = above[0] << 2 | own[0] << 5 | below[0] << 8;
                for (int column = 0; column < width; column++) {
                    block = (block >> 1 & 0b011_011_011)
                            | above[column + 1] << 2
                            | own[column + 1] << 5
                            | below[column + 1] << 8;
                    cells[row][column] = lives[block] ? 1 : 0;
                }
                above = own;
            }
        }
        Cells end = (row, column) -> cells[row + 1][column] == 1;
        return end.toBoard(start.height(), width);
    }

    @Override
    public Words detail() {
        return words("mistake.omitted", omitted).then(words("mistake.doubled", doubled));
    }

    private static Words words(String key, int bits) {
        return bits == 0
                ? Words.NONE
                : Words.of(key, Direction.words(Direction.ALL.stream().filter(one -> (one.bit() & bits) != 0)));
    }
}
