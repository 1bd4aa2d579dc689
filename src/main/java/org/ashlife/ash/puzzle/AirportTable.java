package org.ashlife.ash.puzzle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ashlife.base.Table;
import org.ashlife.world.Cell;

/** The airports in order of arrival. */
public final class AirportTable {
    private AirportTable() {}

    public static Table of(Forecast forecast) {
        int columns = forecast.scenario().schedule().start().isPresent() ? 5 : 4;
        Iterable<List<Object>> rows = () -> IntStream.of(forecast.airportsByArrival())
                .mapToObj(index -> row(forecast, index).subList(0, columns))
                .iterator();
        return new Table(List.of("name", "row", "column", "day", "time").subList(0, columns), rows);
    }

    private static List<Object> row(Forecast forecast, int index) {
        Airport airport = forecast.scenario().airports().get(index);
        int step = forecast.arrivalAt(index);
        boolean reached = step != Forecast.NEVER;
        Object day = reached ? new BigDecimal(forecast.dayText(step)) : forecast.dayText(step);
        Optional<Instant> time = reached ? forecast.scenario().schedule().time(step) : Optional.empty();
        Cell cell = airport.cell();
        return List.of(
                airport.name(),
                cell.y() + 1,
                cell.x() + 1,
                day,
                time.map(Instant::toString).orElse(""));
    }
}
