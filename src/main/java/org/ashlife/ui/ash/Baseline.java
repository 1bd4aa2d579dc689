package org.ashlife.ui.ash;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.base.Messages;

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
        double before = days.getOrDefault(arrival.airport(), Double.NaN);
        return before == arrival.day() ? 0 : arrival.day() - before;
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
