package org.ashlife.ash.plume;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Site;
import org.ashlife.world.timeline.Graph;

/** When ash has been over each airport so far. It is <i>over</i> one while enough particles are near. */
final class Visits {
    /** Of the eruption's particles. */
    private static final double ENOUGH = 0.0005;

    private final int enough;
    /** The particles near each airport now. */
    private final int[] counts;

    private final float[] arrives;
    private final float[] clears;
    private final float[] lasts;
    /** How many airports were under ash at each tick so far. */
    private final int[] totals;

    Visits(int airports, int particles) {
        enough = enough(particles);
        counts = new int[airports];
        arrives = new float[airports];
        clears = new float[airports];
        lasts = new float[airports];
        totals = new int[0];
        Arrays.fill(arrives, Float.NaN);
    }

    private Visits(Visits before, int[] counts, int tick) {
        this.counts = counts;
        enough = before.enough;
        arrives = before.arrives.clone();
        clears = before.clears.clone();
        lasts = before.lasts.clone();
        totals = Arrays.copyOf(before.totals, tick + 1);
    }

    static int enough(int particles) {
        return (int) Math.ceil(ENOUGH * particles - 1e-9);
    }

    /** With the counts of the next tick. A count is taken to change evenly from one tick to the next, unless cloud has just been painted. */
    Visits then(int[] now, int tick, boolean painted) {
        var next = new Visits(this, now, tick);
        double length = tick == 0 ? 0 : 1.0 / Eruption.TICKS_AN_HOUR;
        for (int i = 0; i < now.length; i++) {
            boolean was = isOver(i);
            next.totals[tick] += next.isOver(i) ? 1 : 0;
            if (was == next.isOver(i)) {
                next.lasts[i] += was ? (float) length : 0;
                continue;
            }
            double before = painted && !was ? length : length * (enough - 0.5 - counts[i]) / (now[i] - counts[i]);
            float hour = (float) ((double) tick / Eruption.TICKS_AN_HOUR - length + before);
            next.lasts[i] += (float) (was ? before : length - before);
            if (was) {
                next.clears[i] = hour;
            } else if (!wasReached(i)) {
                next.arrives[i] = hour;
            }
        }
        return next;
    }

    boolean isOver(int airport) {
        return counts[airport] >= enough;
    }

    Graph graph() {
        var graph = new Graph();
        IntStream.range(0, totals.length).forEach(tick -> graph.add(tick, totals[tick]));
        return graph;
    }

    boolean wasReached(int airport) {
        return !Float.isNaN(arrives[airport]);
    }

    /** In the order of arrival. */
    List<Visit> list(List<Site> airports) {
        return IntStream.range(0, counts.length)
                .filter(this::wasReached)
                .mapToObj(i -> new Visit(
                        airports.get(i),
                        arrives[i],
                        isOver(i) ? OptionalDouble.empty() : OptionalDouble.of(clears[i]),
                        lasts[i]))
                .sorted(Comparator.comparingDouble(Visit::arrives))
                .toList();
    }
}
