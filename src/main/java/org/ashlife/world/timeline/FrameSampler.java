package org.ashlife.world.timeline;

import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;

/** The frames of a run at chosen ticks, computed as they are asked for, apart from any player. */
public record FrameSampler<S>(Simulation<S> simulation, Run<S> run, Frame<S> known) {
    /** {@code known} is any frame of the run; it saves replaying up to it. The ticks must rise. */
    public Stream<Frame<S>> at(LongStream ticks) {
        var latest = new AtomicReference<>(known);
        return ticks.mapToObj(tick -> latest.updateAndGet(last -> {
            Cancellation.check();
            Frame<S> edit = run.editBefore(tick);
            Frame<S> from = last.tick() <= tick && last.tick() >= edit.tick() ? last : edit;
            return new Frame<>(tick, simulation.advance(from.world(), tick - from.tick()));
        }));
    }
}
