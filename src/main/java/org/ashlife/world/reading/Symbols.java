package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.base.Refusal;

/** The characters that stand for cells: an empty one, and up to two kinds of full ones. */
public final class Symbols {
    public static final Symbols DIGITS = new Symbols("0", "1", "");
    public static final Symbols DOTS = new Symbols(".", "Oo*Xx#", "");

    static final String SEPARATORS = " ,;|[](){}\"'│║┃";
    static final int FOREIGN = -1;
    static final int SEPARATOR = -2;
    static final int IGNORED = -3;
    /** Of two symbols, the earlier here is the dead one. */
    private static final String DEAD_FIRST = " .·-_‾□░⬜0oO";

    final String empty;
    final String full;
    /** Where cells are two columns wide, the column of the first cell. Else negative. */
    final int firstColumn;
    /** An emoji goes by its second char. */
    private final byte[] meanings = new byte[1 << Character.SIZE];

    public Symbols(String empty, String first, String second) {
        this(empty, first, second, -1);
    }

    Symbols(String empty, String first, String second, int firstColumn) {
        this.empty = empty;
        this.full = first;
        this.firstColumn = firstColumn;
        Arrays.fill(meanings, (byte) FOREIGN);
        define(SEPARATORS, SEPARATOR);
        define(empty, 0);
        define(first, 1);
        define(second, 2);
        Arrays.fill(meanings, Character.MIN_HIGH_SURROGATE, Character.MAX_HIGH_SURROGATE + 1, (byte) IGNORED);
        meanings['\ufe0f'] = IGNORED;
    }

    /** The dead symbol and then the live one, as {@code --cells} gives them. */
    public static Symbols of(String pair) {
        List<String> both = split(pair);
        if (both.size() != 2 || both.get(0).equals(both.get(1))) {
            throw Refusal.of("grid.notPair", pair);
        }
        String alive = both.get(1);
        String alike = !both.get(0).equals(".") ? "" : "Oo*".contains(alive) ? "Oo*" : "Xx".contains(alive) ? "Xx" : "";
        return new Symbols(both.get(0), alive + alike, "");
    }

    /** The two in the order of dead and alive, as far as that is known. */
    static String ordered(String one, String other) {
        return rank(one) < rank(other) || (rank(one) == rank(other) && one.compareTo(other) < 0)
                ? one + other
                : other + one;
    }

    static boolean mayBeDead(String symbol) {
        return DEAD_FIRST.contains(symbol);
    }

    static List<String> split(String text) {
        List<String> symbols = new ArrayList<>();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            symbols.add(Character.toString(text.codePointAt(i)));
        }
        symbols.removeIf("\ufe0f"::equals);
        return symbols;
    }

    public String dead() {
        return empty;
    }

    public String alive() {
        return Character.toString(full.codePointAt(0));
    }

    /** As {@link #of} takes them. */
    public String pair() {
        return dead() + alive();
    }

    /** Whether they need no notice. */
    public boolean areUsual() {
        return (empty + alive()).matches("01|\\.[Oo*Xx#]");
    }

    /** Whether custom says which is dead. If not, only the user can. */
    public boolean areKnown() {
        return mayBeDead(empty);
    }

    public boolean skipEveryOtherColumn() {
        return firstColumn >= 0;
    }

    /** How many cells the line holds if it is a row, else 0. */
    public int cellsIn(String line) {
        Row row = Row.parse(line, this);
        return row == null ? 0 : row.width;
    }

    int meaning(char symbol) {
        return meanings[symbol];
    }

    boolean isCell(String place) {
        return place.codePointCount(0, place.length()) == 1 && meaning(place.charAt(place.length() - 1)) >= 0;
    }

    private void define(String symbols, int meaning) {
        symbols.chars().forEach(symbol -> meanings[symbol] = (byte) meaning);
    }

    private static int rank(String symbol) {
        return mayBeDead(symbol) ? DEAD_FIRST.indexOf(symbol) : DEAD_FIRST.length();
    }
}
