package org.ashlife.ash.plume;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Table;

/** The tables of eruptions and advisories. */
public final class Tables {
    private static final List<String> VISIT = List.of("code", "name", "latitude", "longitude", "arrives", "clears");

    private Tables() {}

    public static Table ofVisits(List<Visit> visits) {
        return new Table(
                VISIT,
                visits.stream()
                        .map(visit ->
                                fields(visit.airport(), Optional.of(visit)).toList())
                        .toList());
    }

    /** The window's table, with clock times and the change from the baseline. */
    public static Table ofRows(Eruption eruption, List<AirportRow> rows) {
        return new Table(
                Stream.concat(
                                VISIT.stream(),
                                Stream.of("hours_under_ash", "arrives_utc", "clears_utc", "baseline_arrives", "change"))
                        .toList(),
                rows.stream()
                        .map(row -> Stream.concat(
                                        fields(row.airport(), row.visit()),
                                        Stream.of(
                                                row.visit()
                                                        .map(visit -> hours(visit.lasts()))
                                                        .orElse(""),
                                                time(eruption, row.arrives()),
                                                time(eruption, row.clears()),
                                                hours(row.baseline()),
                                                Double.isInfinite(row.change())
                                                        ? row.change() > 0 ? "spared" : "reached"
                                                        : hours(row.change())))
                                .toList())
                        .toList());
    }

    /** A row for each whole hour. */
    public static Table of(Track track) {
        return new Table(
                List.of("hour", "latitude", "longitude"),
                IntStream.iterate(0, tick -> tick < track.points().size(), tick -> tick + Eruption.TICKS_AN_HOUR)
                        .mapToObj(tick -> List.of(
                                tick / Eruption.TICKS_AN_HOUR,
                                Table.number(track.points().get(tick).latitude(), 4),
                                Table.number(track.points().get(tick).longitude(), 4)))
                        .toList());
    }

    /** A row for each airport under each layer. */
    public static Table of(Advisory advisory) {
        return new Table(
                List.of("time", "code", "name", "base", "top"),
                advisory.moments().stream()
                        .flatMap(moment -> moment.layers().stream()
                                .flatMap(layer -> layer.beneath(WorldAirports.ALL).stream()
                                        .map(site -> List.of(
                                                moment.when().toString(),
                                                site.code(),
                                                site.name(),
                                                layer.base(),
                                                layer.top()))))
                        .toList());
    }

    private static Stream<Object> fields(Site airport, Optional<Visit> visit) {
        return Stream.of(
                airport.code(),
                airport.name(),
                Table.number(airport.position().latitude(), 4),
                Table.number(airport.position().longitude(), 4),
                visit.map(found -> hours(found.arrives())).orElse(""),
                visit.map(found -> hours(found.clears().orElse(Double.NaN))).orElse(""));
    }

    private static Object hours(double hours) {
        return Double.isFinite(hours) ? Table.number(hours, 2) : "";
    }

    private static String time(Eruption eruption, double hour) {
        return Double.isFinite(hour)
                ? eruption.timeAt(Math.rint(hour * 60) / 60).toString()
                : "";
    }
}
