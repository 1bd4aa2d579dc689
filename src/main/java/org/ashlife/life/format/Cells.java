package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Pieces;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.tree.TreeBuilder;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;

/** LifeWiki's plain text: comments after {@code !}, then rows that may be short or empty. */
final class Cells {
    private static final Pattern ROW = Pattern.compile("[.Oo*Xx]+");

    private static final Pattern ROW_BESIDE_TEXT = Pattern.compile("(?m)(^| )(?=[.O]*O)(?=[.O]*\\.)[.O]{3,}+( |$)");

    private Cells() {}

    static boolean isRow(String line) {
        return ROW.matcher(unquoted(line).strip()).matches();
    }

    /** Whether empty lines part whole boards of one size. They are no dead rows in a text that draws those as dots. */
    static boolean isSeveralBoards(Source source) {
        List<String> blocks = List.of(source.headLines()
                .limit(2000)
                .collect(Collectors.joining("\n"))
                .strip()
                .split("\n\n+", 4));
        List<Integer> widths = blocks.get(0).lines().map(String::length).toList();
        return blocks.size() > 1
                && widths.size() > 2
                && Set.copyOf(widths).size() == 1
                && blocks.stream().flatMap(String::lines).anyMatch(line -> line.matches("\\.+"))
                && blocks.stream()
                        .limit(3)
                        .allMatch(block ->
                                block.lines().map(String::length).toList().equals(widths));
    }

    /** The line without a forum's marks for code and quotations. */
    private static String unquoted(String line) {
        return line.startsWith(">") || line.contains("code]") ? line.replaceAll("^>+|\\[/?code]", "") : line;
    }

    static LifeFile read(Source source, Overrides overrides) {
        var notes = new NoteLines();
        var cells = new TreeBuilder();
        long y = 0;
        long textAfter = 0;
        Set<Integer> indents = new HashSet<>();
        Set<Integer> widths = new HashSet<>();
        long height = 0;
        var used = new BitSet();
        boolean prose = false;
        for (String text = source.readLine(); text != null; text = source.readLine()) {
            String line = unquoted(text).strip();
            if (line.startsWith("!") || line.startsWith("#")) {
                notes.add(line);
            } else if (line.isEmpty()) {
                y += y > 0 ? 1 : 0;
            } else if (ROW.matcher(line).matches()) {
                if (textAfter != 0) {
                    throw source.refusal(textAfter, "pattern.interrupted");
                }
                indents.add(unquoted(text).indexOf(line));
                widths.add(line.length());
                if (indents.size() > 1 && widths.size() > 1) {
                    throw Refusal.of("pattern.indented");
                }
                line.chars().forEach(used::set);
                addRow(line, 0, y++, cells);
                height = y;
            } else {
                String foreign = ROW.matcher(line).replaceAll("");
                if ((foreign.length() * 2 <= line.length() && !line.matches("\\p{L}\\p{Ll}+\\W*"))
                        || ROW_BESIDE_TEXT.matcher(line).find()
                        || (y > 0 && line.matches("[.O]{2,} .*"))) {
                    throw Refusal.of("grid.damaged", foreign.substring(0, 1));
                }
                textAfter = y > 0 && textAfter == 0 ? source.line() : textAfter;
                prose |= !line.startsWith("```");
                RleReader.skip(source, line);
            }
        }
        if (prose
                && !source.head().startsWith("!")
                && used.cardinality() == 1
                && overrides.cells().isEmpty()) {
            throw source.refusal("grid.oneSymbol", Character.toString(used.nextSetBit(0)));
        }
        if (y == 0 && ROW_BESIDE_TEXT.matcher(source.head()).find()) {
            throw Refusal.of("grid.oneLine");
        }
        var drawn = new Region(0, 0, widths.stream().max(Integer::compare).orElse(0), height);
        // Given edges but no size, the board is as large as it was drawn, with its dead margins.
        boolean framed = !drawn.isEmpty()
                && overrides.asksForBoard()
                && overrides.topology().isEmpty();
        Plane plane = source.whole(() -> Plane.of(cells.build()));
        World world = framed ? source.whole(() -> Pieces.drawn(plane, drawn)) : plane;
        return new LifeFile(new NamedRule(source, overrides).world(world, 0), notes.build(), 0, Format.CELLS);
    }

    static void addRow(String row, long x, long y, SpanSink cells) {
        for (int i = 0; i < row.length(); i++) {
            if (row.charAt(i) != '.') {
                cells.add(x + i, y, 1);
            }
        }
    }

    static void write(Board board, Notes notes, Writer out) throws IOException {
        NoteLines.write(notes, out, "!Name: ", "!Author: ", "! ");
        BoardWriter.grid(board, out);
    }
}
