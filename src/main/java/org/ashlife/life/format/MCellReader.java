package org.ashlife.life.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Listings;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.StateSink;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Region;

/** Reads MCell's {@code .mcl}: a keyword on each line, and the cells as many-state RLE after {@code #L}. */
final class MCellReader {
    private static final Pattern CELLS = Pattern.compile("(\\d*)([.$]|([a-j]?)([A-X]))");

    private final Source source;
    private final NamedRule rule;
    private final NoteLines notes = new NoteLines();
    private String game = "Life";
    private String notation = "";
    /** The rule for Golly, where its own differs from MCell's. */
    private String golly = "";

    private String board = "";
    private String wrap = "";
    private boolean named;
    private String unfinished = "";
    private long x;
    private long y;

    MCellReader(Source source, Overrides overrides) {
        this.source = source;
        rule = new NamedRule(source, overrides);
    }

    LifeFile read() {
        World cells = Plane.empty().filledBy(runs -> {
            for (String line = source.readLine(); line != null; line = source.readLine()) {
                take(line.strip(), runs);
            }
        });
        if (!unfinished.isEmpty()) {
            throw Refusal.of("pattern.cutOff");
        }
        name();
        World placed = rule.topology()
                .filter(Topology::isFinite)
                .map(edges -> centred(cells, edges.extent()))
                .orElse(cells);
        return new LifeFile(rule.world(placed, 0), notes.build(), 0, Format.RLE);
    }

    /** As Golly does it: where the margins cannot be equal, the wider comes first. */
    private static World centred(World cells, Region board) {
        Region box = cells.liveBounds();
        long dx = board.x() + (board.width() - box.width() + 1) / 2;
        long dy = board.y() + (board.height() - box.height() + 1) / 2;
        return cells.holding(cells, box, dx, dy);
    }

    private void take(String line, StateSink runs) {
        String[] parts = line.split(" +", 2);
        String value = parts.length < 2 ? "" : parts[1];
        String keyword = parts[0].toUpperCase(Locale.ROOT);
        if (named && keyword.matches("#(GAME|RULE|BOARD|WRAP|GOLLY)")) {
            throw Refusal.of("mcell.late", keyword);
        }
        switch (keyword) {
            case "#GAME" -> game = value;
            case "#RULE" -> notation += value;
            case "#BOARD" -> board = value.toLowerCase(Locale.ROOT).replace('x', ',');
            case "#WRAP" -> wrap = value;
            case "#D" -> notes.comment(value);
            case "#GOLLY" -> golly = value;
            case "#L" -> {
                name();
                addCells(unfinished + value.replace(" ", ""), runs);
            }
            case "#DIV" -> source.warn(source.line(), "pattern.skipped");
            default -> {
                if (!line.startsWith("#")) {
                    if (line.contains("$")) {
                        throw Refusal.of("pattern.badLine");
                    }
                    RleReader.skip(source, line);
                }
            }
        }
    }

    private void name() {
        if (named) {
            return;
        }
        if (golly.isEmpty() && !game.matches("(?i)Life|Generations|Larger than Life")) {
            throw Refusal.of("mcell.game", Listings.cut(game, 1, 60));
        }
        String text = golly.isEmpty() ? notation : golly;
        rule.set(board.isEmpty() || text.contains(":") ? text : text + (wrap.equals("1") ? ":T" : ":P") + board);
        named = true;
    }

    private void addCells(String text, StateSink runs) {
        Matcher run = CELLS.matcher(text);
        int at = 0;
        for (; run.region(at, text.length()).lookingAt(); at = run.end()) {
            long length = run.group(1).isEmpty() ? 1 : Math.max(1, RleReader.coordinate(run.group(1)));
            if (run.group(4) != null) {
                int round = run.group(3).isEmpty() ? 0 : run.group(3).charAt(0) - 'a' + 1;
                int state = StateLetters.state(round, run.group(4).charAt(0));
                runs.add(x, y, length, rule.state(state));
            }
            boolean newRow = run.group(2).equals("$");
            x = newRow ? 0 : x + length;
            y += newRow ? length : 0;
            if (Math.max(x, y) > Limits.PLANE_REACH) {
                throw Refusal.of("limit.plane");
            }
        }
        unfinished = text.substring(at).replaceFirst("!$", "");
        if (!unfinished.matches("\\d{0,19}[a-j]?")) {
            throw Refusal.of(
                    "pattern.badSymbol",
                    unfinished.replaceFirst("^\\d+(?=.)", "").substring(0, 1));
        }
    }
}
