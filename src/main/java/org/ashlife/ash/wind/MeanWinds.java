package org.ashlife.ash.wind;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Words;

/** The built-in long-term means. They are no day's weather, and are steady through a run. */
public enum MeanWinds implements Winds {
    /** Between the two months whose middles lie either side of the start. */
    BY_DATE,
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    public static Optional<Winds> of(String code) {
        return Stream.of(values())
                .filter(mean -> mean.code().equalsIgnoreCase(code.strip()))
                .<Winds>map(mean -> mean)
                .findFirst();
    }

    public String code() {
        return this == BY_DATE ? "date" : name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Field at(Instant start, double seconds) {
        if (this != BY_DATE) {
            return MeanField.of(compareTo(JANUARY));
        }
        YearMonth month = YearMonth.from(start.atOffset(ZoneOffset.UTC));
        YearMonth before = start.getEpochSecond() < middle(month) ? month.minusMonths(1) : month;
        double share = (start.getEpochSecond() - middle(before)) / (middle(before.plusMonths(1)) - middle(before));
        return MeanField.of(before.getMonthValue() - 1 + share);
    }

    @Override
    public Words title() {
        return Words.of("winds.mean." + code());
    }

    private static double middle(YearMonth month) {
        return month.atDay(1).atStartOfDay().toEpochSecond(ZoneOffset.UTC) + 43_200.0 * month.lengthOfMonth();
    }
}
