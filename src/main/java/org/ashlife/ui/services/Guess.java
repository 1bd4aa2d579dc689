package org.ashlife.ui.services;

import java.util.function.Consumer;
import org.ashlife.base.Messages;

/**
 * The two symbols that a file's cells were taken to be written in, where they are not the usual ones.
 *
 * @param likely false if nothing tells which of them is alive
 */
public record Guess(String dead, String alive, boolean likely) {
    public Guess swapped() {
        return new Guess(alive, dead, likely);
    }

    /** Says how the symbols were taken, and offers to read them the other way round. */
    public Notice hint(Consumer<Guess> readAgain) {
        return Notice.hint(
                Messages.get("grid.inferred", dead, alive),
                Notice.answer("grid.swap", () -> readAgain.accept(swapped())));
    }

    public Notice question(String name, Consumer<Guess> read) {
        return Notice.question(
                Messages.get("grid.askAlive", name, dead, alive),
                answer(read),
                swapped().answer(read));
    }

    private Notice.Answer answer(Consumer<Guess> read) {
        return new Notice.Answer(Messages.get("grid.isAlive", alive), () -> read.accept(this));
    }

    /** The same input, to be read with these symbols. */
    public Input applyTo(Input input) {
        return input.withCells(dead + alive);
    }
}
