package org.ashlife.api;

import static org.ashlife.api.AshlifeException.guarding;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A map of the ash puzzle: each day, every square that touches the cloud on a side becomes cloud. The start is day 0.
 *
 * <pre>{@code
 * AshMap map = AshMap.parse("1 4\n*.AA\n");
 * map.firstDay()    // OptionalDouble[2.0]
 * map.onDay(2)      // "***A"
 * }</pre>
 */
public final class AshMap {
    private final String name;
    private final Sky start;

    AshMap(String name, Scenario scenario) {
        this.name = name;
        start = guarding(name, () -> Sky.of(new Forecast(scenario)));
    }

    /** Reads rows of {@code *} for cloud, {@code A} for an airport and {@code .} for clear sky, or a scenario's JSON. */
    public static AshMap parse(String text) {
        return Reading.USUAL.read(text, Reading::ashMap);
    }

    /** Reads a file of either form. */
    public static AshMap read(Path file) {
        return Reading.USUAL.read(file, Reading::ashMap);
    }

    /** With a wind from this day on, of so many squares east and south a step, each from -3 to 3. */
    public AshMap withWind(int east, int south, double fromDay) {
        return new AshMap(name, guarding("", () -> start.scenario().withWind(checked(fromDay), new Wind(east, south))));
    }

    /** The day on which the first airport is covered, if any ever is. */
    public OptionalDouble firstDay() {
        return day(start.forecast().firstAirport());
    }

    /** The day on which all the airports are covered, if they ever are. */
    public OptionalDouble lastDay() {
        return day(start.forecast().allAirports());
    }

    /** Every airport, in order of arrival. */
    public List<Arrival> arrivals() {
        return IntStream.of(start.forecast().airportsByArrival())
                .mapToObj(index -> {
                    Airport airport = start.scenario().airports().get(index);
                    return new Arrival(
                            airport.name(),
                            (int) airport.cell().y() + 1,
                            (int) airport.cell().x() + 1,
                            day(start.forecast().arrivalAt(index)));
                })
                .toList();
    }

    /** The map's rows on a day. */
    public String onDay(double day) {
        return guarding(
                "",
                () -> Sky.SIMULATION
                        .advance(start, start.scenario().schedule().stepOn(checked(day)))
                        .toString());
    }

    /** A picture of it, which can also show its later steps. */
    public Picture picture() {
        return Picture.of(PuzzleKind.SCENARIO, start, name);
    }

    /** The map's rows on day 0. */
    @Override
    public String toString() {
        return start.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AshMap map && start.equals(map.start);
    }

    @Override
    public int hashCode() {
        return start.hashCode();
    }

    private OptionalDouble day(int step) {
        return step == Forecast.NEVER
                ? OptionalDouble.empty()
                : OptionalDouble.of(start.scenario().schedule().day(step));
    }

    private static double checked(double day) {
        if (!(day >= 0)) {
            throw Refusal.of("ash.badDay", Double.toString(day));
        }
        return day;
    }
}
