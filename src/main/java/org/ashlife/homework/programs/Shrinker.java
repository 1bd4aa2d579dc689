package org.ashlife.homework.programs;

import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Grid.Square;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.Edges;

/**
 * Makes a failing input smaller while it still fails. It takes out half of the generations, rows, columns or cells,
 * then quarters, and so on down to single ones, and starts again until nothing more can go or the time is up.
 */
final class Shrinker {
    /** Of a long side, only about so many places are tried for each length of cut. */
    private static final int PLACES = 16;

    private interface Cut {
        Problem without(int from, int to);
    }

    private final Predicate<Problem> fails;
    private final BooleanSupplier hasTime;
    private Problem best;

    private Shrinker(Problem failing, Predicate<Problem> fails, BooleanSupplier hasTime) {
        this.best = failing;
        this.fails = fails;
        this.hasTime = hasTime;
    }

    static Problem shrink(Problem failing, Predicate<Problem> fails, BooleanSupplier hasTime) {
        var shrinker = new Shrinker(failing, fails, hasTime);
        for (Problem before = null; !shrinker.best.equals(before); ) {
            before = shrinker.best;
            shrinker.fewerGenerations();
            shrinker.fewerLines();
            shrinker.sweep(() -> shrinker.used().length, shrinker::cleared);
        }
        return shrinker.best;
    }

    /** The failure may come early, or may not need the generations that lead up to it. */
    private void fewerGenerations() {
        for (long cut = best.generations() - 1; cut >= 1; ) {
            if (accept(best.with(best.generations() - cut))
                    || accept(best.with(Grid.of(best.board().advance(cut))).with(best.generations() - cut))) {
                cut = best.generations() - 1;
            } else {
                cut /= 2;
            }
        }
    }

    /** Where only squares are allowed, rows go with the like columns, or with those at the other side. */
    private void fewerLines() {
        if (!best.task().allows(10, 11, 1)) {
            sweep(() -> best.grid().height(), (from, to) -> withoutLines(from, to, from, to));
            sweep(
                    () -> best.grid().height(),
                    (from, to) -> withoutLines(
                            from, to, best.grid().width() - to, best.grid().width() - from));
        } else {
            sweep(() -> best.grid().height(), (from, to) -> withoutLines(from, to, 0, 0));
            sweep(() -> best.grid().width(), (from, to) -> withoutLines(0, 0, from, to));
        }
    }

    private void sweep(IntSupplier count, Cut cut) {
        for (int length = Math.max(1, count.getAsInt() / 2); length >= 1; length /= 2) {
            for (int to = count.getAsInt(); to > 0 && hasTime.getAsBoolean(); ) {
                int from = Math.max(0, to - length);
                to = accept(cut.without(from, to)) ? from : to - Math.max(length, count.getAsInt() / PLACES);
            }
        }
    }

    private Problem withoutLines(int top, int bottom, int left, int right) {
        Grid grid = best.grid();
        return best.with(Grid.filled(
                grid.height() - (bottom - top),
                grid.width() - (right - left),
                (row, column) ->
                        grid.at(row < top ? row : row + bottom - top, column < left ? column : column + right - left)));
    }

    private Problem cleared(int from, int to) {
        Grid grid = best.grid();
        int[] used = used();
        return best.with(Grid.filled(grid.height(), grid.width(), (row, column) -> {
            int place = row * grid.width() + column;
            return place >= used[from] && place <= used[to - 1] ? Square.EMPTY : grid.at(row, column);
        }));
    }

    private int[] used() {
        Grid grid = best.grid();
        return IntStream.range(0, grid.area())
                .filter(i -> grid.at(i / grid.width(), i % grid.width()) != Square.EMPTY)
                .toArray();
    }

    private boolean accept(Problem smaller) {
        boolean accepted = hasTime.getAsBoolean()
                && smaller.isLegal()
                && (isPlain(smaller) || !isPlain(best))
                && fails.test(smaller);
        best = accepted ? smaller : best;
        return accepted;
    }

    /** On a torus less than three across, a cell is the same neighbour several times over, which explains nothing. */
    private static boolean isPlain(Problem problem) {
        return problem.exercise().edges() != Edges.WRAPPED
                || Math.min(problem.grid().height(), problem.grid().width()) >= 3;
    }
}
