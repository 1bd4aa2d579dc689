package org.ashlife.life.engine.tree;

import org.ashlife.life.engine.Law;

/** The bottom of the {@link Recursion}, which is all that depends on the rule. Each thread has its own. */
interface Leaves {
    static Leaves of(Law law) {
        return law.isTwoStateOnNine() ? new CircuitLeaves(law) : new StateLeaves(law);
    }

    /** A leaf is 2<sup>level</sup> cells a side. */
    static int level(Law law) {
        return law.isTwoStateOnNine() ? NodeStore.LEAF_LEVEL : NodeStore.STATE_LEAF_LEVEL;
    }

    /** The middle half of a square of 4 × 4 leaves, after no more generations than a leaf's side. */
    int step(NodeWriter writer, int node, int generations);
}
