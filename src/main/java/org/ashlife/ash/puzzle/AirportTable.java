package org.ashlife.ash.puzzle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ashlife.base.Table;

/** The airports in order of arrival. */
public final class AirportTable {
    private AirportTable() {}

    /** Gives the cell that compares an airport with a baseline. */
    public interface Change {
        /** A day of infinity is never. */
        Object of(Airport airport, double day);
    }

    public static Table of(Forecast forecast) {
        return of(forecast, Optional.empty());
    }

    /** The time, the code and the change have columns only where there are any. */
    public static Table of(Forecast forecast, Optional<Change> change) {
        Airports airports = forecast.scenario().airports();
        Schedule schedule = forecast.scenario().schedule();
        Map<String, IntFunction<Object>> columns = new LinkedHashMap<>();
        columns.put("name", index -> airports.get(index).name());
        columns.put("row", index -> airports.y(index) + 1);
        columns.put("column", index -> airports.x(index) + 1);
        IntPredicate reached = index -> forecast.arrivalAt(index) != Forecast.NEVER;
        columns.put("day", index -> {
            String day = forecast.dayText(forecast.arrivalAt(index));
            return reached.test(index) ? new BigDecimal(day) : day;
        });
        if (schedule.start().isPresent()) {
            columns.put(
                    "time",
                    index -> reached.test(index)
                            ? schedule.time(forecast.arrivalAt(index))
                                    .map(Instant::toString)
                                    .orElse("")
                            : "");
        }
        if (IntStream.range(0, airports.size())
                .anyMatch(index -> !airports.get(index).code().isEmpty())) {
            columns.put("code", index -> airports.get(index).code());
        }
        change.ifPresent(since -> columns.put(
                "change",
                index -> since.of(
                        airports.get(index),
                        reached.test(index) ? schedule.day(forecast.arrivalAt(index)) : Double.POSITIVE_INFINITY)));
        Iterable<List<Object>> rows = () -> IntStream.of(forecast.airportsByArrival())
                .mapToObj(index -> columns.values().stream()
                        .map(column -> column.apply(index))
                        .toList())
                .iterator();
        return new Table(List.copyOf(columns.keySet()), rows);
    }
}
