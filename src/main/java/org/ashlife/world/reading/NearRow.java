package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a damaged row from a label: it has the shape of the rows beside it, or holds a whole one beside other text. */
record NearRow(Label label, Row row, Symbols symbols, boolean awaited) {
    private static final Pattern COLUMN_NAMES = Pattern.compile("(?i)(0123|1234)\\d*|abc[a-z]*");
    private static final Pattern SHORT_NAME = Pattern.compile(" *\\p{L}?[1-9]\\d{0,4}( +\\d+)? *");
    private static final Pattern STATISTIC = Pattern.compile(" *(1[01]{0,3}( +1[01]{0,3})?)? *");

    /** What spoils the line, if it could otherwise be a row like this one. */
    Optional<String> spoiler() {
        boolean holdsRow = row.width > 2
                && stretches(label.rest(), Symbols.FOREIGN).stream().anyMatch(this::isWholeRow);
        for (String text : new LinkedHashSet<>(List.of(label.text(), Row.withoutNumber(label.text())))) {
            List<String> tokens = stretches(Row.unframed(text, symbols), Symbols.SEPARATOR);
            String packed = String.join("", tokens);
            List<String> places = row.spaced ? tokens : Symbols.split(packed);
            boolean shaped =
                    ((row.spaced || tokens.size() == 1) && hasShape(places, packed)) || isRowOfOtherSymbols(packed);
            if (holdsRow || (shaped && !isExcused(packed, places.size() - row.width))) {
                return places.stream().filter(place -> !symbols.isCell(place)).findFirst();
            }
        }
        return Optional.empty();
    }

    /** Half of its places hold cells; or it has just the right number, and no word. A word's letters are no cells. */
    private boolean hasShape(List<String> places, String packed) {
        long letters = packed.chars()
                .filter(c -> Character.isLetter(c) && symbols.meaning((char) c) < 0)
                .distinct()
                .count();
        boolean worded = letters > 1 && (!row.spaced || packed.length() > places.size());
        long cells = places.stream()
                .filter(place -> symbols.isCell(place) && !(worded && Character.isLetter(place.charAt(0))))
                .count();
        int extra = Math.abs(places.size() - row.width);
        if (worded) {
            return extra == 0 && cells > 1 && 2 * cells >= row.width + (row.spaced ? 1 : 0);
        }
        return (extra <= 1 && cells > 0 && 2 * cells >= places.size()) || (extra == 0 && row.width > 2);
    }

    private boolean isRowOfOtherSymbols(String packed) {
        return row.width > 3
                && packed.length() == row.width
                && label.numbers().isEmpty()
                && packed.chars().distinct().count() <= 2;
    }

    /** A counter, a short name and the names of the columns can all have the shape of a narrow row. */
    private boolean isExcused(String packed, int extra) {
        boolean clearlyNumber =
                extra != 0 || label.generation().isPresent() || (awaited && packed.matches("#?\\d+[.:)]?"));
        boolean decorated = packed.matches("(\\W{1,40})\\d+\\1") && !symbols.isCell(packed.substring(0, 1));
        return ((awaited || label.isFirstCount()) && clearlyNumber)
                || decorated
                || (extra < 0 && SHORT_NAME.matcher(label.text()).matches())
                || COLUMN_NAMES.matcher(packed).matches();
    }

    /** A statistic, an ellipsis and the decoration of a title are made of cells too, but are no rows. */
    private boolean isWholeRow(String stretch) {
        String text = label.rest();
        String cells = stretch.strip();
        Row held = Row.parse(stretch, symbols);
        boolean fits = held != null
                && held.spaced == row.spaced
                && (held.width == row.width || (row.spaced && held.width == row.width + 1));
        boolean statistic =
                STATISTIC.matcher(stretch).matches() && (!text.startsWith(stretch) || stretch.matches("10+ "));
        boolean ornament = label.generation().isPresent()
                || text.indexOf(cells) != text.lastIndexOf(cells)
                || text.strip().endsWith("...");
        return fits && !statistic && !(ornament && cells.matches("(\\W)\\1*+"));
    }

    /** The longest stretches of the text in which no character has this meaning. */
    private List<String> stretches(String text, int meaning) {
        List<String> stretches = new ArrayList<>();
        for (int i = 0, start = 0; i <= text.length(); i++) {
            if (i == text.length() || symbols.meaning(text.charAt(i)) == meaning) {
                if (i > start) {
                    stretches.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return stretches;
    }
}
