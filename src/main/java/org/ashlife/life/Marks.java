package org.ashlife.life;

import org.ashlife.life.rule.Marked;

/** History's marks as an aid to drawing. */
public final class Marks {
    private Marks() {}

    public static World removed(World world) {
        return world.rule().hasMarks() ? world.withRule(world.rule().withoutMarks()) : world;
    }

    /** The world with no marks, if its live cells then do the same. Only a boundary changes what they do. */
    public static World removedIfIdle(World world) {
        return world.rule().hasMarks() && !world.cells().byState().containsKey(Marked.BOUNDARY)
                ? removed(world)
                : world;
    }

    /** Keeps only life and the boundary. */
    public static int essential(int state) {
        return state == Marked.BOUNDARY ? state : state % 2;
    }

    /** The envelope is the trail that live cells have left. Marks that were drawn stay. */
    public static World withoutEnvelope(World world) {
        return world.rule().hasMarks()
                ? world.withRule(world.rule(), state -> Marked.isTrail(state) ? 0 : state)
                : world;
    }
}
