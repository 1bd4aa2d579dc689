package org.ashlife.life.census;

import java.util.HexFormat;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ashlife.life.SoupSymmetry;
import org.ashlife.life.engine.packed.Mosaic;

/** How the population of a cluster changes when it runs alone. */
final class Gains {
    private static final int LONGEST_PERIOD = 4100;

    private final Mosaic alone;
    private final Runnable check;
    private final long[] populations = new long[3 * LONGEST_PERIOD];
    private int known;

    /** {@code check} is called at each generation, and may give up by throwing. */
    Gains(Mosaic alone, Runnable check) {
        this.alone = alone;
        this.check = check;
    }

    /** Whether it reaches the same highest population in two long stretches, as anything that repeats does. */
    boolean areNone() {
        return highest(0) == highest(Settling.LONGEST_PERIOD);
    }

    private long highest(int from) {
        return IntStream.range(from, from + Settling.LONGEST_PERIOD)
                .mapToLong(this::population)
                .max()
                .orElseThrow();
    }

    /**
     * Catagolue's code, if it gains the same in each period: {@code yl}, that period, the period of what it leaves, its gains
     * in that time summed over a period, and a hash of their squares and cubes.
     */
    Optional<String> pufferCode() {
        return shortest(lag -> repeat(lag, lag))
                .flatMap(period -> shortest(lag -> repeat(period, lag)).flatMap(trail -> code(period, trail)));
    }

    private static Optional<Integer> shortest(IntPredicate fits) {
        return IntStream.range(1, LONGEST_PERIOD).filter(fits).boxed().findFirst();
    }

    private boolean repeat(int period, int lag) {
        return IntStream.range(0, LONGEST_PERIOD).allMatch(at -> gain(at, period) == gain(at + lag, period));
    }

    private long gain(int from, int generations) {
        return population(from + generations) - population(from);
    }

    private long population(int generation) {
        while (known <= generation) {
            check.run();
            alone.pass(1);
            populations[known++] = alone.tiles().population();
        }
        return populations[generation];
    }

    private Optional<String> code(int period, int trail) {
        int[] moments = new int[3];
        for (int at = 0; at < period; at++) {
            int gain = (int) gain(at, trail);
            moments[0] += gain;
            moments[1] += gain * gain;
            moments[2] += gain * gain * gain;
        }
        String hash = HexFormat.of().formatHex(SoupSymmetry.digest("MD5", moments[1] + "#" + moments[2]));
        return moments[0] > 0
                ? Optional.of("yl" + period + "_" + trail + "_" + moments[0] + "_" + hash)
                : Optional.empty();
    }
}
