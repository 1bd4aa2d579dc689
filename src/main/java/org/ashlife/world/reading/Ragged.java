package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ashlife.base.Limits;
import org.ashlife.base.Source;

/**
 * A drawing in one symbol and spaces, whose rows end at their last live cell. Padding makes boards of it: as large as a
 * size line says, or else just large enough for every generation.
 *
 * @param lines the text's own, with each row of a board at its full width
 */
record Ragged(Symbols symbols, List<String> lines) {
    private static final Pattern DRAWN = Pattern.compile(" *([^-=_~.\\d\\Q" + Symbols.SEPARATORS + "\\E])(?:\\1| )*+");

    /** Prose among the rows would make an indented line a likelier reading, so only labels may stand there. */
    static Optional<Ragged> in(Source source) {
        if (!source.isAllInHead()
                || !source.headLinesWithSpaces()
                        .dropWhile(line -> line.isBlank() || isTitle(line))
                        .allMatch(line -> line.isBlank() || isDrawn(line) || isLabel(line))) {
            return Optional.empty();
        }
        List<String> lines = source.headLinesWithSpaces().toList();
        List<String> rows = lines.stream().filter(Ragged::isDrawn).toList();
        Set<String> used = rows.stream()
                .map(row -> Character.toString(row.strip().codePointAt(0)))
                .collect(Collectors.toSet());
        boolean ragged = used.size() == 1
                && rows.stream().anyMatch(row -> row.stripTrailing().contains(" "))
                && (rows.stream().map(String::length).distinct().count() > 1
                        ? !areMostPadded(rows)
                        : needsSpaces(rows, lines));
        return ragged
                ? Optional.of(new Ragged(Symbols.of(" " + used.iterator().next()), padded(lines)))
                : Optional.empty();
    }

    /** Rows of one length could be full rows with separators, unless their gaps are wide or their size says more. */
    private static boolean needsSpaces(List<String> rows, List<String> lines) {
        String row = rows.get(0);
        boolean gapped = Set.copyOf(rows).size() == 1 && !row.strip().matches("\\S+|\\S( \\S)*+");
        return gapped
                || lines.stream()
                        .limit(lines.indexOf(row))
                        .filter(GridReader::isSize)
                        .flatMap(size -> Size.numbersOf(Label.of(0, size)).stream())
                        .min(Comparator.naturalOrder())
                        .filter(side -> side > row.length())
                        .isPresent();
    }

    /** Where a program has padded its rows, one of another length is damaged. */
    private static boolean areMostPadded(List<String> rows) {
        return rows.stream().collect(Collectors.groupingBy(String::length)).values().stream()
                .anyMatch(alike -> 2 * alike.size() > rows.size()
                        && alike.stream()
                                        .map(row -> row.stripTrailing().length())
                                        .distinct()
                                        .count()
                                > 1);
    }

    private static List<String> padded(List<String> lines) {
        // Each row's place is counted from the label above it.
        List<Integer> starts = new ArrayList<>();
        int top = Integer.MAX_VALUE;
        long bottom = 0;
        long width = 0;
        Optional<Size> size = Optional.empty();
        for (int i = 0, start = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (isDrawn(line)) {
                if (starts.isEmpty()) {
                    List<Label> above = lines.stream()
                            .limit(start)
                            .map(label -> Label.of(0, label))
                            .toList();
                    size = Size.readings(above, true).stream()
                            .filter(Size::firm)
                            .findFirst();
                }
                if (starts.isEmpty() || starts.get(starts.size() - 1) != start) {
                    starts.add(start);
                }
                top = Math.min(top, i - start);
                bottom = Math.max(bottom, i - start + 1);
                width = Math.max(width, line.stripTrailing().codePoints().count());
            } else if (!line.isBlank()) {
                start = i + 1;
                // A board that has died has no row to show where it is.
                if (!starts.isEmpty() && Label.of(0, line).generation().isPresent()) {
                    starts.add(start);
                }
            }
        }
        if (size.isPresent()) {
            long columns = size.get().columns();
            top = 0;
            bottom = size.get().rows();
            Limits.checkBoard(bottom, columns);
            // Rows that are wider than the size have a space between their cells.
            width = width > columns ? 2 * columns - 1 : columns;
        }
        List<String> padded = new ArrayList<>();
        lines.forEach(line -> padded.add(line.stripTrailing()));
        for (int start : starts) {
            for (int i = start + top; i < start + bottom; i++) {
                padded.addAll(Collections.nCopies(Math.max(0, i + 1 - padded.size()), ""));
                String row = padded.get(i);
                if (!row.isBlank() && !isDrawn(row)) {
                    break;
                }
                int missing = (int) Math.max(0, width - row.codePoints().count());
                padded.set(i, row + " ".repeat(missing));
            }
        }
        return padded;
    }

    private static boolean isTitle(String line) {
        return line.chars().filter(Character::isLetter).distinct().count() > 3;
    }

    private static boolean isDrawn(String line) {
        return DRAWN.matcher(line).matches();
    }

    private static boolean isLabel(String line) {
        return line.startsWith("!")
                || line.strip().endsWith(":")
                || GridReader.isSize(line)
                || Label.of(0, line).generation().isPresent();
    }
}
