package org.ashlife.homework.life;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;

/** A way to compute Life, usually a wrong one. It goes cell by cell, so that one that does not fit is soon dropped. */
@FunctionalInterface
interface Program {
    /** The next board, to be asked once for each cell in reading order. {@code written} holds the answers so far. */
    Cells next(Past past, Cells written);

    default Board board(Past past) {
        Board before = past.before();
        return write(before.height(), before.width(), written -> next(past, written))
                .finite(before.edges())
                .withRule(LifeLike.required(before.rule()));
    }

    default boolean gives(Past past, Board given) {
        Cells next = next(past, given::isAliveAt);
        for (int row = 0; row < given.height(); row++) {
            Cancellation.check();
            for (int column = 0; column < given.width(); column++) {
                if (next.isAliveAt(row, column) != given.isAliveAt(row, column)) {
                    return false;
                }
            }
        }
        return true;
    }

    default Board after(Board start, long generations) {
        Past past = Past.start(start);
        while (past.generation() <= generations) {
            past = past.then(board(past.generation() == generations ? past.asLast() : past));
        }
        return past.before();
    }

    /** The cells that it takes for neighbours of this one, though they are not. */
    default List<Cell> alsoCounted(Board board, Cell place) {
        return List.of();
    }

    /** A sentence that tells it from the other forms of its mistake. */
    default Words detail() {
        return Words.NONE;
    }

    /** A program that is simplest to say in whole boards. */
    static Program of(Function<Past, Board> step) {
        return new Program() {
            @Override
            public Cells next(Past past, Cells written) {
                // A board with its rows and columns swapped may not reach as far as the one asked about.
                Board next = board(past);
                return (row, column) -> row < next.height() && column < next.width() && next.isAliveAt(row, column);
            }

            @Override
            public Board board(Past past) {
                return step.apply(past)
                        .finite(past.before().edges())
                        .withRule(past.before().rule());
            }

            @Override
            public boolean gives(Past past, Board given) {
                return board(past).hasSameCells(given);
            }
        };
    }

    /** Fills a board in reading order, from cells that may look at what has been filled. */
    static Board write(int height, int width, UnaryOperator<Cells> writer) {
        long[][] rows = new long[height][Bits.words(width)];
        Cells cells = writer.apply((row, column) -> Bits.get(rows[row], column));
        for (int row = 0; row < height; row++) {
            Cancellation.check();
            for (int column = 0; column < width; column++) {
                rows[row][column >> 6] |= (cells.isAliveAt(row, column) ? 1L : 0L) << column;
            }
        }
        return Board.of(Arrays.asList(rows), width);
    }
}
