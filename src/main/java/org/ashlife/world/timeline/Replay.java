package org.ashlife.world.timeline;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A run whose worlds were all read from a file. A step is a look-up, so it starts only from one of those worlds. */
public final class Replay<S> implements Simulation<S> {

    private final IdentityHashMap<S, Integer> ticks = new IdentityHashMap<>();
    private final List<? extends S> worlds;
    private final ToDoubleFunction<S> measure;

    public Replay(List<? extends S> worlds, ToDoubleFunction<S> measure) {
        this.worlds = worlds;
        this.measure = measure;
        IntStream.range(0, worlds.size()).forEach(tick -> ticks.put(worlds.get(tick), tick));
    }

    @Override
    public S advance(S from, long steps) {
        return worlds.get((int) Math.min(requireNonNull(ticks.get(from)) + steps, worlds.size() - 1));
    }

    @Override
    public double measure(S world) {
        return measure.applyAsDouble(world);
    }

    @Override
    public OptionalLong end(S start) {
        return OptionalLong.of(worlds.size() - 1);
    }

    @Override
    public boolean seeksFreely() {
        return true;
    }
}
