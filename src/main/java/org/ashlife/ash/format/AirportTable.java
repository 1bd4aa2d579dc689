package org.ashlife.ash.format;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.ash.Airport;
import org.ashlife.ash.Forecast;
import org.ashlife.ash.Schedule;
import org.ashlife.io.Content;
import org.ashlife.io.Csv;

/** The airports in order of arrival, as CSV. */
public final class AirportTable {
    private AirportTable() {}

    public static Content csv(Forecast forecast) {
        Schedule schedule = forecast.scenario().schedule();
        int columns = schedule.start().isPresent() ? 5 : 4;
        Iterable<List<String>> rows = () -> IntStream.of(forecast.airportsByArrival())
                .mapToObj(index -> {
                    Airport airport = forecast.scenario().airports().get(index);
                    int step = forecast.arrivalAt(index);
                    String time = step == Forecast.NEVER
                            ? ""
                            : schedule.time(step).map(Instant::toString).orElse("");
                    return List.of(
                                    Csv.text(airport.name()),
                                    Long.toString(airport.cell().y() + 1),
                                    Long.toString(airport.cell().x() + 1),
                                    forecast.dayText(step),
                                    time)
                            .subList(0, columns);
                })
                .iterator();
        return Csv.of(List.of("name", "row", "column", "day", "time").subList(0, columns), rows);
    }
}
