package org.ashlife.world.timeline;

import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** A bounded sample of a run's measure, such as the population, tick by tick. */
public final class Graph {
    static final int POINTS = 2048;

    private final NavigableMap<Long, Double> points = new ConcurrentSkipListMap<>();

    /** A copy, which any thread may take. */
    public NavigableMap<Long, Double> points() {
        // The copying constructor counts the entries first, and fails if the worker drops some meanwhile.
        NavigableMap<Long, Double> copy = new TreeMap<>();
        points.forEach(copy::put);
        return copy;
    }

    public long lastTick() {
        return Objects.requireNonNullElse(points.floorKey(Long.MAX_VALUE), 0L);
    }

    public void add(long tick, double value) {
        points.put(tick, value);
        if (points.size() > 2 * POINTS) {
            keepEvenly(points, POINTS);
        }
    }

    void dropFrom(long tick) {
        points.tailMap(tick, true).clear();
    }

    /** Cuts the ticks into so many equal stretches, and keeps the first entry of each. */
    static void keepEvenly(NavigableMap<Long, ?> byTick, int count) {
        if (count == 0 || byTick.isEmpty()) {
            byTick.clear();
            return;
        }
        long first = byTick.firstKey();
        long stretch = (byTick.lastKey() - first) / count + 1;
        Set<Long> taken = new HashSet<>();
        byTick.keySet().removeIf(tick -> !taken.add((tick - first) / stretch));
    }
}
