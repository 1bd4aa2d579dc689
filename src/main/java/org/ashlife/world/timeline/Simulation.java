package org.ashlife.world.timeline;

import java.util.OptionalLong;

/** How one kind of world moves through time. Worlds are immutable values; one thread calls these methods. */
public interface Simulation<S> {
    /** The world so many steps later. It stops with a {@link CancellationException} when interrupted. */
    S advance(S from, long steps);

    /** The same, on the way to a tick that is so many {@code more} steps on. */
    default S advance(S from, long steps, long more) {
        return advance(from, steps);
    }

    /** The height of the timeline's graph. */
    double measure(S world);

    /** Roughly what it costs to hold on to this world. One that shares all that it has costs only a reference. */
    default long bytes(S world) {
        return 32;
    }

    /** The last step, if that is known from the start. Only a run without one is watched for a cycle. */
    default OptionalLong end(S start) {
        return OptionalLong.empty();
    }

    /** Whether steps after the last may be gone to, because an edit made there may move the end. */
    default boolean goesOnAfterEnd() {
        return false;
    }

    /** Whether any step costs next to nothing from any other, so that there is no need to approach it. */
    default boolean seeksFreely() {
        return false;
    }

    /** Whether an edit changes the start of the run, wherever the playhead is. */
    default boolean editsStart() {
        return false;
    }

    /** Whether one long advance costs far less than its steps taken singly. */
    default boolean leaps(S world) {
        return false;
    }

    /** An equal world that holds no working memory, to be kept for long. */
    default S compact(S world) {
        return world;
    }

    /** Whether this world holds working memory that the simulation has left behind. */
    default boolean isStale(S world) {
        return false;
    }
}
