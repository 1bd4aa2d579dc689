package org.ashlife.ui.ash;

import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;

/** When the cloud reaches one airport. A day of infinity is never. */
record Arrival(Airport airport, int step, double day) {
    /** A table of more rows helps nobody; the CSV has them all. */
    static final int MOST_LISTED = 10_000;

    static List<Arrival> inOrder(Forecast forecast) {
        Scenario scenario = forecast.scenario();
        return IntStream.of(forecast.airportsByArrival())
                .limit(MOST_LISTED)
                .mapToObj(index -> {
                    int step = forecast.arrivalAt(index);
                    double day = step == Forecast.NEVER
                            ? Double.POSITIVE_INFINITY
                            : scenario.schedule().day(step);
                    return new Arrival(scenario.airports().get(index), step, day);
                })
                .toList();
    }
}
