package org.ashlife.life.format;

import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import org.ashlife.base.Source;
import org.ashlife.life.rule.RuleText;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/** How a text lays out its cells, as far as its first lines tell. */
public enum Layout {
    MACROCELL,
    MCELL,
    APGCODE,
    SOUP_ADDRESS,
    /** Life 1.05 or 1.06. */
    LIFE_1,
    RLE,
    CELLS,

    /** Finite boards: {@code .mps}, a history or a judge file. */
    BOARDS,
    NONE;

    private static final int CONVINCING_ROWS = 64;

    public static Layout of(Source source) {
        return of(source, Optional.empty());
    }

    /** Rows of dots are a pattern on the plane, unless their symbols or their blocks say that they are boards. */
    public static Layout of(Source source, Optional<Symbols> cells) {
        Layout layout = byMarks(source);
        if (layout != CELLS && layout != NONE) {
            return layout;
        }
        var survey = new Survey(source);
        if (survey.isRagged()) {
            return BOARDS;
        }
        if (cells.isEmpty() && source.head().strip().startsWith("!")) {
            return layout;
        }
        boolean unusual = cells.or(survey::symbols)
                .filter(symbols ->
                        !symbols.areUsual() && (layout == NONE || source.head().contains(symbols.alive())))
                .isPresent();
        return unusual || Cells.isSeveralBoards(source) ? BOARDS : layout;
    }

    private static Layout byMarks(Source source) {
        String first = source.headLines()
                .filter(line -> !line.isEmpty() && !line.startsWith("```"))
                .findFirst()
                .orElse("");
        if (ApgcodeReader.isCode(first)) {
            return APGCODE;
        }
        if (SoupAddress.isOne(first)) {
            return SOUP_ADDRESS;
        }
        boolean dots = false;
        boolean dotsEnded = false;
        boolean finite = false;
        boolean rleBody = false;
        boolean placed = false;
        int digitRows = 0;
        for (Iterator<String> lines = source.headLines().iterator(); lines.hasNext() && digitRows < CONVINCING_ROWS; ) {
            String line = lines.next();
            String lower = line.substring(0, Math.min(10, line.length())).toLowerCase(Locale.ROOT);
            if (lower.startsWith("[m2]")) {
                return MACROCELL;
            }
            if (lower.startsWith("#mcell")) {
                return MCELL;
            }
            if (lower.startsWith("#life 1.0")) {
                return LIFE_1;
            }
            if (RleReader.isHeader(line)) {
                return RLE;
            }
            if (RuleText.startsAt(line) && !dots && digitRows == 0) {
                return source.headLines().anyMatch(later -> later.startsWith("[M2]")) ? MACROCELL : RLE;
            }
            placed |= line.matches("#P +-?\\d+ +-?\\d+");
            if (Cells.isRow(line)) {
                if (placed) {
                    return LIFE_1;
                }
                finite |= dotsEnded;
                dots = true;
            } else if (Symbols.DIGITS.cellsIn(line) > 0) {
                digitRows++;
            } else if (!line.isEmpty() && !line.startsWith("!") && !line.startsWith("#")) {
                rleBody |= RleReader.isBody(line);
                finite |= Symbols.DOTS.cellsIn(line) > 0 || (!dots && GridReader.isSize(line));
                dotsEnded =
                        dots && line.chars().filter(c -> c == '.' || c == 'O').count() * 2 < line.length();
            } else {
                rleBody |= line.startsWith("#") && RleReader.endsWithPattern(line);
                finite |= Symbols.DOTS.cellsIn(line) > 1;
            }
        }
        if (rleBody && !dots) {
            return RLE;
        }
        if (finite || digitRows > 0) {
            return BOARDS;
        }
        return dots || source.head().strip().startsWith("!") ? CELLS : NONE;
    }
}
