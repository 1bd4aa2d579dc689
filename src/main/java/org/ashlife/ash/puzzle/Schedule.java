package org.ashlife.ash.puzzle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;

/** How steps map to days and to clock time. Days have at most four decimals. */
public record Schedule(double hoursPerStep, Optional<Instant> start) {
    static final Schedule DAILY = new Schedule(24, Optional.empty());

    public Schedule {
        if (!(hoursPerStep >= 0.01 && hoursPerStep <= 8760)) {
            throw Refusal.of("limit.hours");
        }
    }

    public double day(long step) {
        return Math.round(step * hoursPerStep / 24 * 1e4) / 1e4;
    }

    /** A step's day as files and results have it, in any locale. */
    public String dayText(long step) {
        return BigDecimal.valueOf(day(step)).stripTrailingZeros().toPlainString();
    }

    /** The last step that has begun by this day. */
    public long stepOn(double day) {
        long step = (long) Math.min(1e12, day * 24 / hoursPerStep);
        return day(step + 1) <= day ? step + 1 : step;
    }

    /** The first step that starts on this day or later. */
    public long stepFrom(double day) {
        return day(stepOn(day)) >= day ? stepOn(day) : stepOn(day) + 1;
    }

    public Optional<Instant> time(long step) {
        return start.map(first -> first.plusSeconds(Math.round(step * hoursPerStep * 3600)));
    }

    public static double typedDay(String text) {
        // "1,000" could be either day.
        if (!text.matches("\\d+(\\.\\d*|,\\d\\d?)?|\\.\\d+")) {
            throw Refusal.of("ash.badDay", text);
        }
        return Typed.decimal(text);
    }
}
