package org.ashlife.life.rule;

import org.ashlife.base.Messages;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Theme;

/**
 * What the cells of a world can be, and what becomes of them. Its {@code toString} is the notation that Golly reads.
 * Where a method is given cells, they are laid out as for {@link Law#next}.
 */
public sealed interface Rule extends Law permits TwoState, Generations, Marked, LargerThanLife, RuleFile {
    int MOST_STATES = 256;

    Neighbourhood neighbourhood();

    /** The whole rule in the user's words. */
    String sentence();

    /** Why a cell does what it does. */
    String explain(byte[] cells, int at, int stride);

    @Override
    default int range() {
        return neighbourhood().range();
    }

    /** Whether a cell of this state counts as a neighbour. */
    default boolean counts(int state) {
        return state == 1;
    }

    /** What Invert makes of a state. */
    default int opposite(int state) {
        return state < 2 ? 1 - state : state;
    }

    default int neighbours(byte[] cells, int at, int stride) {
        int count = 0;
        for (int dy = -range(); dy <= range(); dy++) {
            for (int dx = neighbourhood().first(dy), last = neighbourhood().last(dy); dx <= last; dx++) {
                count += counts(cells[at + dy * stride + dx] & 0xff) ? 1 : 0;
            }
        }
        return count - (counts(cells[at] & 0xff) ? 1 : 0);
    }

    default String stateName(int state) {
        return Messages.get(state == 0 ? "state.dead" : state == 1 ? "state.alive" : "state.dying", state - 1);
    }

    /** For any state but 0. */
    default int colour(int state, Theme theme) {
        return Colours.decaying(state, states(), theme);
    }

    /** Refuses a world that it cannot run on. */
    default void check(Topology world) {}

    default boolean isLife() {
        return false;
    }
}
