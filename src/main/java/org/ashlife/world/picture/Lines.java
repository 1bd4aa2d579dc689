package org.ashlife.world.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ashlife.world.Pen;

/** Breaks what is too long for one line of a picture. */
final class Lines {
    private Lines() {}

    /** Running text is narrower than the capitals of a label. */
    static double widthOf(String text, double size) {
        return 0.88 * Pen.widthOf(text, size);
    }

    /** At spaces, and inside any word that is longer than a line. */
    static List<String> of(String text, double room, ToDoubleFunction<String> width) {
        List<String> words = new ArrayList<>();
        for (String word : text.split("(?<= )", -1)) {
            words.addAll(
                    width.applyAsDouble(word) > room
                            ? word.codePoints().mapToObj(Character::toString).toList()
                            : List.of(word));
        }
        return filled(words, room, width).stream()
                .map(line -> String.join("", line).strip())
                .toList();
    }

    static <T> List<List<T>> filled(List<T> items, double room, ToDoubleFunction<T> width) {
        List<List<T>> lines = new ArrayList<>();
        double used = 0;
        for (T item : items) {
            double needed = width.applyAsDouble(item);
            if (lines.isEmpty() || used + needed > room) {
                lines.add(new ArrayList<>());
                used = 0;
            }
            lines.get(lines.size() - 1).add(item);
            used += needed;
        }
        return lines;
    }
}
