package org.ashlife.world.timeline;

import java.util.List;
import java.util.Optional;

/**
 * All that a view needs to know about a player at one moment.
 *
 * @param before the worlds just before the frame, the latest first, as far as they were asked for and are at hand
 * @param goal the tick being computed; the frame's own when there is nothing to wait for
 * @param length the last tick on the timeline
 */
public record Playhead<S>(
        Run<S> run,
        Frame<S> frame,
        List<S> before,
        long goal,
        long length,
        boolean endKnown,
        Graph graph,
        Optional<Cycle> cycle,
        boolean playing,
        boolean canUndo,
        boolean canRedo) {
    public S world() {
        return frame.world();
    }

    public long tick() {
        return frame.tick();
    }

    /** Whether the run has been edited at a later tick, so that an edit here would drop that. */
    public boolean hasLaterEdits() {
        return run.lastEdit().tick() > tick();
    }

    /** Whether it is on its way to a tick that was asked for. */
    public boolean isSeeking() {
        return !playing && goal != tick();
    }
}
