package org.ashlife.world.timeline;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * Notices when a run comes back to a world that it has shown. The frames seen may lie many steps apart, so a
 * match gives only a multiple of the period: its prime factors are divided out for as long as the world still
 * returns, and the first tick of the cycle is found by bisection.
 */
final class Repeats<S> {
    private static final int REMEMBERED = 8192;
    private static final int LARGEST_FACTOR_TRIED = 1 << 20;

    private final NavigableMap<Long, Integer> hashes = new TreeMap<>();
    private final Map<Integer, Long> ticks = new HashMap<>();
    private final Simulation<S> simulation;
    private final LongFunction<S> worldAt;

    Repeats(Simulation<S> simulation, LongFunction<S> worldAt) {
        this.simulation = simulation;
        this.worldAt = worldAt;
    }

    void forget() {
        hashes.clear();
        ticks.clear();
    }

    Optional<Cycle> see(Frame<S> frame, long lastEdit) {
        int hash = frame.world().hashCode();
        Long seen = ticks.get(hash);
        if (seen != null && seen != frame.tick() && worldAt.apply(seen).equals(frame.world())) {
            long period = shortestPeriod(frame.world(), Math.abs(frame.tick() - seen));
            long start = Bisection.firstTick(
                    lastEdit, Math.min(seen, frame.tick()), tick -> returns(worldAt.apply(tick), period));
            return Optional.of(new Cycle(start, period));
        }
        if (hashes.size() == REMEMBERED) {
            ticks.remove(requireNonNull(hashes.pollFirstEntry()).getValue());
        }
        hashes.put(frame.tick(), hash);
        ticks.put(hash, frame.tick());
        return Optional.empty();
    }

    private long shortestPeriod(S world, long multiple) {
        long period = multiple;
        long rest = multiple;
        for (long factor = 2; rest > 1; factor = factor < LARGEST_FACTOR_TRIED ? factor + 1 : rest) {
            for (; rest % factor == 0; rest /= factor) {
                period /= returns(world, period / factor) ? factor : 1;
            }
        }
        return period;
    }

    private boolean returns(S world, long steps) {
        return simulation.advance(world, steps).equals(world);
    }
}
