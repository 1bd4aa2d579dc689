package org.ashlife.homework.exercise;

/** The ways in which programs for the history task expect their input, in the order that they are tried. */
public enum InputLayout {
    SPACED_WITH_SIZE(" ", 1),
    PACKED_WITH_SIZE("", 1),
    SPACED(" ", 0),
    PACKED("", 0),
    SPACED_WITH_SIDES(" ", 2),
    PACKED_WITH_SIDES("", 2);

    private final String between;
    private final int numbers;

    InputLayout(String between, int numbers) {
        this.between = between;
        this.numbers = numbers;
    }

    /** A board that is not square needs both of its sides. */
    public String text(Grid board, Exercise exercise) {
        boolean both = numbers == 2 || board.height() != board.width();
        String size = numbers == 0 ? "" : board.height() + (both ? " " + board.width() : "") + "\n";
        return size + board.text(exercise.spelling(), between);
    }
}
