package org.ashlife.ash.wind;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Bundled;
import org.ashlife.base.Words;

/** The built-in long-term means. They are no day's weather. */
public enum MeanWinds implements Winds {
    JANUARY,
    JULY;

    private static final class Grids {
        static final List<WindGrid> BY_MONTH = NetCdf.months(Bundled.bytes("assets/geo/mean-winds.nc"));
    }

    /** By the middle of each month. */
    public static MeanWinds nearest(Instant time) {
        return Math.abs(time.atZone(ZoneOffset.UTC).getDayOfYear() - 197) <= 91 ? JULY : JANUARY;
    }

    public static Optional<Winds> of(String code) {
        return Stream.of(values())
                .filter(mean -> mean.code().equalsIgnoreCase(code.strip()))
                .<Winds>map(mean -> mean)
                .findFirst();
    }

    public String code() {
        return this == JANUARY ? "january" : "july";
    }

    @Override
    public Field at(Instant start, double seconds) {
        return Grids.BY_MONTH.get(this == JANUARY ? 0 : 1).at(start, seconds);
    }

    @Override
    public Words title() {
        return Words.of("winds." + code());
    }
}
