package org.ashlife.homework.life;

import org.ashlife.life.Board;

/**
 * What a program has in hand when it computes a generation.
 *
 * @param earlier the board before {@code before}, or the same one at the first step
 * @param generation the one being computed, from 1
 * @param isLast whether the run ends with it
 */
public record Past(Board first, Board earlier, Board before, long generation, boolean isLast) {
    static Past start(Board first) {
        return new Past(first, first, first, 1, false);
    }

    Past then(Board board) {
        return new Past(first, before, board, generation + 1, false);
    }

    Past asLast() {
        return new Past(first, earlier, before, generation, true);
    }

    Board right() {
        return before.advance(1);
    }

    long area() {
        return (long) before.height() * before.width();
    }

    /** The same moment with other cells on the board. */
    Past with(Board other) {
        return new Past(first, earlier, other, generation, isLast);
    }
}
