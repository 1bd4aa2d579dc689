package org.ashlife.world.timeline;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** So many steps at a time, so many nanoseconds apart. A stride of 0 is as many as the machine can do. */
public record Speed(long stride, long interval) {
    private static final long SECOND = 1_000_000_000;
    private static final long FRAME = SECOND / 60;

    public static final Speed FASTEST = new Speed(0, 0);

    /** Every speed that the control offers, slowest first. */
    public static List<Speed> all(boolean withLeaps) {
        Stream<Speed> steady = DoubleStream.of(0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 240, 480, 960)
                .mapToObj(Speed::perSecond);
        Stream<Speed> leaps = IntStream.of(6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48)
                .filter(power -> withLeaps)
                .mapToObj(power -> new Speed(1L << power, FRAME));
        return Stream.concat(Stream.concat(steady, leaps), Stream.of(FASTEST)).toList();
    }

    public static Speed perSecond(double steps) {
        return steps <= 60 ? new Speed(1, (long) (SECOND / steps)) : new Speed((long) (steps / 60), FRAME);
    }

    /** With so many ticks to a step. A leap is rounded up to whole steps. */
    public Speed inStepsOf(long ticks) {
        return new Speed((isSteady() ? stride : (stride + ticks - 1) / ticks) * ticks, interval);
    }

    public double stepsPerSecond() {
        return (double) stride * SECOND / interval;
    }

    /** Whether it is so many steps a second, rather than leaps or as fast as possible. */
    public boolean isSteady() {
        return stride > 0 && stride < 64;
    }
}
