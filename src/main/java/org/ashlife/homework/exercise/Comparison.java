package org.ashlife.homework.exercise;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.ashlife.base.Messages;
import org.ashlife.world.Cell;

/** One moment of an answer beside the right one. Cells are by column and row from 0. */
public interface Comparison {
    /** The three grids, from left to right. */
    enum Side {
        BEFORE,
        THEIRS,
        RIGHT
    }

    Grid grid(Side side);

    String title(Side side);

    /** The generation or the day. */
    long number();

    boolean isRight();

    boolean isWrong(Cell cell);

    /** The cell to explain first: a wrong one, if there is one. */
    Cell focus();

    /** A sentence on how far it is from right. */
    String summary();

    /** What should become of a cell and why, with rows and columns counted from 0 or from 1. */
    String explain(Cell cell, int countFrom);

    /** A sentence on what the marks and the numbers mean. */
    String key();

    /** The number to write on a cell of the first grid, if any. */
    OptionalInt label(Cell cell);

    /** The cells of the first grid that decide this one. */
    List<Cell> neighbours(Cell cell);

    /** The cells that the program seems to take for neighbours too. */
    default List<Cell> alsoCounted(Cell cell) {
        return List.of();
    }

    static String place(Cell cell, int countFrom) {
        return Messages.get("explain.place", Long.toString(cell.y() + countFrom), Long.toString(cell.x() + countFrom));
    }

    /** A history may be long. */
    static List<Comparison> madeWhenAsked(int count, IntFunction<Comparison> maker) {
        return new AbstractList<>() {
            @Override
            public Comparison get(int index) {
                return maker.apply(Objects.checkIndex(index, count));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
