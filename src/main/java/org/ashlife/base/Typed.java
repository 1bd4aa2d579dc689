package org.ashlife.base;

import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** Numbers and times as people type them, in English or Portuguese. */
public final class Typed {
    private static final String WHOLE = "\\d+|\\d{1,3}([.,\\h]\\d{3})+";

    private Typed() {}

    /** A number of generations or steps, in digits alone. */
    public static long count(String text) {
        if (!text.strip().matches("\\+?\\d+")) {
            throw Refusal.of("error.notCount", text);
        }
        return Limits.checkGenerations(Limits.parse(text.strip()));
    }

    /** A number as people type it: 1500, 1,500, 1.500 or 1 500. */
    public static long wholeNumber(String typed) {
        String text = typed.strip();
        if (!text.matches(WHOLE)) {
            throw Refusal.of("form.notWhole", text);
        }
        return Limits.parse(text.replaceAll("\\D", ""));
    }

    /** As {@link #wholeNumber}, but it may have a sign. */
    public static long signedNumber(String typed) {
        String text = typed.strip();
        String digits = text.replaceFirst("^[-−+]", "");
        if (!digits.matches(WHOLE)) {
            throw Refusal.of("form.notSigned", text);
        }
        return (text.matches("[-−].*") ? -1 : 1) * wholeNumber(digits);
    }

    /** A number with a decimal point or a decimal comma. */
    public static double decimal(String typed) {
        String text = typed.strip().replace(',', '.').replace('−', '-');
        if (!text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d\\d?)?")) {
            throw Refusal.of("form.notNumber", typed.strip());
        }
        return Double.parseDouble(text);
    }

    /** The reverse of {@link #decimal}. */
    public static String text(double value) {
        return BigDecimal.valueOf(value)
                .stripTrailingZeros()
                .toPlainString()
                .replace(
                        '.',
                        DecimalFormatSymbols.getInstance(Messages.language()).getDecimalSeparator());
    }

    /** Reads an ISO 8601 date or time, with a T or a space. Without an offset it is UTC. */
    public static Instant time(String text) {
        String time = text.strip()
                .replace(' ', 'T')
                .replaceFirst("^\\d{4}-\\d\\d-\\d\\d$", "$0T00:00")
                .replaceFirst("(T.*[-+]\\d\\d)(\\d\\d)$", "$1:$2");
        try {
            return OffsetDateTime.parse(time.matches(".*T.*[-+Zz].*") ? time : time + "Z")
                    .toInstant();
        } catch (DateTimeParseException notTime) {
            throw Refusal.of("scenario.notTime", text);
        }
    }

    /** The reverse of {@link #time}, to the minute. */
    public static String text(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .withZone(ZoneOffset.UTC)
                .format(time);
    }
}
