package org.ashlife.ash.wind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ashlife.base.HeadedTable;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;

/** A profile as CSV. The header names each column and its unit, in English or Portuguese. */
final class ProfileTable {

    private static final String DIRECTION = "(wind)?(direction|direcao|direccao|dir|drct|from)(deg|degrees|graus)?";
    private static final String HOUR = "(hour|hora)s?(h|after.*|from.*|apos.*|desde.*)?|(time|tempo)(h|hours|horas)";
    private static final int MOST_ROWS = 100_000;
    private static final int LAST_HOUR = 10_000;

    private ProfileTable() {}

    public static Profile read(Source source) {
        HeadedTable table = HeadedTable.find(
                        source,
                        header -> header.size() > 1
                                && header.stream().anyMatch(name -> word(name).matches(DIRECTION)))
                .orElseThrow(() -> source.refusal("winds.unknown"));
        List<String> names = table.header().stream().map(ProfileTable::word).toList();
        int height = column(names, name -> kilometresIn(name) > 0, "profile.height");
        int speed = column(names, name -> knotsIn(name) > 0, "profile.speed");
        int direction = column(names, name -> name.matches(DIRECTION), "winds.unknown");
        int hour = IntStream.range(0, names.size())
                .filter(i -> names.get(i).matches(HOUR))
                .findFirst()
                .orElse(-1);
        if (hour < 0 && names.stream().anyMatch(name -> name.matches(".*(hour|hora|time|date).*|tempo.*|data"))) {
            throw Refusal.of("profile.time");
        }
        double kilometres = kilometresIn(names.get(height));
        double knots = knotsIn(names.get(speed));
        NavigableMap<Double, List<Level>> byHour = new TreeMap<>();
        Set<List<Double>> seen = new HashSet<>();
        table.forEachRow((line, row) -> {
            // In metres or feet, 1.500 and 1,500 are thousands to some and decimals to others.
            if (kilometres < 0.01 && row.get(height).matches("[1-9]\\d?[.,]\\d{3}")) {
                throw Refusal.of("profile.thousands", row.get(height));
            }
            double time = hour < 0 ? 0 : Typed.decimal(row.get(hour)) + 0.0;
            var level = new Level(
                    kilometres * Typed.decimal(row.get(height)),
                    Typed.decimal(row.get(direction).replaceFirst(" *[°º]$", "")),
                    knots * Typed.decimal(row.get(speed)));
            if (!seen.add(List.of(time, level.height()))) {
                throw Refusal.of("profile.twice");
            }
            if (seen.size() > MOST_ROWS || Math.abs(time) > LAST_HOUR) {
                throw Refusal.of("limit.profile", MOST_ROWS, LAST_HOUR);
            }
            byHour.computeIfAbsent(time, unused -> new ArrayList<>()).add(level);
        });
        return source.whole(() -> new Profile(byHour));
    }

    /** The unit that a column's name ends in, or 0 if it names no height. */
    private static double kilometresIn(String name) {
        return switch (name.replaceFirst("^(height|altitude|altura|alt|hght)", "")) {
            case "km" -> 1;
            case "m", "metres", "meters", "metros" -> 1e-3;
            case "ft", "feet", "pes" -> 3.048e-4;
            case "fl", "flightlevel" -> 3.048e-2;
            default -> 0;
        };
    }

    /** The unit that a column's name ends in, or 0 if it names no speed. */
    private static double knotsIn(String name) {
        return switch (name.replaceFirst("^(wind|vento)?(speed|velocidade|vel)?", "")) {
            case "knots", "knot", "kt", "kts", "kn", "nos" -> 1;
            case "ms", "mps" -> 1 / Level.KNOT;
            case "kmh" -> 1 / 1.852;
            case "mph" -> 1.609344 / 1.852;
            default -> 0;
        };
    }

    private static int column(List<String> names, Predicate<String> fits, String otherwise) {
        return IntStream.range(0, names.size())
                .filter(i -> fits.test(names.get(i)))
                .findFirst()
                .orElseThrow(() -> Refusal.of(otherwise));
    }

    private static String word(String name) {
        return Messages.folded(name).replace("s-1", "s").replaceAll("[^a-z0-9]", "");
    }
}
