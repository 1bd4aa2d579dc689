package org.ashlife.homework.exercise;

import org.ashlife.homework.exercise.Grid.Square;

/** The ways in which programs for the history exercise expect their input, in the order that they are tried. */
public enum InputLayout {
    SPACED_WITH_SIZE,
    PACKED_WITH_SIZE,
    SPACED,
    PACKED;

    public String text(Grid board) {
        return (this == SPACED_WITH_SIZE || this == PACKED_WITH_SIZE ? board.height() + "\n" : "")
                + board.text(
                        square -> square == Square.ALIVE ? '1' : '0',
                        this == SPACED_WITH_SIZE || this == SPACED ? " " : "");
    }
}
