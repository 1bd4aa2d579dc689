package org.ashlife.life;

import java.util.Set;

/**
 * Life as plainly as it can be written. Start reading here. The engines do the same far faster, and the tests hold them
 * to this.
 *
 * @param birth the counts of live neighbours that bring a dead cell to life: 3 in Conway's rule
 * @param survival the counts with which a live cell stays alive: 2 and 3 in Conway's rule
 * @param wrapped whether each edge is joined to the opposite one; if not, all beyond the edges is dead
 */
public record PlainLife(Set<Integer> birth, Set<Integer> survival, boolean wrapped) {

    /** All cells change at once, so the next generation is written on a new board. */
    public boolean[][] next(boolean[][] board) {
        boolean[][] next = new boolean[board.length][board[0].length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                int count = liveNeighbours(board, row, column);
                next[row][column] = board[row][column] ? survival.contains(count) : birth.contains(count);
            }
        }
        return next;
    }

    private int liveNeighbours(boolean[][] board, int row, int column) {
        int count = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                if ((down != 0 || across != 0) && isAlive(board, row + down, column + across)) {
                    count++;
                }
            }
        }
        return count;
    }

    private boolean isAlive(boolean[][] board, int row, int column) {
        int rows = board.length;
        int columns = board[0].length;
        boolean inside = row >= 0 && row < rows && column >= 0 && column < columns;
        return (inside || wrapped) && board[Math.floorMod(row, rows)][Math.floorMod(column, columns)];
    }
}
