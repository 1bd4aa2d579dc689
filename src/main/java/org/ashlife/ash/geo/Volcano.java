package org.ashlife.ash.geo;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ashlife.base.Bundled;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Table;
import org.ashlife.base.Words;

/**
 * A volcano with a typical eruption of its class, which is not any that happened.
 *
 * @param name empty for a point that was chosen on the map
 * @param vent km above sea level
 * @param usualTop km above sea level
 * @param usualDuration hours
 */
public record Volcano(
        String name, String region, Position position, double vent, double usualTop, double usualDuration) {
    private static final int MOST_LISTED = 12;

    /** What people look for, and what the table calls it. */
    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("faial", "fayal"),
            Map.entry("capelinhos", "fayal"),
            Map.entry("sao jorge", "san jorge"),
            Map.entry("vesuvio", "vesuvius"),
            Map.entry("teide", "tenerife"),
            Map.entry("cumbre vieja", "la palma"),
            Map.entry("krakatoa", "krakatau"),
            Map.entry("sheveluch", "shiveluch"),
            Map.entry("santa helena", "st helens"),
            Map.entry("acores", "azores"),
            Map.entry("islandia", "iceland"),
            Map.entry("canarias", "canary"),
            Map.entry("cabo verde", "cape verde"),
            Map.entry("italia", "italy"),
            Map.entry("japao", "japan"));

    private static final class Catalogue {
        static final List<Volcano> ALL = Bundled.read(
                "assets/geo/volcanoes.csv",
                source -> Table.rowsOf(source).map(Volcano::of).toList());
    }

    public static Volcano at(Position position) {
        return new Volcano("", "", position, Math.rint(100 * Terrain.at(position)) / 100, 10, 3);
    }

    /** Those whose name holds the text, in any case and with any accents. Whole names come first, then beginnings. */
    public static List<Volcano> search(String text) {
        String wanted = OTHER_NAMES.getOrDefault(key(text), key(text));
        return Catalogue.ALL.stream()
                .filter(volcano -> key(volcano.name).contains(wanted))
                .sorted(Comparator.<Volcano, Boolean>comparing(
                                volcano -> !key(volcano.name).equals(wanted))
                        .thenComparing(volcano -> !key(volcano.name).startsWith(wanted)))
                .toList();
    }

    public static List<Volcano> inRegion(String text) {
        String wanted = OTHER_NAMES.getOrDefault(key(text), key(text));
        return Catalogue.ALL.stream()
                .filter(volcano -> key(volcano.region).contains(wanted))
                .toList();
    }

    /** A whole name wins. A region tells namesakes apart, as in "Fogo, Cape Verde", or stands for its volcanoes. */
    public static Volcano named(String text) {
        List<Volcano> found = search(text);
        int comma = text.lastIndexOf(',');
        String name = found.isEmpty() && comma > 0 ? text.substring(0, comma) : text;
        if (found.isEmpty() && comma > 0) {
            found = search(name).stream()
                    .filter(volcano -> key(volcano.region).contains(key(text.substring(comma + 1))))
                    .toList();
        }
        List<Volcano> whole = found.stream()
                .filter(volcano -> key(volcano.name).equals(key(name)))
                .toList();
        List<Volcano> best = whole.isEmpty() ? found : whole;
        if (best.isEmpty()) {
            return onlyOneIn(text);
        }
        if (best.size() > 1) {
            String listed = best.stream()
                    .limit(MOST_LISTED)
                    .map(volcano -> volcano.name + ", " + volcano.region + " (" + volcano.position.plainText() + ")")
                    .collect(Collectors.joining("; ", "", best.size() > MOST_LISTED ? "; …" : ""));
            throw Refusal.of("volcano.several", text, best.size(), listed);
        }
        return best.get(0);
    }

    private static Volcano onlyOneIn(String region) {
        List<Volcano> found = inRegion(region);
        if (found.isEmpty()) {
            throw Refusal.of("volcano.unknown", region);
        }
        if (found.size() > 1) {
            String names = found.stream()
                    .map(Volcano::name)
                    .sorted(Comparator.comparing(Messages::sortKey))
                    .collect(Collectors.joining("; "));
            throw Refusal.of("volcano.region", region, found.size(), names);
        }
        return found.get(0);
    }

    /** The nearest in the table, if it is within so many kilometres. */
    public static Optional<Volcano> near(Position position, double kilometres) {
        return Catalogue.ALL.stream()
                .min(Comparator.comparingDouble(volcano -> volcano.position.kilometresTo(position)))
                .filter(volcano -> volcano.position.kilometresTo(position) <= kilometres);
    }

    public Words title() {
        return name.isEmpty() ? position.inWords() : Words.plain(name);
    }

    /** The table's heights are above the vent. */
    private static Volcano of(List<String> row) {
        double metres = row.get(4).isEmpty() ? 0 : Math.max(0, Double.parseDouble(row.get(4)));
        return new Volcano(
                row.get(0),
                row.get(1),
                new Position(Double.parseDouble(row.get(2)), Double.parseDouble(row.get(3))),
                metres / 1000,
                (metres + 1000 * Double.parseDouble(row.get(5))) / 1000,
                Double.parseDouble(row.get(6)));
    }

    /** "St Helens" finds "St. Helens". */
    private static String key(String name) {
        return (name.chars().allMatch(c -> c < 0x80) ? name.toLowerCase(Locale.ROOT) : Messages.folded(name))
                .replace(".", "")
                .replace('-', ' ')
                .strip();
    }
}
