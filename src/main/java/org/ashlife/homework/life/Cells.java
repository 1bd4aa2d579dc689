package org.ashlife.homework.life;

import org.ashlife.life.Board;

/** Which cells are alive, by row and column from 0. */
@FunctionalInterface
public interface Cells {
    boolean isAliveAt(int row, int column);

    default Board toBoard(int height, int width) {
        return Program.write(height, width, written -> this);
    }
}
