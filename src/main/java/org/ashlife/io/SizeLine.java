package org.ashlife.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What the lines before a grid say of its size. A judge file gives a count of generations too. */
record SizeLine(long line, long rows, long columns, OptionalLong generations, boolean inWords, boolean pair) {
    /** Reads the last labels that could give a size, for a grid whose first row is so wide. */
    static Optional<SizeLine> among(List<Label> labels, int width) {
        List<Long> numbers = new ArrayList<>();
        long line = 0;
        boolean oneLine = true;
        for (Label label : labels) {
            List<Long> own = label.numbers();
            boolean ruler = width == 3 && (own.equals(List.of(0L, 1L, 2L)) || own.equals(List.of(1L, 2L, 3L)));
            if (own.isEmpty() || ruler || (own.equals(List.of(0L)) && numbers.size() != 2)) {
                continue;
            }
            if (own.size() > 1 || numbers.size() == 3) {
                numbers.clear();
            }
            oneLine = numbers.isEmpty();
            line = oneLine ? label.line() : line;
            numbers.addAll(own);
        }
        if (numbers.size() == 2 && !oneLine && numbers.get(1) != width) {
            // A side on one line, and a count of generations on the next.
            numbers.remove(1);
        }
        if (!numbers.isEmpty()) {
            return Optional.of(of(line, numbers, false));
        }
        for (int i = labels.size() - 1; i >= 0; i--) {
            List<Long> size = labels.get(i).sizeInWords();
            if (!size.isEmpty()) {
                return Optional.of(of(labels.get(i).line(), size, true));
            }
        }
        return Optional.empty();
    }

    private static SizeLine of(long line, List<Long> numbers, boolean inWords) {
        return new SizeLine(
                line,
                numbers.get(0),
                numbers.get(Math.min(1, numbers.size() - 1)),
                numbers.size() == 3 ? OptionalLong.of(numbers.get(2)) : OptionalLong.empty(),
                inWords,
                numbers.size() > 1);
    }
}
