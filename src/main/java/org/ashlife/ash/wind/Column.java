package org.ashlife.ash.wind;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.ashlife.base.Refusal;

/** The wind above one place at one moment, worked out at even heights so that a particle need not search for its own. */
final class Column {
    private static final int RUNGS_A_KM = 40;

    /** East and north, in turn. */
    private final double[] rungs;

    private final double top;

    /** Between two of the profiles, or as the first or the last beyond them. Each is in the order of height. */
    Column(NavigableMap<Double, List<Level>> byTime, double time) {
        var before = Objects.requireNonNullElse(byTime.floorEntry(time), byTime.firstEntry());
        var after = Objects.requireNonNullElse(byTime.higherEntry(time), before);
        double share =
                after.getKey() > before.getKey() ? (time - before.getKey()) / (after.getKey() - before.getKey()) : 0;
        top = Math.max(0, Math.ceil(Math.max(highest(before.getValue()), highest(after.getValue()))));
        rungs = new double[2 * (RUNGS_A_KM * (int) top + 2)];
        add(before.getValue(), 1 - share);
        add(after.getValue(), share);
    }

    /** The profiles in the order of time, each in the order of height. */
    static NavigableMap<Double, List<Level>> ordered(Map<Double, List<Level>> profiles) {
        NavigableMap<Double, List<Level>> ordered = new TreeMap<>();
        Comparator<Level> byHeight = Comparator.comparingDouble(Level::height);
        profiles.forEach((time, levels) ->
                ordered.put(time, levels.stream().sorted(byHeight).toList()));
        if (ordered.isEmpty() || ordered.containsValue(List.of())) {
            throw Refusal.of("winds.noLevels");
        }
        return Collections.unmodifiableNavigableMap(ordered);
    }

    /** Adds a share of the wind at this height. */
    void addTo(double[] wind, double height, double weight) {
        double place = (height < 0 ? 0 : height > top ? top : height) * RUNGS_A_KM;
        int below = 2 * (int) place;
        double share = place - (int) place;
        wind[0] += weight * (rungs[below] + share * (rungs[below + 2] - rungs[below]));
        wind[1] += weight * (rungs[below + 1] + share * (rungs[below + 3] - rungs[below + 1]));
    }

    static double highest(List<Level> levels) {
        return levels.get(levels.size() - 1).height();
    }

    private void add(List<Level> levels, double weight) {
        int rung = 0;
        for (int next = 0; next <= levels.size() && weight > 0; next++) {
            Level below = levels.get(Math.max(0, next - 1));
            Level above = levels.get(Math.min(levels.size() - 1, next));
            double depth = above.height() - below.height();
            double east = below.east();
            double north = below.north();
            double moreEast = above.east() - east;
            double moreNorth = above.north() - north;
            for (; 2 * rung < rungs.length && (next == levels.size() || rung < above.height() * RUNGS_A_KM); rung++) {
                double share = depth > 0 ? ((double) rung / RUNGS_A_KM - below.height()) / depth : 0;
                rungs[2 * rung] += weight * (east + share * moreEast);
                rungs[2 * rung + 1] += weight * (north + share * moreNorth);
            }
        }
    }
}
