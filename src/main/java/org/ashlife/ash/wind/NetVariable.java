package org.ashlife.ash.wind;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import java.lang.reflect.Array;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;

/** One variable of a NetCDF-4 file, with what its attributes say about its numbers. */
record NetVariable(Dataset data) {
    private static final Pattern SINCE = Pattern.compile(
            "(?i)(second|minute|hour|day)s? since (\\d{1,4})-(\\d\\d?)-(\\d\\d?)(?:[ T](\\d\\d?)(?::(\\d\\d?))?(?::(\\d\\d?)(?:\\.0*)?)?)? *(?:Z|UTC|\\+00:?00)?");
    /** Nothing that the wind does comes near it, and every mark for a gap goes beyond. */
    private static final double ABSURD = 1e30;

    static Optional<NetVariable> find(HdfFile file, List<String> names) {
        return names.stream()
                .map(file.getChildren()::get)
                .filter(Dataset.class::isInstance)
                .map(node -> new NetVariable((Dataset) node))
                .findFirst();
    }

    String text(String attribute) {
        Object value = value(attribute);
        return value == null ? "" : String.valueOf(value).strip();
    }

    /** Whether these are its dimensions, in this order, as far as the file says. */
    boolean liesAlong(List<NetVariable> axes) {
        Attribute dimensions = data.getAttribute("DIMENSION_LIST");
        double[] addresses = axes.stream()
                .mapToDouble(axis -> (double) axis.data.getAddress())
                .toArray();
        return dimensions == null || Arrays.equals(flat(dimensions.getData()).toArray(), addresses);
    }

    /** All of a small variable, scaled. */
    double[] values() {
        return part(data.isScalar() ? data.getData() : data.getDataFlat()).toArray();
    }

    /** A block of a large one, scaled, with NaN for each gap. */
    DoubleStream values(long[] from, int[] size) {
        return part(Arrays.equals(size, data.getDimensions()) ? data.getData() : data.getData(from, size));
    }

    /** Its values as seconds since 1970. */
    double[] times() {
        Matcher units = SINCE.matcher(text("units"));
        if (!units.matches() || !text("calendar").matches("(?i)|standard|(proleptic_)?gregorian")) {
            throw Refusal.of("netcdf.time", (text("units") + " " + text("calendar")).strip());
        }
        int[] parts = IntStream.rangeClosed(2, 7)
                .map(i -> units.group(i) == null ? 0 : Integer.parseInt(units.group(i)))
                .toArray();
        // Older files count from the year 1, in the Julian calendar of that time.
        var calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
        if (text("calendar").startsWith("proleptic")) {
            calendar.setGregorianChange(Date.from(Instant.ofEpochMilli(Long.MIN_VALUE)));
        }
        calendar.clear();
        calendar.set(parts[0], parts[1] - 1, parts[2], parts[3], parts[4], parts[5]);
        double origin = calendar.getTimeInMillis() / 1000.0;
        int unit = switch (units.group(1).toLowerCase(Locale.ROOT)) {
            case "second" -> 1;
            case "minute" -> 60;
            case "hour" -> 3600;
            default -> 86_400;
        };
        return DoubleStream.of(values())
                .map(value -> Math.rint(origin + value * unit))
                .toArray();
    }

    /** Its pressures as km above sea level, in the International Standard Atmosphere. */
    double[] heights() {
        // The numbered levels of a weather model have no unit, and go up to 137.
        if (text("units").isEmpty()
                ? DoubleStream.of(values()).allMatch(level -> level < 150)
                : !text("units").matches("(?i)h?pa|mb(ar)?|millibars?")) {
            throw Refusal.of("netcdf.levels", text("units"));
        }
        double toHectopascals = text("units").equalsIgnoreCase("pa") ? 0.01 : 1;
        return DoubleStream.of(values())
                .map(pressure -> Level.heightOf(pressure * toHectopascals))
                .toArray();
    }

    private DoubleStream part(Object raw) {
        double scale = number("scale_factor", 1);
        double offset = number("add_offset", 0);
        double fill = number("_FillValue", Double.NaN);
        double missing = number("missing_value", Double.NaN);
        return flat(raw)
                .map(value -> value == fill || value == missing || Math.abs(value) > ABSURD
                        ? Double.NaN
                        : value * scale + offset);
    }

    private static DoubleStream flat(Object raw) {
        if (raw instanceof Object[] rows) {
            return Stream.of(rows).flatMapToDouble(NetVariable::flat);
        }
        if (raw instanceof float[] floats) {
            return IntStream.range(0, floats.length).mapToDouble(i -> floats[i]);
        }
        if (raw instanceof short[] shorts) {
            return IntStream.range(0, shorts.length).mapToDouble(i -> shorts[i]);
        }
        return raw instanceof Number number
                ? DoubleStream.of(number.doubleValue())
                : IntStream.range(0, Array.getLength(raw)).mapToDouble(i -> Array.getDouble(raw, i));
    }

    private double number(String attribute, double otherwise) {
        return value(attribute) instanceof Number number ? number.doubleValue() : otherwise;
    }

    private @Nullable Object value(String name) {
        Attribute attribute = data.getAttribute(name);
        Object value = attribute == null || attribute.isEmpty() ? null : attribute.getData();
        return value != null && value.getClass().isArray() ? Array.get(value, 0) : value;
    }
}
