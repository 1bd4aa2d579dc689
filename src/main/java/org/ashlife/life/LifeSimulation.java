package org.ashlife.life;

import java.util.HashMap;
import java.util.Map;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Stepper;
import org.ashlife.life.engine.tree.Chooser;
import org.ashlife.world.timeline.Simulation;

/** Life on a timeline. It keeps the engines from one step to the next. */
public final class LifeSimulation implements Simulation<World> {
    private static final long FRAME_IN_SHARED_STORE = 256;

    /** One for each law that takes its turn. */
    private final Map<Law, Chooser> choosers = new HashMap<>();

    private final Stepper stepper = new Stepper();
    private Topology topology = Topology.PLANE;

    @Override
    public World advance(World from, long steps) {
        return advance(from, steps, 0);
    }

    @Override
    public World advance(World from, long steps, long more) {
        if (!(from instanceof Plane plane)) {
            return ((Board) from).advance(steps, stepper, left -> {});
        }
        Law law = plane.law();
        if (!topology.equals(plane.topology())
                || !(choosers.containsKey(law) || choosers.containsKey(law.following()))) {
            choosers.clear();
            topology = plane.topology();
        }
        try {
            Chooser chooser = choosers.computeIfAbsent(law, unused -> new Chooser(law, topology));
            return plane.after(steps, chooser.advance(plane.cells(), steps, more, left -> {}));
        } catch (OutOfMemoryError full) {
            choosers.clear();
            throw full;
        }
    }

    @Override
    public double measure(World world) {
        // The bounds and the occupied cells are worked out here so that the window finds them ready.
        return world.content().isEmpty() || world.cells().occupied().isEmpty()
                ? 0
                : world.population().doubleValue();
    }

    @Override
    public long bytes(World world) {
        return owns(world) ? FRAME_IN_SHARED_STORE : world.cells().bytes();
    }

    @Override
    public boolean leaps(World world) {
        return !world.isFinite() && choosers.values().stream().allMatch(Chooser::isLeaping);
    }

    @Override
    public World compact(World world) {
        return world.compact();
    }

    @Override
    public boolean isStale(World world) {
        return world.holdsWorkingMemory() && !owns(world);
    }

    private boolean owns(World world) {
        return world instanceof Plane plane
                && choosers.values().stream()
                        .anyMatch(chooser -> chooser.owns(plane.cells().layer(0)));
    }
}
