package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ashlife.base.Source;

/** What the start of a file shows of its layout. The rest is read with what is learnt here, so a long history streams. */
public final class Survey {
    private static final int MOST_LINES = 250;

    private static final Pattern SIZE_THEN_ROW =
            Pattern.compile("(?i)\\s*[1-9]\\d*\\s+([1-9]\\d{0,8})(?:\\s+\\d+\\s+|\\h+)([.O*X#A]++)(?!\\S)");

    /** In a judge file, any white space may separate the numbers and the rows. */
    final boolean wordByWord;

    private final boolean whole;

    final Optional<Ragged> ragged;

    final List<String> lines;
    /** The lines that are not blank. */
    final List<String> written;

    public Survey(Source source) {
        Matcher judge = SIZE_THEN_ROW.matcher(source.head());
        wordByWord = judge.lookingAt()
                && judge.group(2).length() == Integer.parseInt(judge.group(1))
                && source.headLines()
                        .limit(MOST_LINES)
                        .anyMatch(Pattern.compile("(?i)[\\d.O*X#A] +[.O*X#A]{" + judge.group(1) + "}( |$)")
                                .asPredicate());
        // The first rows of a large board may all be dead, and the same.
        Set<String> different = new HashSet<>();
        ragged = Ragged.in(source);
        lines = ragged.map(drawing -> drawing.lines().stream())
                .orElseGet(source::headLinesWithSpaces)
                .flatMap(line -> wordByWord ? Stream.of(line.split(" +", -1)) : Stream.of(line))
                .peek(different::add)
                .takeWhile(line -> different.size() < MOST_LINES)
                .limit(4L * MOST_LINES)
                .toList();
        written = lines.stream().filter(line -> !line.isBlank()).toList();
        whole = source.isAllInHead() && different.size() < MOST_LINES && lines.size() < 4 * MOST_LINES;
    }

    /** The two symbols of the file's boards, if it seems to have any. */
    public Optional<Symbols> symbols() {
        if (ragged.isPresent()) {
            return ragged.map(Ragged::symbols);
        }
        List<Symbols> candidates = SymbolGuess.candidates(lines);
        Optional<Symbols> ofBlocks = candidates.stream()
                .map(pair -> new SymbolGuess(this, pair))
                .filter(SymbolGuess::isPlausible)
                .max(SymbolGuess.BY_PROOF)
                .map(SymbolGuess::learnt);
        return ofBlocks.or(() ->
                candidates.stream().filter(pair -> loneRow(pair) >= 0).max(Comparator.comparingInt(this::loneRow)));
    }

    /** The same symbols, told how many columns a cell takes. */
    public Symbols spaced(Symbols symbols) {
        return symbols.areUsual() ? symbols : new SymbolGuess(this, symbols).spaced();
    }

    /** A row of the shape that most cells are in. */
    Optional<Row> usualRow(Symbols symbols) {
        return new SymbolGuess(this, symbols)
                .usualRow()
                .or(() -> Optional.of(loneRow(symbols))
                        .filter(at -> at >= 0)
                        .map(at -> Row.parse(lines.get(at), symbols)));
    }

    /** Whether its rows are drawn with spaces, and end at their last live cell. */
    public boolean isRagged() {
        return ragged.isPresent();
    }

    /** The symbol of a banner or a progress bar: the only one in any row, among text that gives no size above it. */
    public Optional<String> loneSymbol(Symbols symbols) {
        List<String> rows =
                written.stream().filter(line -> symbols.cellsIn(line) > 0).toList();
        List<String> used = rows.stream()
                .flatMap(line -> Symbols.split(Row.unframed(line, symbols)).stream())
                .filter(symbols::isCell)
                .distinct()
                .toList();
        // The first rows of a large board may all be dead.
        if (used.size() != 1 || rows.size() == written.size() || (!whole && 2 * rows.size() > written.size())) {
            return Optional.empty();
        }
        boolean sized = written.stream()
                .limit(written.indexOf(rows.get(0)) + 1L)
                .anyMatch(line -> GridReader.isSize(line) && !line.matches("[0 ]*"));
        boolean history = List.of(symbols.dead(), "1").contains(used.get(0))
                && written.stream()
                        .anyMatch(line -> Label.of(0, line).generation().isPresent());
        return sized || history ? Optional.empty() : Optional.of(used.get(0));
    }

    /** Whether one of the first lines could be a size with this number in it. */
    boolean names(long side) {
        return lines.stream()
                .limit(4)
                .anyMatch(line -> Size.numbersOf(Label.of(0, line)).contains(side));
    }

    /** The line of a board of one row, or -1. Among other text, only the usual symbols make one. */
    private int loneRow(Symbols symbols) {
        List<String> others = new ArrayList<>(written);
        others.removeIf(line -> GridReader.isSize(line) && !line.matches(" *0\\d.*"));
        // A row of digits can look like a number. It stands last, and under a size unless it is a single cell.
        written.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> !others.contains(last)
                        && (written.size() > 1 || !last.strip().matches("1\\d+")))
                .ifPresent(others::add);
        boolean alone =
                others.size() == 1 && symbols.areKnown() && !others.get(0).matches("\\p{L}*");
        return others.stream()
                .filter(line -> symbols.cellsIn(line) > 0 && (symbols.areUsual() || alone))
                .max(Comparator.comparingInt(symbols::cellsIn))
                .map(lines::lastIndexOf)
                .orElse(-1);
    }
}
