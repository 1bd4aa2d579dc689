package org.ashlife.world.reading;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of a grid file, as a bit for each cell of the first kind and of the second. */
final class Row {
    private static final long[] NONE = {};
    private static final Pattern NUMBER =
            Pattern.compile("^ *\\d{1,5} *(?:[:)] |\\|(?=[^|]{5,}+\\|? *$))|^ *\\d{1,5}[ :|)](?=\\D++$)");
    private static final Pattern ONE_BAR = Pattern.compile("[^|]+\\|[^|]+\\|? *");
    private static final Pattern FRAME = Pattern.compile("^ *[|│║\\[\"]|[|│║\\]\"] *$");
    private static final Pattern BETWEEN_FIELDS = Pattern.compile("] *\\[|[|│,;]");

    final int width;
    /** Whether a separator stands between every two cells. */
    final boolean spaced;

    final boolean barred;
    final long[] first;
    final long[] second;

    private Row(int width, boolean spaced, boolean barred, long[] first, long[] second) {
        this.width = width;
        this.spaced = spaced;
        this.barred = barred;
        this.first = first;
        this.second = second;
    }

    /** The row, or null if the text holds no cell, or anything but cells, separators and its own number. */
    static @Nullable Row parse(String text, Symbols symbols) {
        Row row = cells(text, symbols);
        if (row != null && (!row.barred || !ONE_BAR.matcher(text).matches())) {
            return row;
        }
        String bare = withoutNumber(text);
        Row numbered = bare.equals(text) ? null : cells(bare, symbols);
        return numbered != null && numbered.width > (numbered.spaced || !symbols.isCell("0") ? 2 : 4) ? numbered : row;
    }

    /** Also undoes a word processor's turning of three dots into one character. */
    static String withoutNumber(String text) {
        Matcher number = NUMBER.matcher(text);
        return text.substring(number.lookingAt() ? number.end() : 0).replace("…", "...");
    }

    /** Where a space is a cell, this leaves only the cells. */
    static String unframed(String text, Symbols symbols) {
        if (!symbols.isCell(" ") && symbols.firstColumn < 0) {
            return text;
        }
        String inner = FRAME.matcher(text).replaceAll("");
        if (BETWEEN_FIELDS.matcher(inner).find()) {
            return Stream.of(BETWEEN_FIELDS.split(inner, -1))
                    .map(field -> field.isBlank() && !(field.isEmpty() && inner.contains("|")) ? " " : field.strip())
                    .collect(Collectors.joining());
        }
        return symbols.firstColumn < 0
                ? inner
                : inner.substring(Math.min(symbols.firstColumn, inner.length())).replaceAll("(.).?", "$1");
    }

    private static @Nullable Row cells(String line, Symbols symbols) {
        boolean barred = line.indexOf('|') >= 0;
        String text = unframed(line, symbols);
        long[] first = new long[text.length() / 64 + 1];
        long[] second = NONE;
        int width = 0;
        boolean spaced = true;
        for (int i = 0, last = Symbols.SEPARATOR; i < text.length(); i++) {
            int meaning = symbols.meaning(text.charAt(i));
            if (meaning == Symbols.FOREIGN) {
                return null;
            }
            if (meaning == 2) {
                second = second.length == 0 ? new long[first.length] : second;
                second[width >> 6] |= 1L << width;
            }
            if (meaning >= 0) {
                first[width >> 6] |= (long) (meaning & 1) << width;
                spaced &= last == Symbols.SEPARATOR;
                width++;
            }
            last = meaning == Symbols.IGNORED ? last : meaning;
        }
        int words = (width + 63) / 64;
        return width == 0
                ? null
                : new Row(width, spaced, barred, first.length == words ? first : Arrays.copyOf(first, words), second);
    }

    boolean isLike(@Nullable Row other) {
        return other != null && width == other.width && spaced == other.spaced;
    }

    boolean hasSameCells(Row other) {
        return Arrays.equals(first, other.first) && Arrays.equals(second, other.second);
    }

    boolean isUniform() {
        int full = 0;
        for (long word : first) {
            full += Long.bitCount(word);
        }
        return second.length == 0 && full % width == 0;
    }
}
