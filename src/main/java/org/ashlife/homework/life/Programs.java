package org.ashlife.homework.life;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;

/** Programs that go wrong in the order of their work. */
final class Programs {
    static final Program RIGHT = Program.of(Past::right);
    static final Program UNCHANGED = Program.of(Past::before);

    /** With one matrix, the cells earlier in reading order already hold their new values. */
    static final Program IN_PLACE = (past, written) -> {
        Board before = past.before();
        return (row, column) -> LifeLike.required(before.rule())
                .next(before.isAliveAt(row, column), halfWritten(before, written, row, column));
    };

    static final Program COUNTS_ITSELF = new Program() {
        @Override
        public Cells next(Past past, Cells written) {
            LifeLike rule = LifeLike.required(past.before().rule());
            return past.before()
                    .withRule(new LifeLike(rule.birth(), rule.survival() >> 1))
                    .advance(1)::isAliveAt;
        }

        @Override
        public List<Cell> alsoCounted(Board board, Cell place) {
            return List.of(place);
        }
    };

    private Programs() {}

    static Program firstStep(Program first, Program later) {
        return (past, written) -> (past.generation() == 1 ? first : later).next(past, written);
    }

    /** Either pass may write into the matrix that it reads, and the second may bring back a cell that the first killed. */
    static Stream<Program> twoPasses() {
        return Stream.of(RIGHT, IN_PLACE)
                .flatMap(deaths -> Stream.of(false, true)
                        .flatMap(inPlace ->
                                Stream.of(twoPasses(deaths, inPlace, true), twoPasses(deaths, inPlace, false))));
    }

    private static Program twoPasses(Program deaths, boolean birthsInPlace, boolean revives) {
        return (past, written) -> {
            Board before = past.before();
            Board left = deaths.board(past.with(before.withRule(
                    new LifeLike(0, LifeLike.required(before.rule()).survival()))));
            Cells counted = birthsInPlace ? written : left::isAliveAt;
            return (row, column) -> left.isAliveAt(row, column)
                    || ((revives || !before.isAliveAt(row, column))
                            && LifeLike.required(before.rule()).next(false, halfWritten(left, counted, row, column)));
        };
    }

    static Program carryingCount(int from) {
        return (past, written) -> {
            Board before = past.before();
            int[] count = {from};
            return (row, column) -> {
                if (count[0] <= 8) {
                    count[0] += Lookup.rightFor(before).count(before, before::isAliveAt, row, column);
                }
                return LifeLike.required(before.rule()).next(before.isAliveAt(row, column), count[0]);
            };
        };
    }

    static Cells neverCleared(Past past, Cells written) {
        Board right = past.right();
        return (row, column) -> right.isAliveAt(row, column)
                || (past.generation() > 1 && past.before().isAliveAt(row, column));
    }

    /** On a board that is not square, what falls outside is lost. */
    static Cells transposedWithin(Past past, Cells written) {
        Board right = past.right();
        return (row, column) -> column < right.height() && row < right.width() && right.isAliveAt(column, row);
    }

    static Board transposed(Past past) {
        Board right = past.right();
        Cells turned = (row, column) -> right.isAliveAt(column, row);
        return turned.toBoard(right.width(), right.height());
    }

    /**
     * In Python, {@code [[0] * n] * n} is one row n times over. It ends up as the last row that was written, or with every
     * live cell if the dead ones are not written. The board that is read may be made so, or the next one, or both.
     */
    static Stream<Program> sharedRows() {
        UnaryOperator<Board> apart = board -> board;
        UnaryOperator<Board> last = board -> inEveryRow(board, column -> board.isAliveAt(board.height() - 1, column));
        UnaryOperator<Board> any = board -> inEveryRow(
                board, column -> IntStream.range(0, board.height()).anyMatch(row -> board.isAliveAt(row, column)));
        List<UnaryOperator<Board>> ways = List.of(apart, last, any);
        return IntStream.range(1, 9)
                .mapToObj(form -> Program.of(past -> {
                    Board read = past.generation() == 1 ? ways.get(form / 3).apply(past.before()) : past.before();
                    return ways.get(form % 3).apply(read.advance(1));
                }));
    }

    private static Board inEveryRow(Board board, IntPredicate alive) {
        Cells first = (row, column) -> alive.test(column);
        Cells all = first.toBoard(1, board.width())::isAliveAt;
        Cells repeated = (row, column) -> all.isAliveAt(0, column);
        return repeated.toBoard(board.height(), board.width())
                .finite(board.edges())
                .withRule(board.rule());
    }

    static Program offBy(int extra) {
        return new Program() {
            @Override
            public Cells next(Past past, Cells written) {
                return RIGHT.next(past, written);
            }

            @Override
            public Board after(Board start, long generations) {
                return start.advance(Math.max(0, generations + extra));
            }

            @Override
            public Words detail() {
                return Words.of(extra > 0 ? "mistake.oneMore" : "mistake.oneFewer");
            }
        };
    }

    private static int halfWritten(Board old, Cells written, int row, int column) {
        return Lookup.rightFor(old)
                .count(
                        old,
                        (y, x) -> (y < row || (y == row && x < column)) ? written.isAliveAt(y, x) : old.isAliveAt(y, x),
                        row,
                        column);
    }
}
