package org.ashlife.life.format;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.Pieces;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.tree.Quadtree;
import org.ashlife.life.engine.tree.TreeBuilder;

/** Reads one of Catagolue's codes, such as {@code xq4_153}, alone or in the address of its page. */
final class ApgcodeReader {
    private static final Pattern CODE =
            Pattern.compile("(?i)(?:\\S*/object/)?`?(x[spq]\\d+|ov|yl\\d+|zz)_([^\\s/`]*+)`?(?:/(\\S*?)/?)?");

    private static final int LONGEST_CHECKED = 1000;

    private ApgcodeReader() {}

    static boolean isCode(String line) {
        return line.contains("_") && CODE.matcher(line).matches();
    }

    static LifeFile read(Source source, Overrides overrides) {
        Matcher code = CODE.matcher("");
        while (!code.matches()) {
            String line = source.readPiece(Integer.MAX_VALUE);
            if (line == null) {
                throw Refusal.of("pattern.badLine");
            }
            code.reset(line.strip());
        }
        String kind = code.group(1).toLowerCase(Locale.ROOT);
        if (!kind.startsWith("x")) {
            throw Refusal.of("apgcode.noCells");
        }
        var rule = new NamedRule(source, overrides);
        rule.set(Objects.requireNonNullElse(code.group(3), ""));
        Plane cells = Plane.of(cells(code.group(2).toLowerCase(Locale.ROOT)));
        if (kind.startsWith("xs") && cells.population().longValue() != Limits.parse(kind.substring(2))) {
            throw Refusal.of("apgcode.count", kind, cells.population());
        }
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            RleReader.skip(source, line.strip());
        }
        World world = rule.world(cells, 0);
        long period = kind.startsWith("xs") ? 1 : Limits.parse(kind.substring(2));
        // An object of Life may be tried under another rule.
        if (period <= LONGEST_CHECKED && !comesBack(world, period) && !comesBack(cells, period)) {
            throw source.refusal("apgcode.doubtful", world.rule().toString(), period);
        }
        return new LifeFile(world, Notes.NONE, 0, Format.RLE);
    }

    private static boolean comesBack(World world, long period) {
        World start = Marks.removed(world).withEdges(Edges.UNBOUNDED);
        World later = start.advance(period);
        return later.population().equals(start.population())
                && Pieces.copy(later, later.liveBounds()).equals(Pieces.copy(start, start.liveBounds()));
    }

    private static Quadtree cells(String strips) {
        var cells = new TreeBuilder();
        long x = 0;
        long top = 0;
        for (int i = 0; i < strips.length(); i++) {
            int digit = digit(strips, i);
            switch (strips.charAt(i)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4L + digit(strips, ++i);
                case 'z' -> {
                    x = 0;
                    top += 5;
                }
                default -> {
                    for (int y = 0; y < 5; y++) {
                        cells.addWord(x, top + y, digit >> y & 1);
                    }
                    x++;
                }
            }
        }
        if (x == 0) {
            throw Refusal.of("apgcode.cutOff");
        }
        return cells.build();
    }

    private static int digit(String strips, int at) {
        if (at == strips.length()) {
            throw Refusal.of("apgcode.cutOff");
        }
        if (strips.charAt(at) > 'z' || Character.digit(strips.charAt(at), 36) < 0) {
            throw Refusal.of("pattern.badSymbol", strips.substring(at, at + 1));
        }
        return Character.digit(strips.charAt(at), 36);
    }
}
