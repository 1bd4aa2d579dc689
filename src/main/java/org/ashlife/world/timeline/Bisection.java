package org.ashlife.world.timeline;

import java.util.function.LongPredicate;

/** Finds where something starts to hold, given that it then goes on holding. */
public final class Bisection {
    private Bisection() {}

    /** The first tick in the range for which the test holds. It is taken to hold for the latest. */
    public static long firstTick(long earliest, long latest, LongPredicate holds) {
        long low = earliest;
        long high = latest;
        while (low < high) {
            long middle = low + (high - low) / 2;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
