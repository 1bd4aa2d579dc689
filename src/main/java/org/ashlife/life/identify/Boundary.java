package org.ashlife.life.identify;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.engine.Layer;
import org.ashlife.life.rule.Marked;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;

/**
 * The boundary cells of a rule with marks. They never change, and act only on their neighbours. So what is shown of the
 * live cells without them holds with them too, if what stays passes one period unharmed and what moves never comes near.
 */
final class Boundary {
    private static final int MOST_WALLS = 10_000;

    private final LongFunction<World> marked;
    private final List<Periodic.Track> walls;

    /** {@code marked} gives any generation of the pattern, with its marks. */
    Boundary(World start, LongFunction<World> marked) {
        this.marked = marked;
        Layer<?> cells = start.rule().hasMarks() ? start.cells().byState().get(Marked.BOUNDARY) : null;
        List<Region> runs = cells == null
                ? List.of()
                : SpanSink.upTo(MOST_WALLS, sink -> cells.forEachRun(start.extent(), sink))
                        .orElse(List.of(cells.bounds()));
        // A track knows no wrapped edges, so in a tube a wall is taken to go all the way round.
        walls = runs.stream()
                .map(start.topology()::across)
                .map(wall -> new Periodic.Track(wall, 0, 0))
                .toList();
    }

    boolean exists() {
        return !walls.isEmpty();
    }

    /** Whether it changes nothing in the period that starts at this generation. */
    boolean isIdle(long generation, long period) {
        if (!exists()) {
            return true;
        }
        var with = new LifeSimulation();
        var without = new LifeSimulation();
        World world = marked.apply(generation);
        for (long i = 0; i < period; i++) {
            Cancellation.check();
            World free = without.advance(Marks.removed(world), 1);
            world = with.advance(world, 1);
            if (!free.equals(Marks.removed(world))) {
                return false;
            }
        }
        return true;
    }

    boolean isClearOf(Periodic.Track track) {
        return walls.stream().noneMatch(track::meets);
    }

    /** Whether it is clear of all the copies of an object that a moving source will leave. */
    boolean isClearOfStream(Periodic.Track object, Periodic.Track source) {
        return walls.stream().noneMatch(wall -> object.isStreamAcross(wall, source));
    }

    /** Whether it is clear of a whole pattern that moves so far in a period. */
    boolean isClearOf(World ship, long period, long dx, long dy) {
        if (!exists()) {
            return true;
        }
        var simulation = new LifeSimulation();
        Region box = Stream.iterate(ship, phase -> simulation.advance(phase, 1))
                .limit(period)
                .peek(unused -> Cancellation.check())
                .map(World::liveBounds)
                .reduce(Region.EMPTY, Region::union);
        return isClearOf(Periodic.Track.of(box, period, dx, dy));
    }
}
