package org.ashlife.ui.services;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;

/**
 * How ticks are shown and typed: as generations, days or hours.
 *
 * @param key the key of the unit's name
 * @param origin what tick 0 is called
 */
public record TickFormat(String key, long origin, double unitsATick) {
    private static final Pattern POWER = Pattern.compile("(\\d{1,2})\\^(\\d{1,2})|(\\d{1,18})[eE](\\d{1,2})");

    public static final String HOURS = "clock.hour";

    public boolean isInHours() {
        return key.equals(HOURS);
    }

    public String text(long tick) {
        if (isInHours()) {
            long minutes = Math.round(tick * unitsATick * 60);
            return String.format(Locale.ROOT, "%d:%02d", minutes / 60, minutes % 60);
        }
        // With parts of a day, a thousands separator would be read back as a decimal one.
        return unitsATick == 1 ? Messages.number(origin + tick) : Typed.text(Double.parseDouble(plainText(tick)));
    }

    /** A length of time, in the unit that ticks are shown in. */
    public String spanText(long ticks) {
        return new TickFormat(key, 0, unitsATick).text(ticks);
    }

    /** The ticks in a typed length of time. */
    public long span(String typed) {
        return new TickFormat(key, 0, unitsATick).tick(typed);
    }

    /** At least so many ticks, and whole hours where those are the unit. */
    public long rounded(long ticks) {
        return isInHours() ? Math.round(Math.ceil(ticks * unitsATick - 1e-9) / unitsATick) : ticks;
    }

    /** The same in every locale, for files. */
    public String plainText(long tick) {
        return unitsATick == 1
                ? Long.toString(origin + tick)
                : BigDecimal.valueOf(Math.round(tick * unitsATick * 1e4), 4)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** The tick with its unit: "Generation 12". */
    public String caption(long tick) {
        return Messages.get(key) + " " + text(tick);
    }

    /** Reads 1500, 1,500, 1.500, 2^20 or 1e15; or 2.75 and 2,75 where a tick is part of a day; or 9:30 for hours. */
    public long tick(String typed) {
        String text = typed.replaceAll("\\h", "");
        Matcher clock = Pattern.compile("(\\d{1,6})[:h]([0-5]\\d)?").matcher(text);
        if (isInHours() && clock.matches()) {
            int minutes = clock.group(2) == null ? 0 : Integer.parseInt(clock.group(2));
            return Math.round((Integer.parseInt(clock.group(1)) + minutes / 60.0) / unitsATick);
        }
        if (unitsATick != 1 && text.matches("\\d+([.,]\\d+)?")) {
            return (long) ((Double.parseDouble(text.replace(',', '.')) + 5e-5) / unitsATick);
        }
        Matcher power = POWER.matcher(text);
        BigInteger value;
        if (power.matches()) {
            value = power.group(1) != null
                    ? new BigInteger(power.group(1)).pow(Integer.parseInt(power.group(2)))
                    : new BigDecimal(text).toBigInteger();
        } else {
            value = BigInteger.valueOf(Typed.wholeNumber(typed));
        }
        if (value.compareTo(BigInteger.valueOf(origin)) < 0) {
            throw Refusal.of("clock.tooEarly", text(0));
        }
        long capped = value.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        return Limits.checkGenerations(capped) - origin;
    }
}
