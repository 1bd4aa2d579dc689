package org.ashlife.homework.life;

import org.ashlife.life.Board;
import org.ashlife.life.Edges;

/** Where a program looks for the neighbour at a row and a column, which may lie beyond the edge. */
@FunctionalInterface
interface Lookup {
    int DEAD = -1;
    int ALIVE = -2;

    Lookup WALL = (row, column, height, width) ->
            row >= 0 && row < height && column >= 0 && column < width ? row * width + column : DEAD;

    Lookup TORUS = (row, column, height, width) -> Math.floorMod(row, height) * width + Math.floorMod(column, width);

    Lookup HALF_WRAP = (row, column, height, width) ->
            WALL.find(row < 0 ? height - 1 : row, column < 0 ? width - 1 : column, height, width);

    Lookup ROWS_WRAP = (row, column, height, width) -> WALL.find(Math.floorMod(row, height), column, height, width);
    Lookup COLUMNS_WRAP = (row, column, height, width) -> WALL.find(row, Math.floorMod(column, width), height, width);
    Lookup FLAT = (row, column, height, width) -> WALL.find(0, row * width + column, 1, height * width);

    Lookup FLAT_WITHIN_ROWS =
            (row, column, height, width) -> row < 0 || row >= height ? DEAD : FLAT.find(row, column, height, width);

    Lookup LIVE_OUTSIDE = (row, column, height, width) ->
            WALL.find(row, column, height, width) == DEAD ? ALIVE : row * width + column;

    /** The cell's place in reading order, or {@link #DEAD} or {@link #ALIVE} if no cell is read. */
    int find(int row, int column, int height, int width);

    static Lookup rightFor(Board board) {
        return board.edges() == Edges.WRAPPED ? TORUS : WALL;
    }

    /** The live neighbours of a cell among these cells, which have the board's size. */
    default int count(Board board, Cells cells, int row, int column) {
        int count = 0;
        for (Direction direction : Direction.ALL) {
            int place = find(row + direction.down, column + direction.right, board.height(), board.width());
            boolean alive = place >= 0 ? cells.isAliveAt(place / board.width(), place % board.width()) : place == ALIVE;
            count += alive ? 1 : 0;
        }
        return count;
    }
}
