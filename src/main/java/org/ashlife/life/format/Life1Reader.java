package org.ashlife.life.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Plane;
import org.ashlife.life.engine.tree.TreeBuilder;

/** Life 1.05, which has blocks of rows at given places, and Life 1.06, which lists coordinates. */
final class Life1Reader {
    private static final Pattern PLACE = Pattern.compile("(#P *)?([-+]?\\d+)[ ,]+([-+]?\\d+)");

    private final Source source;
    private final NoteLines notes = new NoteLines();
    private final TreeBuilder cells = new TreeBuilder();
    private final NamedRule rule;
    private long x;
    private long y;

    Life1Reader(Source source, Overrides overrides) {
        this.source = source;
        rule = new NamedRule(source, overrides);
    }

    LifeFile read() {
        boolean started = !source.head().toLowerCase(Locale.ROOT).contains("#life");
        for (String text = source.readLine(); text != null; text = source.readLine()) {
            String line = text.strip();
            if (line.toLowerCase(Locale.ROOT).startsWith("#life")) {
                if (line.matches(".{10}.*(\\d +-?\\d|\\*).*")) {
                    throw Refusal.of("grid.oneLine");
                }
                started = true;
            } else if (!started || RleReader.isProse(line)) {
                RleReader.skip(source, line);
            } else if (!line.isEmpty()) {
                take(line);
            }
        }
        return new LifeFile(rule.world(Plane.of(cells.build()), 0), notes.build(), 0, Format.RLE);
    }

    private void take(String line) {
        Matcher place = PLACE.matcher(line);
        if (place.matches()) {
            x = RleReader.coordinate(place.group(2));
            y = RleReader.coordinate(place.group(3));
            if (place.group(1) == null) {
                cells.add(x, y, 1);
            }
        } else if (line.matches("[.*Oo]+")) {
            Cells.addRow(line, x, y++, cells);
        } else if (line.equals("#P")) {
            x = 0;
            y = 0;
        } else if (line.startsWith("#R")) {
            rule.set(line.substring(2));
        } else if (line.startsWith("#") && !line.startsWith("#P")) {
            if (!line.equals("#N")) {
                notes.add(line);
            }
        } else {
            throw Refusal.of("pattern.badLine");
        }
    }
}
