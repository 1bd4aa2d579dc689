package org.ashlife.world.timeline;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ashlife.base.Messages;

/** From tick {@code start} on, a world comes back every {@code period} steps. */
public record Cycle(long start, long period) {
    /** One sentence on how a run ends up. {@code origin} is what tick 0 is called. */
    public String sentence(long origin, boolean dead) {
        return Messages.get(period > 1 ? "fate.repeats" : dead ? "fate.died" : "fate.still", origin + start, period);
    }

    /**
     * The cycle, if a world has come back by tick {@code limit}, found in constant memory by Brent's method: a
     * marker waits at ticks 0, 1, 3, 7, … for the world to return to it, which gives the period. Two worlds one
     * period apart then walk from the start until they meet.
     */
    public static <S> Optional<Cycle> find(S start, UnaryOperator<S> step, long limit) {
        S marker = start;
        S world = step.apply(start);
        long period = 1;
        for (long patience = 1; !world.equals(marker); period++) {
            if (period >= limit) {
                return Optional.empty();
            }
            if (period == patience) {
                marker = world;
                patience *= 2;
                period = 0;
            }
            world = step.apply(world);
        }
        S behind = start;
        S ahead = start;
        for (long i = 0; i < period; i++) {
            ahead = step.apply(ahead);
        }
        long first = 0;
        for (; !behind.equals(ahead); first++) {
            behind = step.apply(behind);
            ahead = step.apply(ahead);
        }
        return first + period <= limit ? Optional.of(new Cycle(first, period)) : Optional.empty();
    }
}
