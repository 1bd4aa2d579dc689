package org.ashlife.life.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.ashlife.life.World;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Bisection;

/**
 * Watches for a whole pattern to come back in another place, under any rule. A few generations are kept, ever further
 * apart, and each new one is compared with them all. The first that is kept after the pattern starts to repeat is the
 * first to come back, so the period that is found is the least.
 */
final class Return {
    /** From its first generation on, the pattern moves so far in each period. */
    record Flight(long first, long period, long dx, long dy) {}

    private record Kept(World world, long generation, double population) {}

    private final LongFunction<World> at;
    private final Boundary boundary;
    private final List<Kept> kept = new ArrayList<>();

    /** {@code at} gives any generation of the pattern. */
    Return(LongFunction<World> at, Boundary boundary) {
        this.at = at;
        this.boundary = boundary;
    }

    void keep(World world, long generation) {
        kept.add(new Kept(world, generation, world.population().doubleValue()));
    }

    /** Takes each generation in turn. */
    Optional<Flight> watch(World world, long generation, double population) {
        for (Kept earlier : kept) {
            if (earlier.population == population) {
                long dx = world.liveBounds().x() - earlier.world.liveBounds().x();
                long dy = world.liveBounds().y() - earlier.world.liveBounds().y();
                if ((dx != 0 || dy != 0) && isMoved(earlier.world, world, dx, dy)) {
                    return flight(earlier, generation - earlier.generation, dx, dy);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Flight> flight(Kept from, long period, long dx, long dy) {
        if (!boundary.isClearOf(from.world, period, dx, dy)) {
            // Only a generation still to come can be past the boundary.
            kept.clear();
            return Optional.empty();
        }
        // A boundary may have ended an earlier flight, so each generation is compared with one of this flight.
        long first = Bisection.firstTick(0, from.generation, when -> {
            long rounds = (from.generation - when) / period + 1;
            return isMoved(at.apply(when), at.apply(when + rounds * period), rounds * dx, rounds * dy);
        });
        return Optional.of(new Flight(first, period, dx, dy));
    }

    /** A strip is the same only along its length. */
    private static boolean isMoved(World before, World after, long dx, long dy) {
        Region from = before.liveBounds();
        return from.moved(dx, dy).equals(after.liveBounds())
                && (dx == 0 || before.topology().width() == 0)
                && (dy == 0 || before.topology().height() == 0)
                && before.law().equals(after.law())
                && before.population().equals(after.population())
                && after.equals(after.holding(before, from, dx, dy));
    }
}
