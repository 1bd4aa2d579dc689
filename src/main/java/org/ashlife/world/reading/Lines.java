package org.ashlife.world.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.jspecify.annotations.Nullable;

/** Accounts for every line of a grid file as a row, a ruler or a label. One that could be a row is never skipped. */
final class Lines {
    private static final int LABELS_KEPT = 32;
    private static final int LINES_WITHOUT_A_ROW = 100_000;
    /** Fewer like lines than this make no block, where the file has blocks of another shape. */
    private static final int SURE_BLOCK = 3;

    private static final Pattern RULER =
            Pattern.compile("[-=_~+*#<>/\\\\^:.`\\x1a\\u2500-\\u257f\\u2013\\u2014\\Q" + Symbols.SEPARATORS + "\\E]*");
    private static final Pattern EMPTY_FIELD = Pattern.compile("[^,; ] *+[,;] *+[,;][,; ]*+[^,; ]");

    /** A row, after a gap of empty lines and rulers, and after these labels. */
    record Entry(Row row, long line, int gap, boolean ruled, List<Label> labels) {}

    private record Line(long number, String text, @Nullable Row row, int blanksAbove) {}

    private final Source source;
    private final Symbols symbols;
    private final Survey survey;
    private final @Nullable Row usual;
    private final List<Line> ahead = new ArrayList<>();
    private List<Label> labels = new ArrayList<>();
    private List<Label> earlierLabels = List.of();
    private @Nullable Entry previous;
    private long lineRead;
    private int rowsSinceLabel;
    private int rowsBeforeLabel;

    Lines(Source source, Symbols symbols, Survey survey) {
        this.source = source;
        this.symbols = symbols;
        this.survey = survey;
        usual = survey.usualRow(symbols).orElse(null);
    }

    /** The labels after the last row. */
    List<Label> trailing() {
        return labels;
    }

    @Nullable
    Entry next() {
        int gap = 0;
        boolean ruled = false;
        for (Line line = peek(0); line != null; line = peek(0)) {
            gap += line.blanksAbove;
            boolean isRow = line.row != null && isRow(line, line.row, gap);
            ahead.remove(0);
            if (isRow) {
                // An array of arrays is a board to itself.
                gap += line.text.contains("[[") ? 2 : 0;
                return accept(new Entry(requireNonNull(line.row), line.number, gap, ruled, labels), line.text);
            }
            if (isRuler(line)) {
                gap += 2;
                ruled = true;
            } else {
                // Only the labels next to a row matter.
                labels.add(Label.of(line.number, line.text));
                if (labels.size() > LABELS_KEPT) {
                    labels.remove(LABELS_KEPT / 2);
                }
            }
        }
        if (previous != null) {
            refuseDamage(previous.row, previous.row);
        }
        return null;
    }

    private Entry accept(Entry entry, String text) {
        if (previous != null && !entry.row.isLike(previous.row)) {
            refuseDamage(previous.row, entry.row);
        }
        refuseDamage(entry.row, entry.row);
        if (entry.row.spaced
                && (text.indexOf(',') >= 0 || text.indexOf(';') >= 0)
                && EMPTY_FIELD.matcher(text).find()) {
            throw source.refusal(entry.line, "grid.emptyCell");
        }
        if (!labels.isEmpty()) {
            earlierLabels = labels;
            rowsBeforeLabel = rowsSinceLabel;
            rowsSinceLabel = 0;
        }
        labels = new ArrayList<>();
        rowsSinceLabel++;
        previous = entry;
        return entry;
    }

    private void refuseDamage(Row neighbour, Row below) {
        for (Label label : labels) {
            if (label.isPlainCounter() && !Character.isDigit(label.text().charAt(1))) {
                continue;
            }
            Optional<String> spoiler = new NearRow(label, neighbour, symbols, isAwaited(label)).spoiler();
            if (spoiler.isPresent() && !isSizeOf(label, below) && (usual == null || !isSizeOf(label, usual))) {
                String key = symbols.isCell("A") && symbols.isCell("*") ? "grid.damaged" : "grid.thirdSymbol";
                String symbol = spoiler.get().replace("\u001b", "ESC");
                throw source.refusal(label.line(), key, symbol, symbols.dead(), symbols.alive());
            }
        }
    }

    /** Numbers and rulers can be made of cells too, as {@code 10} and {@code ----} are. Their shape gives them away. */
    private boolean isRow(Line line, Row row, int gap) {
        Entry above = labels.isEmpty() ? previous : null;
        if (line.number == 1 && line.text.strip().equals("1") && peek(1) != null && peek(2) == null) {
            // The smallest board, under its size.
            return false;
        }
        if (usual != null && usual.barred && !row.barred && !line.text.isBlank() && isRuler(line)) {
            // The lid of a frame.
            return false;
        }
        if (row.isLike(usual) || (above != null && row.isLike(above.row))) {
            // A counter grows to the width of the rows at some point, and is then known by its place.
            return above == null
                    || rowsSinceLabel != rowsBeforeLabel
                    || !isAwaited(Label.of(0, line.text))
                    || earlierLabels.get(0).generation().isPresent();
        }
        int like = 0;
        for (Line next; like < SURE_BLOCK && (next = peek(like)) != null && row.isLike(next.row); like++) {
            if (!isNumber(next.text) && !isRuler(next)) {
                return true;
            }
        }
        int height = like;
        if (height == SURE_BLOCK
                || (row.width > 1
                        && Size.readings(labels, false).stream()
                                .anyMatch(size -> size.rows() == height && size.columns() == row.width))) {
            return true;
        }
        // What is left is a number or a ruler, unless it could be a row that has lost or gained cells.
        var label = Label.of(0, line.text);
        if (usual == null
                || isAwaited(label)
                || (isNumber(line.text) && isSizeOf(label, usual))
                || (label.isFirstCount() && peek(1) != null)) {
            return false;
        }
        boolean nearly = row.spaced == usual.spaced && Math.abs(row.width - usual.width) == 1;
        boolean cutShort = above != null
                && gap <= (rowsSinceLabel > 1 ? above.gap : 0)
                && row.width < usual.width
                && rowsSinceLabel != rowsBeforeLabel;
        boolean recurs = !isNumber(line.text) && Collections.frequency(survey.lines, line.text) > 1;
        return !recurs && (nearly || (cutShort && (rowsSinceLabel != usual.width || peek(1) == null)));
    }

    /** A line of signs is no ruler if it is as long as a row and has cells in it, or signs that often are cells. */
    private boolean isRuler(Line line) {
        if (!RULER.matcher(line.text).matches()) {
            return false;
        }
        if (line.row != null) {
            return line.row.isUniform();
        }
        int[] signs = line.text
                .chars()
                .filter(sign -> symbols.meaning((char) sign) != Symbols.SEPARATOR)
                .toArray();
        return usual == null
                || signs.length != usual.width
                || IntStream.of(signs)
                        .noneMatch(sign -> symbols.meaning((char) sign) >= 0
                                || (Symbols.DOTS.meaning((char) sign) >= 0 && !symbols.isCell("0")));
    }

    /** Whether its number follows that of the last board. */
    private boolean isAwaited(Label label) {
        long count = label.count();
        return count > 0 && earlierLabels.stream().anyMatch(earlier -> earlier.count() == count - 1);
    }

    private static boolean isNumber(String text) {
        List<Long> numbers = Label.of(0, text).numbers();
        return !numbers.isEmpty()
                && !text.strip().matches("0\\d.*")
                && (numbers.size() == 1 || !numbers.subList(0, 2).contains(0L));
    }

    private static boolean isSizeOf(Label label, Row row) {
        List<Long> sides = Size.numbersOf(label).stream().limit(2).toList();
        return !sides.contains(0L) && sides.contains((long) row.width);
    }

    private @Nullable Line peek(int index) {
        for (int blanks = 0; ahead.size() <= index; ) {
            String text = read();
            if (text == null) {
                return null;
            }
            if (lineRead - (previous == null ? 0 : previous.line) > LINES_WITHOUT_A_ROW) {
                throw Refusal.of("grid.noRows", LINES_WITHOUT_A_ROW);
            }
            Row row = Row.parse(text, symbols);
            if (text.isBlank() && (row == null || row.width == 1)) {
                blanks++;
            } else {
                ahead.add(new Line(lineRead, text, row, blanks));
                blanks = 0;
            }
        }
        return ahead.get(index);
    }

    private @Nullable String read() {
        if (survey.ragged.isPresent()) {
            List<String> padded = survey.ragged.get().lines();
            return lineRead < padded.size() ? padded.get((int) lineRead++) : null;
        }
        String text = survey.wordByWord ? source.readWord() : source.readLine();
        lineRead = source.line();
        return text;
    }
}
