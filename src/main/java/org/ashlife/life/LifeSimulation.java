package org.ashlife.life;

import java.util.HashMap;
import java.util.Map;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.tree.PlaneEngine;
import org.ashlife.life.engine.tree.Quadtree;
import org.ashlife.world.timeline.Simulation;

/** Life on a timeline. It keeps the plane's engine from one step to the next. */
public final class LifeSimulation implements Simulation<World> {
    private static final long FRAME_IN_SHARED_STORE = 256;

    /** One for each law that takes its turn. */
    private final Map<Law, PlaneEngine> engines = new HashMap<>();

    private Topology topology = Topology.PLANE;

    @Override
    public World advance(World from, long steps) {
        if (!(from instanceof Plane plane)) {
            return from.advance(steps);
        }
        Law law = plane.law();
        if (!topology.equals(plane.topology()) || !(engines.containsKey(law) || engines.containsKey(law.following()))) {
            engines.clear();
            topology = plane.topology();
        }
        try {
            PlaneEngine engine = engines.computeIfAbsent(law, unused -> new PlaneEngine(law, topology));
            return plane.after(steps, engine.advance(plane.cells(), steps, left -> {}));
        } catch (OutOfMemoryError full) {
            engines.clear();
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
        return world instanceof Plane plane && owns(plane)
                ? FRAME_IN_SHARED_STORE
                : world.cells().bytes();
    }

    @Override
    public boolean leaps(World world) {
        return world instanceof Plane && engines.values().stream().noneMatch(PlaneEngine::isPacking);
    }

    @Override
    public World compact(World world) {
        return world instanceof Plane plane && holdsWorkingMemory(plane)
                ? plane.after(0, plane.cells().map(Quadtree::compact))
                : world;
    }

    @Override
    public boolean isStale(World world) {
        return world instanceof Plane plane && holdsWorkingMemory(plane) && !owns(plane);
    }

    private boolean owns(Plane plane) {
        return engines.values().stream()
                .anyMatch(engine -> engine.owns(plane.cells().layer(0)));
    }

    private static boolean holdsWorkingMemory(Plane plane) {
        return plane.cells().layers().stream().anyMatch(layer -> layer.store().holdsResults());
    }
}
