package org.ashlife.ash.puzzle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Table;

/** The airports in order of arrival. */
public final class AirportTable {
    private AirportTable() {}

    public static Table of(Forecast forecast) {
        Schedule schedule = forecast.scenario().schedule();
        int columns = schedule.start().isPresent() ? 5 : 4;
        Iterable<List<Object>> rows = () -> IntStream.of(forecast.airportsByArrival())
                .mapToObj(index -> {
                    Airport airport = forecast.scenario().airports().get(index);
                    int step = forecast.arrivalAt(index);
                    String time = step == Forecast.NEVER
                            ? ""
                            : schedule.time(step).map(Instant::toString).orElse("");
                    return List.<Object>of(
                                    airport.name(),
                                    airport.cell().y() + 1,
                                    airport.cell().x() + 1,
                                    step == Forecast.NEVER
                                            ? forecast.dayText(step)
                                            : new BigDecimal(forecast.dayText(step)),
                                    time)
                            .subList(0, columns);
                })
                .iterator();
        return new Table(List.of("name", "row", "column", "day", "time").subList(0, columns), rows);
    }
}
