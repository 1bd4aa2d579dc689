package org.ashlife.ash.wind;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;

/** A sounding as the University of Wyoming's CSV, in which each row has the balloon's own time and place. */
final class WyomingTable {
    /** A balloon bursts sooner, so a later row is another's. */
    private static final int FLIGHT_SECONDS = 3 * 3600;

    /** Its time is in seconds since 1970. Of its positions only the first is the station's. */
    record Flight(double time, List<Position> positions, List<Level> levels) {}

    private WyomingTable() {}

    static boolean isOne(Source source) {
        return source.headLines()
                .limit(100)
                .map(line -> line.toLowerCase(Locale.ROOT))
                .anyMatch(line -> line.contains("geopotential")
                        && line.contains("time")
                        && line.contains("latitude")
                        && line.contains("longitude"));
    }

    static List<Flight> read(Source source) {
        ProfileTable table = ProfileTable.find(source).orElseThrow(() -> source.refusal("winds.unknown"));
        int time = table.column(name -> name.startsWith("time"));
        int latitude = table.column(name -> name.startsWith("latitude"));
        int longitude = table.column(name -> name.startsWith("longitude"));
        if (time < 0 || latitude < 0 || longitude < 0) {
            throw source.refusal("winds.unknown");
        }
        List<Flight> flights = new ArrayList<>();
        table.forEachLevel((row, level) -> {
            double seconds = (double) Typed.time(row.get(time)).getEpochSecond();
            if (flights.isEmpty() || Math.abs(seconds - flights.get(flights.size() - 1).time) > FLIGHT_SECONDS) {
                flights.add(new Flight(seconds, new ArrayList<>(), new ArrayList<>()));
            }
            Flight flight = flights.get(flights.size() - 1);
            flight.levels.add(level);
            position(row.get(latitude), row.get(longitude)).ifPresent(flight.positions::add);
        });
        return flights;
    }

    /** An unknown one is written as -99.99. */
    private static Optional<Position> position(String latitude, String longitude) {
        return latitude.isEmpty()
                        || longitude.isEmpty()
                        || Typed.decimal(latitude) == -99.99
                        || Typed.decimal(longitude) == -99.99
                ? Optional.empty()
                : Optional.of(new Position(Typed.decimal(latitude), Typed.decimal(longitude)));
    }
}
