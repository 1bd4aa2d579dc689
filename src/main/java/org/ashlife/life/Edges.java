package org.ashlife.life;

import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Topology;

/** What lies beyond a world's cells, in everyday terms. A {@link Topology} has the details. */
public enum Edges {
    WALLED,
    WRAPPED,
    UNBOUNDED;

    public static Edges of(Topology topology) {
        return !topology.isFinite() ? UNBOUNDED : topology.kind() == Topology.Kind.WALLED ? WALLED : WRAPPED;
    }

    /** For the exercises, which know walls and a plain torus. */
    public static Edges plain(Topology topology) {
        if (topology.isTwisted() || !topology.isFinite()) {
            throw Refusal.of("edges.plainOnly");
        }
        return of(topology);
    }
}
