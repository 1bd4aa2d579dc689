package org.ashlife.ash.wind;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/** The reasons that several kinds of winds share for not describing a run. */
final class Unfit {
    private static final int TWO_DAYS = 2 * 86_400;

    private Unfit() {}

    static Optional<Words> tooLow(double highestKm, double topKm) {
        return highestKm < topKm / 2
                ? Optional.of(Words.of("winds.tooLow", Math.round(1000 * highestKm), topKm))
                : Optional.empty();
    }

    /** The times are in seconds since 1970. */
    static Optional<Words> otherDays(DoubleStream times, Instant start, double hours) {
        double from = (double) start.getEpochSecond();
        ToDoubleFunction<Double> apart = time -> Math.max(from - time, time - from - 3600 * hours);
        return times.boxed()
                .min(Comparator.comparingDouble(apart))
                .filter(nearest -> apart.applyAsDouble(nearest) > TWO_DAYS)
                .map(nearest -> Words.of(
                        "winds.otherDays", Typed.text(Instant.ofEpochSecond(nearest.longValue())), Typed.text(start)));
    }
}
