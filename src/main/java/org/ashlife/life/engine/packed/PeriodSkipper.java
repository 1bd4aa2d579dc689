package org.ashlife.life.engine.packed;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.ashlife.world.Bits;

/**
 * Spots that a board repeats, so that whole periods can be skipped. It is Brent's method with a wide marker:
 * the board is seen only once a pass, so the marker is the hashes of a pass's worth of consecutive generations,
 * one of which must come round within a period. The marker moves on after twice as long each time.
 */
final class PeriodSkipper {
    private static final long WORTH_LOOKING = 2048;

    private final BiFunction<long[][][], Integer, long[][][]> advance;
    private final Map<Long, Integer> offsets = new HashMap<>();
    private long[][][] marker = {};
    private long sinceMarker;
    private long patience = 32 * Stepper.PASS;

    /** {@code advance} gives a board so many generations later. */
    PeriodSkipper(BiFunction<long[][][], Integer, long[][][]> advance) {
        this.advance = advance;
    }

    /** Takes the board after a pass, and gives the generations still to run without any whole periods. */
    long shorten(long[][][] layers, long left) {
        if (left < WORTH_LOOKING) {
            return left;
        }
        sinceMarker += Stepper.PASS;
        Integer offset = offsets.isEmpty() ? null : offsets.get(hash(layers));
        if (offset != null && Arrays.deepEquals(advance.apply(marker, offset), layers)) {
            return left % (sinceMarker - offset);
        }
        if (sinceMarker >= patience) {
            marker = layers;
            sinceMarker = 0;
            patience *= 2;
            offsets.clear();
            long[][][] next = layers;
            for (int i = 0; i < Stepper.PASS; i++) {
                offsets.put(hash(next), i);
                next = advance.apply(next, 1);
            }
        }
        return left;
    }

    private static long hash(long[][][] layers) {
        long hash = 0;
        for (long[][] rows : layers) {
            hash = 31 * hash + Bits.hash(rows);
        }
        return hash;
    }
}
