package org.ashlife;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.PlainLife;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** Worlds written as pictures, and run by {@link PlainLife}. */
public final class Pictures {
    private Pictures() {}

    public static Board board(String picture) {
        List<String> rows = picture.lines().toList();
        return board(rows.size(), rows.get(0).length(), (y, x) -> rows.get(y).charAt(x) == 'O');
    }

    public static Board board(int height, int width, BiPredicate<Integer, Integer> alive) {
        Board blank = Board.blank(height, width);
        return blank.filledBy(runs -> {
            for (int i = 0; i < height * width; i++) {
                Cell cell = blank.cell(i / width, i % width);
                if (alive.test(i / width, i % width)) {
                    runs.add(cell.x(), cell.y(), 1);
                }
            }
        });
    }

    public static World plane(String picture) {
        return board(picture).withEdges(Edges.UNBOUNDED);
    }

    public static World life(String text) {
        return read(text, LifeFile::read).world();
    }

    /** RLE cells from the corner of a board, or from the origin of the plane. */
    public static World pattern(String rule, String cells) {
        return life("x = 0, y = 0, rule = " + rule + "\n" + cells);
    }

    public static Scenario map(String text) {
        return read(text, PuzzleKind.SCENARIO::read).scenario();
    }

    public static <T> T read(String text, Function<Source, T> parser) {
        return Source.read("test", text, warning -> {}, parser);
    }

    public static Board naive(Board start, long generations) {
        int height = start.height();
        int width = start.width();

        boolean[][] now = new boolean[height][width];
        for (int i = 0; i < height * width; i++) {
            now[i / width][i % width] = start.isAliveAt(i / width, i % width);
        }
        var rule = (LifeLike) start.rule();
        var plain = new PlainLife(counts(rule.birth()), counts(rule.survival()), start.edges() == Edges.WRAPPED);
        for (long generation = 0; generation < generations; generation++) {
            now = plain.next(now);
        }
        boolean[][] end = now;
        return board(height, width, (y, x) -> end[y][x]).finite(start.edges()).withRule(start.rule());
    }

    private static Set<Integer> counts(int bits) {
        return BitSet.valueOf(new long[] {bits}).stream().boxed().collect(Collectors.toSet());
    }

    /** The plane is a walled board whose walls are out of reach. */
    public static World naive(World start, long generations) {
        if (start instanceof Board board) {
            return naive(board, generations);
        }
        Region live = start.liveBounds().union(Region.of(new Cell(0, 0)));
        long reach = generations
                + 2
                + LongStream.of(-live.x(), -live.y(), live.right(), live.bottom())
                        .max()
                        .orElseThrow();
        return naive(Board.blank(2 * reach, 2 * reach).withRule(start.rule()).holding(start), generations)
                .withEdges(Edges.UNBOUNDED);
    }

    public static Arbitrary<LifeLike> rules() {
        Arbitrary<Integer> masks =
                Arbitraries.integers().between(0, 511).withDistribution(RandomDistribution.uniform());
        return Arbitraries.oneOf(
                Arbitraries.just(LifeLike.LIFE),
                Combinators.combine(masks, masks).as(LifeLike::new));
    }

    /** Sizes gather around the ends of words. */
    public static Arbitrary<Board> boards() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 24),
                        Arbitraries.of(1, 2, 3, 5, 10, 11, 31, 63, 64, 65, 100, 127, 128, 129, 200),
                        Arbitraries.of(0.0, 0.05, 0.35, 0.6, 1.0),
                        Arbitraries.longs())
                .as((height, width, density, seed) -> Board.blank(height, width).random(density, seed));
    }
}
