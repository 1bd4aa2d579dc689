package org.ashlife.ui.ash;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.AirportTable;
import org.ashlife.base.Messages;
import org.ashlife.base.Table;

/** The airports' days as they were when the user pinned them, to compare each later edit with. */
final class Baseline {
    final BooleanProperty pinned = new SimpleBooleanProperty();
    private final Map<Airport, Double> days = new HashMap<>();

    void pinOrDrop(List<Arrival> arrivals) {
        days.clear();
        arrivals.forEach(arrival -> days.put(arrival.airport(), arrival.day()));
        pinned.set(!pinned.get());
    }

    /** The airport keeps its day under both names, since the renaming can be undone. */
    void rename(Airport airport, String name) {
        if (days.containsKey(airport)) {
            days.put(new Airport(name, airport.code(), airport.cell()), days.get(airport));
        }
    }

    /** Infinite when an airport is now spared or now reached, and not a number for one added since the pin. */
    double change(Arrival arrival) {
        return change(days, arrival.airport(), arrival.day());
    }

    private static double change(Map<Airport, Double> days, Airport airport, double day) {
        double before = days.getOrDefault(airport, Double.NaN);
        return before == day ? 0 : day - before;
    }

    /** The changes for a file: the same in every language, and safe on any thread. */
    Optional<AirportTable.Change> forTable() {
        Map<Airport, Double> copy = new HashMap<>(days);
        // Only listed airports are pinned, so one that is missing from a full list need not be new.
        String unknown = copy.size() < Arrival.MOST_LISTED ? "new" : "";
        AirportTable.Change cell = (airport, day) -> {
            double change = change(copy, airport, day);
            if (Double.isFinite(change)) {
                return Table.number(change, 4);
            }
            return Double.isNaN(change) ? unknown : change > 0 ? "spared" : "reached";
        };
        return pinned.get() ? Optional.of(cell) : Optional.empty();
    }

    /** A change smaller than the least counts as none. {@code size} words the others, without their sign. */
    static String inWords(double change, double least, DoubleFunction<String> size) {
        if (!Double.isFinite(change)) {
            return Messages.get(
                    Double.isNaN(change) ? "airports.new" : change > 0 ? "airports.spared" : "airports.reached");
        }
        return change == 0 || Math.abs(change) < least ? "=" : (change > 0 ? "+" : "−") + size.apply(Math.abs(change));
    }
}
