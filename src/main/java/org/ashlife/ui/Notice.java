package org.ashlife.ui;

import java.util.List;
import java.util.function.Supplier;
import org.ashlife.io.Refusal;
import org.ashlife.text.Messages;

/** A message in the bar above the canvas, perhaps with answers to choose from. */
public record Notice(Tone tone, Supplier<String> text, List<Answer> answers) {
    public enum Tone {
        NEWS,
        QUESTION,
        TROUBLE
    }

    public record Answer(String label, Runnable action) {}

    public static Notice news(String key, Object... arguments) {
        return new Notice(Tone.NEWS, () -> Messages.get(key, arguments), List.of());
    }

    public static Notice trouble(Throwable failure) {
        return warning(Refusal.from(failure).getMessage());
    }

    public static Notice warning(String text) {
        return new Notice(Tone.TROUBLE, () -> text, List.of());
    }

    public static Notice question(String text, Answer... answers) {
        return new Notice(Tone.QUESTION, () -> text, List.of(answers));
    }

    public static Answer answer(String key, Runnable action) {
        return new Answer(Messages.get(key), action);
    }
}
