package org.ashlife.world.timeline;

/** Learns how many steps make a slice of work that is short enough for the picture to keep moving. */
final class Pace {
    private static final long SLICE = 10_000_000;
    private static final long LEAP = 200_000_000;

    private long steps = 1;
    private long changed;

    long steps() {
        return steps;
    }

    /** The steps of the next slice. The last {@code singly} before the goal are taken one by one, to be looked back at. */
    long whilePlaying(long distance, int singly, boolean leaps) {
        return distance <= singly ? 1 : leaps ? distance : Math.min(distance, steps);
    }

    /** Halving the last stretch leaves checkpoints 1, 2, 4, … steps back, so stepping back is instant. */
    long whileSeeking(long distance, int singly, boolean leaps) {
        long far = distance - singly;
        return far <= 0 ? 1 : Math.min(steps, leaps ? far : (far + 1) / 2);
    }

    void reset() {
        steps = 1;
    }

    /**
     * Takes the cost of a slice into account. Where leaps are cheap, a longer one may cost no more than a short
     * one, so the stride keeps growing unless a leap is slow.
     *
     * @param hurry whether nobody is watching the frames on the way
     */
    void learn(long stepsTaken, long started, long finished, boolean leaps, boolean hurry) {
        long took = finished - started;
        boolean grow = leaps ? hurry || (took < LEAP && finished - changed > LEAP) : took < SLICE;
        if (grow && stepsTaken >= steps) {
            steps = Math.min(2 * steps, 1L << 60);
            changed = finished;
        } else if (took > 3 * (leaps ? LEAP : SLICE) && !(leaps && hurry)) {
            steps = Math.max(1, Math.min(steps, Long.highestOneBit(stepsTaken)) / 2);
        }
    }
}
