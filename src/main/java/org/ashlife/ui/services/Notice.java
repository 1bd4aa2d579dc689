package org.ashlife.ui.services;

import java.util.List;
import java.util.function.Supplier;
import org.ashlife.base.Messages;

/** A message over the canvas, perhaps with answers to choose from. The first answer is the safe one. */
public record Notice(Tone tone, Supplier<String> text, List<Answer> answers) {
    public enum Tone {
        /** Fades by itself. */
        NEWS,
        /** Follows from what the user has just asked for, and so takes the keyboard. */
        QUESTION,
        /** Says how something was taken, and stays until the next edit. */
        HINT,
        TROUBLE
    }

    public record Answer(String label, Runnable action) {}

    public static Notice warning(String text, Answer... answers) {
        return new Notice(Tone.TROUBLE, () -> text, List.of(answers));
    }

    public static Notice hint(String text, Answer answer) {
        return new Notice(Tone.HINT, () -> text, List.of(answer));
    }

    public static Notice question(String text, Answer... answers) {
        return new Notice(Tone.QUESTION, () -> text, List.of(answers));
    }

    public static Answer answer(String key, Runnable action) {
        return new Answer(Messages.get(key), action);
    }
}
