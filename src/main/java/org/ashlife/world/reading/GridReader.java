package org.ashlife.world.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.world.reading.Lines.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Streams the grids of a file as people write them. A grid ends where its size says, at a label, or at a gap wider than
 * those between its own rows. Whatever does not add up is refused with its line.
 */
public final class GridReader {

    private final Source source;
    private final Lines lines;
    private final BiConsumer<Long, Long> limit;

    private final RunFinder runs = new RunFinder();
    private final List<Entry> ahead = new ArrayList<>();
    private boolean ended;
    private boolean single;
    private boolean countsBelow;
    private @Nullable TextGrid previous;
    private @Nullable Size declared;
    /** Set while the last grid has a height that nothing has announced, and that no other grid shares. */
    private @Nullable Refusal oddOneOut;

    /** {@code limit} refuses a count of rows and of columns that is too large for the model. */
    public GridReader(Source source, Survey survey, Symbols symbols, BiConsumer<Long, Long> limit) {
        this.source = source;
        this.limit = limit;
        NotAGrid.refuse(source, survey, symbols);
        source.allowStrayBytes();
        lines = new Lines(source, symbols, survey);
    }

    /** Whether a line gives a size, perhaps with a judge file's rows after it. */
    public static boolean isSize(String line) {
        return !Size.numbersOf(Label.of(0, line)).isEmpty() || line.matches(" *\\d+ +\\d+( +\\d+)? +[^ \\d].*");
    }

    /** The grid of a file that should hold just one, so that an empty line does not end it. */
    public Optional<TextGrid> only() {
        single = true;
        return first();
    }

    /** The first grid, once those just after it have shown that it was not cut short. */
    public Optional<TextGrid> first() {
        TextGrid first = next();
        Entry following = peek(0);
        if (first != null
                && (following != null
                        || !lines.trailing().isEmpty()
                        || !first.labels().stream().allMatch(GridReader::isSize))) {
            source.passOver();
        }
        if (first != null && following != null) {
            if (next() != null && oddOneOut != null) {
                next();
            }
            source.warn(following.line(), "grid.firstOnly", first.height(), first.width());
        }

        return Optional.ofNullable(first);
    }

    /** The next grid, or null after the last. */
    public @Nullable TextGrid next() {
        Entry top = peek(0);
        if (top == null) {
            refuseOddOneOut();
            Size.readings(previous == null ? lines.trailing() : List.of(), true).stream()
                    .filter(size -> size.rows() != size.columns() || size.rows() > 1 << 20)
                    .findFirst()
                    .ifPresent(size -> check(size.line(), Math.max(1, size.rows()), Math.max(1, size.columns())));
            return null;
        }
        int width = width();
        if (!top.labels().isEmpty() || (declared != null && declared.columns() != width)) {
            declared = size(top.labels(), width);
        }
        int height = declared == null ? drawnHeight(width) : declaredHeight(declared, width);
        check(top.line(), height, width);
        Entry after = peek(height);
        countsBelow |= previous == null && after != null && countsBelow(height);
        List<Label> own = !countsBelow ? top.labels() : after == null ? lines.trailing() : after.labels();
        boolean announced = runs.startsRun(top.labels(), own, width) || previous == null;
        List<Entry> rows = ahead.subList(0, height);
        rows.forEach(entry -> requireWidth(entry, width));
        var grid = new TextGrid(
                width,
                rows.stream().map(entry -> entry.row().first).toList(),
                rows.stream().map(entry -> entry.row().second).toList(),
                top.line(),
                own.stream().map(Label::text).toList(),
                declared != null,
                declared == null ? OptionalLong.empty() : declared.generations(),
                announced || previous == null || previous.width() != width || previous.height() != height);
        rows.clear();
        watchForLostRows(grid, announced);
        previous = grid;
        return grid;
    }

    /**
     * Whether each grid's number stands below it, as the first grids show. A 0 after the first is its number, unless the
     * program has echoed its input before starting. Any other number belongs to the grid that it is nearer to.
     */
    private boolean countsBelow(int height) {
        Entry second = ahead.get(height);
        Optional<Label> counter = counter(second.labels());
        if (counter(ahead.get(0).labels()).isPresent() || counter.isEmpty()) {
            return false;
        }
        long above = second.labels().get(0).line() - ahead.get(height - 1).line();
        long below =
                second.line() - second.labels().get(second.labels().size() - 1).line();
        if (counter.get().count() == 0) {
            return above < below || !isRepeated(height, height) || isRepeated(height, 2 * height);
        }
        return above < below || (above == below && !counter.get().text().strip().endsWith(":"));
    }

    private static Optional<Label> counter(List<Label> labels) {
        return labels.stream()
                .filter(label -> label.generation().isPresent())
                .findFirst()
                .or(() -> labels.stream().filter(Label::isFirstCount).findFirst());
    }

    /** Whether the first rows come again at this row. */
    private boolean isRepeated(int rows, int at) {
        return peek(at + rows - 1) != null
                && IntStream.range(0, rows)
                        .allMatch(i -> ahead.get(i)
                                .row()
                                .hasSameCells(ahead.get(at + i).row()));
    }

    /** The first row's, unless that is the odd one out. */
    private int width() {
        int own = ahead.get(0).row().width;
        Entry second = peek(1);
        if (second == null || second.row().width == own || piece(0) < 2) {
            return own;
        }
        int other = second.row().width;
        boolean seconded = piece(0) > 2
                ? ahead.get(2).row().width == other
                : (previous != null && previous.width() == other)
                        || Size.readings(ahead.get(0).labels(), true).stream()
                                .anyMatch(size -> size.columns() == other);
        return seconded ? other : own;
    }

    /** A size that agrees with the rows wins. One that does not still binds, if it can be nothing else. */
    private @Nullable Size size(List<Label> labels, int width) {
        List<Size> readings = Size.readings(labels, previous == null);
        Predicate<Size> agrees = size ->
                size.columns() == width && (size.rows() == piece(0) || size.rows() == upToLabel(size.rows() + 1));
        boolean newWidth = previous == null || previous.width() != width;
        Optional<Size> asWritten = readings.stream().filter(agrees).findFirst();
        if (asWritten.isPresent()) {
            return asWritten.get();
        }
        for (Size size : readings) {
            if ((size.firm() || declared != null) && agrees.test(size.turned())) {
                if (newWidth) {
                    source.remark(size.line(), "grid.widthFirst", size.rows(), size.columns());
                }
                return size.turned();
            }
        }
        return readings.stream()
                .filter(size -> size.firm() || (newWidth && previous != null && size.columns() == width))
                .findFirst()
                .orElse(null);
    }

    private int declaredHeight(Size size, int width) {
        check(size.line(), size.rows(), size.columns());
        int height = (int) size.rows();
        int found = upToLabel(2L * height);
        // Rows that go straight on must make another whole grid.
        boolean runsOn = found > height
                && ahead.get(height).gap() <= ahead.get(Math.min(1, height)).gap();
        ahead.subList(0, Math.min(found, runsOn ? height + 1 : height)).forEach(entry -> requireWidth(entry, width));
        if (width != size.columns() || found < height || (runsOn && found < 2 * height)) {
            int drawn = Math.max(piece(0), Math.min(found, height));
            throw source.refusal(size.line(), "grid.sizeDisagrees", size.rows(), size.columns(), drawn, width);
        }
        return height;
    }

    /** Gaps part the boards of a history, which are all of one height. Other pieces come from a stray empty line. */
    private int drawnHeight(int width) {
        if (single) {
            return upToLabel(Limits.BOARD_SIDE + 1);
        }
        int piece = piece(0);
        boolean known = previous != null && previous.width() == width;
        int expected = known ? requireNonNull(previous).height() : width;
        int total = piece;
        while (total < expected && goesOn(total, width)) {
            total += piece(total);
        }
        if (piece == expected || !goesOn(piece, width)) {
            return piece;
        }
        int second = piece(piece);
        if (total == expected && (second != piece || known || (total == 2 * piece && !goesOn(total, width)))) {
            if (second == piece && !known) {
                throw source.refusal(ahead.get(piece).line(), "grid.joined", total, piece);
            }
            return total;
        }
        int third = goesOn(piece + second, width) ? piece(piece + second) : 0;
        if (previous != null || second == piece || third == piece || (third == second && second > 2)) {
            return piece;
        }
        if (Math.abs(second - piece) == 1 && Math.min(piece, second) > 2 && third == 0) {
            throw source.refusal(ahead.get(piece).line(), "grid.oneOrTwo", piece + second, piece, second);
        }
        while (goesOn(total, width) && total <= Limits.BOARD_SIDE) {
            total += piece(total);
        }
        return total;
    }

    private boolean goesOn(int index, int width) {
        Entry entry = peek(index);
        return entry != null && entry.labels().isEmpty() && !entry.ruled() && entry.row().width == width;
    }

    /** How many rows from this one on come before a label, or a gap wider than any between them. */
    private int piece(int from) {
        int end = from + 1;
        int narrowest = Integer.MAX_VALUE;
        for (Entry entry;
                end - from <= Limits.BOARD_SIDE
                        && (entry = peek(end)) != null
                        && entry.labels().isEmpty()
                        && entry.gap() <= narrowest;
                end++) {
            narrowest = entry.gap();
        }
        return end - from;
    }

    private int upToLabel(long most) {
        int count = 1;
        for (Entry entry;
                count < Math.min(most, 2L * Limits.BOARD_SIDE)
                        && (entry = peek(count)) != null
                        && entry.labels().isEmpty(); ) {
            count++;
        }
        return count;
    }

    /** A grid alone with its height, with no word of a change, has lost or gained a row. It is no run of its own. */
    private void watchForLostRows(TextGrid grid, boolean announced) {
        if (grid.startsRun()) {
            refuseOddOneOut();
        }
        oddOneOut = null;
        if (previous != null
                && !announced
                && !grid.sized()
                && previous.width() == grid.width()
                && previous.height() != grid.height()) {
            oddOneOut = source.refusal(grid.line(), "grid.oddHeight", grid.height(), previous.height());
            Entry after = peek(0);
            if (previous.startsRun()
                    && !previous.sized()
                    && (grid.height() == grid.width() || (after != null && piece(0) == grid.height()))) {
                throw source.refusal(previous.line(), "grid.oddHeight", previous.height(), grid.height());
            }
        }
    }

    private void refuseOddOneOut() {
        if (oddOneOut != null) {
            throw oddOneOut;
        }
    }

    private void requireWidth(Entry entry, int width) {
        if (entry.row().width != width) {
            throw source.refusal(entry.line(), "grid.wrongWidth", entry.row().width, width);
        }
    }

    private void check(long line, long rows, long columns) {
        source.at(line, () -> {
            limit.accept(rows, columns);
            return true;
        });
    }

    private @Nullable Entry peek(int index) {
        while (ahead.size() <= index && !ended) {
            Entry entry = lines.next();
            ended = entry == null;
            if (entry != null) {
                ahead.add(entry);
            }
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }
}
