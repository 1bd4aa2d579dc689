package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pair of symbols, tried on the start of a file. A board is a block of like rows, so the guess keeps the lines that
 * are made of the pair and lie beside a like line. Sizes, banners and frames make small blocks too, so the pair with the
 * best proof wins, and only among equals the one with most rows.
 */
final class SymbolGuess {
    static final Comparator<SymbolGuess> BY_PROOF = Comparator.comparing(SymbolGuess::proof)
            .thenComparingLong(SymbolGuess::weight)
            .thenComparing(guess -> guess.symbols.areUsual());

    private static final int MOST_ALONE = 8;
    private static final int MOST_PAIRS = 32;
    private static final Pattern DRAWING = Pattern.compile("[-=+~_ |\\u2500-\\u257f]*");

    /** From the weakest to the strongest. */
    private enum Proof {
        DRAWING,
        BLOCK,
        SPACES,
        BOARD,
        SIZED
    }

    private final Survey survey;
    private final Symbols symbols;
    private final List<String> lines = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    SymbolGuess(Survey survey, Symbols symbols) {
        this.survey = survey;
        this.symbols = symbols;
        List<String> kept = survey.lines.stream()
                .filter(line -> !DRAWING.matcher(line).matches() || symbols.cellsIn(line) > 0)
                .toList();
        @Nullable
        Row[] parsed = kept.stream().map(line -> Row.parse(line, symbols)).toArray(Row[]::new);
        for (int i = 1; i < parsed.length; i++) {
            Row row = parsed[i];
            // One damaged line does not part two different rows that show the pair.
            int above = row == null || row.isLike(parsed[i - 1]) || i == 1 ? i - 1 : i - 2;
            Row other = parsed[above];
            if (row == null || other == null || !row.isLike(other)) {
                continue;
            }
            if (above == i - 1
                    || !(row.isUniform() || other.isUniform() || kept.get(above).equals(kept.get(i)))) {
                lines.addAll(List.of(kept.get(above), kept.get(i)));
                rows.addAll(List.of(other, row));
            }
        }
    }

    /** Each pair that a line is made of. A symbol that has lines to itself is paired with whatever could go with it. */
    static List<Symbols> candidates(List<String> lines) {
        Set<List<String>> used = new LinkedHashSet<>();
        List<String> uniform = new ArrayList<>();
        for (String line : new LinkedHashSet<>(lines)) {
            String bare = Row.withoutNumber(line);
            List<String> own = symbolsIn(bare);
            used.add(bare.equals(line) ? own : symbolsIn(line));
            used.add(own);
            if (own.size() <= 1) {
                uniform.add(line);
            }
        }
        Set<String> pairs = new LinkedHashSet<>();
        used.stream()
                .filter(set -> set.size() == 2)
                .limit(MOST_PAIRS)
                .forEach(set -> pairs.add(Symbols.ordered(set.get(0), set.get(1))));
        List<String> alone = used.stream()
                .filter(set -> set.size() == 1)
                .map(set -> set.get(0))
                .limit(MOST_ALONE)
                .toList();
        for (String symbol : alone) {
            if (isPlacedBySpaces(uniform, Symbols.of(" " + symbol))) {
                pairs.add(" " + symbol);
            }
            Stream.of("01", ".O", ".X", ".#", symbol + "X")
                    .filter(pair -> Symbols.mayBeDead(pair.substring(0, 1))
                            && Symbols.of(pair).isCell(symbol))
                    .findFirst()
                    .ifPresent(pairs::add);
            alone.stream()
                    .filter(other -> !other.equals(symbol))
                    .map(other -> Symbols.ordered(symbol, other))
                    .filter(pair -> !pair.matches(".*[1-9].*|[-_]0|0[=+~]"))
                    .forEach(pairs::add);
        }
        return pairs.stream().map(Symbols::of).toList();
    }

    /** An unusual live symbol must be seen, and two numbers alone are sizes. An empty board passes as having X. */
    boolean isPlausible() {
        boolean seen = Stream.of(symbols.dead(), symbols.alive()).allMatch(this::shows);
        return !rows.isEmpty()
                && (symbols.areUsual()
                        || symbols.alive().equals("X")
                        || (seen && (symbols.areKnown() || rows.size() > 2 || !GridReader.isSize(lines.get(0)))));
    }

    /** Dots alone leave open which of the usual signs will be alive. */
    Symbols learnt() {
        return symbols.dead().equals(".")
                        && lines.stream().allMatch(line -> symbolsIn(line).equals(List.of(".")))
                ? Symbols.DOTS
                : symbols;
    }

    /** Cells are two columns wide if each is drawn twice, or if a dead space leaves every other column empty. */
    Symbols spaced() {
        List<String> texts =
                lines.stream().map(line -> Row.unframed(line, symbols)).toList();
        var used = new BitSet();
        texts.forEach(text -> IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) != ' ')
                .forEach(used::set));
        boolean gapped = symbols.isCell(" ")
                && used.stream().anyMatch(column -> used.get(column + 2))
                && used.stream().map(column -> column % 2).distinct().count() == 1;
        boolean doubled = !(symbols.dead() + symbols.alive()).matches(".*\\d.*")
                && !isMadeOfBlocks()
                && texts.stream()
                        .allMatch(text -> text.length() > (texts.size() < 6 ? 8 : 4) && text.matches("(?:(.)\\1)++"));
        return (gapped || doubled) && !rows.isEmpty() && !survey.names(rows.get(0).width)
                ? new Symbols(symbols.empty, symbols.full, "", used.nextSetBit(0) % 2)
                : symbols;
    }

    /** Whether each row with both symbols has a twin below it. Cells in twos are then blocks, the commonest still life. */
    private boolean isMadeOfBlocks() {
        for (int i = 0; i < survey.lines.size(); i++) {
            String line = survey.lines.get(i);
            Row row = Row.parse(line, symbols);
            if (row != null
                    && !row.isUniform()
                    && (++i == survey.lines.size() || !survey.lines.get(i).equals(line))) {
                return false;
            }
        }
        return true;
    }

    Optional<Row> usualRow() {
        Function<Row, Integer> shape = row -> row.spaced ? -row.width : row.width;
        Map<Integer, Integer> cells = new HashMap<>();
        rows.forEach(row -> cells.merge(shape.apply(row), row.width, Integer::sum));
        return rows.stream()
                .max(Comparator.comparing(shape.andThen(cells::get)).thenComparing(row -> !row.isUniform()));
    }

    private Proof proof() {
        if (lines.stream().allMatch(DRAWING.asMatchPredicate())) {
            return Proof.DRAWING;
        }
        boolean sizes = lines.size() <= 4 && lines.stream().allMatch(line -> line.matches(" *[1-9]\\d* *"));
        boolean plain = symbols.areUsual() && rows.size() > 2 && shows(symbols.dead());
        boolean board = !sizes
                && symbols.areKnown()
                && rows.stream().anyMatch(row -> row.width > 2 && (plain || !row.isUniform()));
        if (!board && !symbols.isCell(" ")) {
            return Proof.BLOCK;
        }
        return survey.names(rows.get(rows.size() - 1).width)
                ? Proof.SIZED
                : symbols.isCell(" ") ? Proof.SPACES : Proof.BOARD;
    }

    private long weight() {
        return proof().compareTo(Proof.BLOCK) > 0
                ? rows.size()
                : rows.stream().mapToLong(row -> row.width).sum();
    }

    private boolean shows(String symbol) {
        return symbol.isBlank() || lines.stream().anyMatch(line -> line.contains(symbol));
    }

    /** Whether equally long lines of one symbol have it in different places, so that spaces cannot be mere separators. */
    private static boolean isPlacedBySpaces(List<String> lines, Symbols symbols) {
        List<String> own = lines.stream()
                .filter(line -> symbols.cellsIn(line) > 1)
                .map(line -> Row.unframed(line, symbols))
                .distinct()
                .toList();
        return own.stream().map(String::length).distinct().count() < own.size();
    }

    /** The first few of the line's symbols. Beside a dot, the usual live ones count as one. */
    private static List<String> symbolsIn(String line) {
        String folded = line.contains(".") ? line.replaceAll("[o*]", "O").replace('x', 'X') : line;
        String seen = "";
        for (int i = 0; i < folded.length() && seen.length() < 6; i = folded.offsetByCodePoints(i, 1)) {
            int symbol = folded.codePointAt(i);
            if (seen.indexOf(symbol) < 0 && Symbols.SEPARATORS.indexOf(symbol) < 0) {
                seen += Character.toString(symbol);
            }
        }
        List<String> symbols = Symbols.split(seen);
        Collections.sort(symbols);
        return symbols;
    }
}
