package org.ashlife.life.engine;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Whether a cell lives, for each of the 512 ways to fill the 3×3 cells around it. Those are nine bits, in reading order
 * from the lowest.
 */
public final class TruthTable {
    public static final int SIZE = 512;
    public static final int CENTRE = 1 << 4;

    private final BitSet lives = new BitSet(SIZE);

    public TruthTable(IntPredicate rule) {
        for (int block = 0; block < SIZE; block++) {
            lives.set(block, rule.test(block));
        }
    }

    public static TruthTable of(Law law) {
        byte[] cells = new byte[9];
        return new TruthTable(block -> {
            for (int i = 0; i < cells.length; i++) {
                cells[i] = (byte) (block >> i & 1);
            }
            return law.next(cells, 4, 3) == 1;
        });
    }

    /** The nine bits around a cell, each set where the state there is one of these: a bit for each of the first 64. */
    public static int block(byte[] cells, int at, int stride, long states) {
        int block = 0;
        for (int i = 0; i < 9; i++) {
            int state = cells[at + (i / 3 - 1) * stride + i % 3 - 1] & 0xff;
            block |= (int) (states >>> Math.min(state, 63) & 1) << i;
        }
        return block;
    }

    public boolean lives(int block) {
        return lives.get(block);
    }

    /** For a rule that only counts its neighbours. */
    boolean lives(boolean alive, int neighbours) {
        int ring = (1 << neighbours) - 1;
        return lives((ring & 15) | (ring >> 4 << 5) | (alive ? CENTRE : 0));
    }

    boolean isTotalistic() {
        for (int block = 0; block < SIZE; block++) {
            if (lives(block) != lives((block & CENTRE) != 0, Integer.bitCount(block & ~CENTRE))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TruthTable table && lives.equals(table.lives);
    }

    @Override
    public int hashCode() {
        return lives.hashCode();
    }
}
