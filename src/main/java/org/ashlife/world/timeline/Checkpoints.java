package org.ashlife.world.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Frames kept so that a seek need not replay from the start. Any of them may be dropped. */
final class Checkpoints<S> {
    private static final int MOST = 2048;
    private static final int DENSE_WINDOW = 64;
    private static final int KEPT_WHEN_STALE = 8;

    private final NavigableMap<Long, S> worlds = new TreeMap<>();
    private final Simulation<S> simulation;
    private final long budget;
    private long bytes;

    Checkpoints(Simulation<S> simulation, long budget) {
        this.simulation = simulation;
        this.budget = budget;
    }

    Optional<Frame<S>> before(long tick) {
        return Optional.ofNullable(worlds.floorEntry(tick)).map(entry -> new Frame<>(entry.getKey(), entry.getValue()));
    }

    /** Up to so many worlds just before this tick, the latest first, for as long as there is no gap. */
    List<S> justBefore(long tick, int most) {
        List<S> recent = new ArrayList<>();
        for (S world = worlds.get(tick - 1);
                world != null && recent.size() < most;
                world = worlds.get(tick - 1 - recent.size())) {
            recent.add(world);
        }
        return recent;
    }

    void add(Frame<S> playhead) {
        S replaced = worlds.put(playhead.tick(), playhead.world());
        bytes += simulation.bytes(playhead.world()) - (replaced == null ? 0 : simulation.bytes(replaced));
        if (bytes > budget || worlds.size() > MOST) {
            recount();
            thin(playhead.tick(), (int) (worlds.size() * Math.min(0.5, 0.5 * budget / bytes)));
        }
    }

    void dropFrom(long tick) {
        worlds.tailMap(tick, true).clear();
        recount();
    }

    /** Copies a few of the stale worlds and drops the rest, so that the memory behind them can go. */
    void release() {
        var stale = new TreeMap<>(worlds);
        stale.values().removeIf(world -> !simulation.isStale(world));
        if (stale.isEmpty()) {
            return;
        }
        worlds.keySet().removeAll(stale.keySet());
        Graph.keepEvenly(stale, KEPT_WHEN_STALE);
        stale.forEach((tick, world) -> worlds.put(tick, simulation.compact(world)));
        recount();
    }

    /** Leaves about so many: up to half just behind the playhead, the others evenly spread. */
    private void thin(long playhead, int count) {
        Map<Long, S> window = new HashMap<>();
        worlds.headMap(playhead, true).descendingMap().entrySet().stream()
                .limit(Math.min(DENSE_WINDOW, count / 2))
                .forEach(entry -> window.put(entry.getKey(), entry.getValue()));
        Graph.keepEvenly(worlds, count - window.size());
        worlds.putAll(window);
        recount();
    }

    private void recount() {
        bytes = worlds.values().stream().mapToLong(simulation::bytes).sum();
    }
}
