package org.ashlife.ash.puzzle;

import java.util.List;
import java.util.Set;
import org.ashlife.ash.geo.Coastlines;
import org.ashlife.ash.geo.WorldAirports;

/** Cloud never clears, so one field of arrival steps backs every frame, the answer and the table of airports. */
public final class Forecast {
    public static final char NEVER = Character.MAX_VALUE;

    private final Scenario scenario;
    private final int width;
    private final char[] arrivals;
    private final int lastChange;
    private final List<double[]> land;
    private final Set<String> largeAirports;

    /** How many airports are covered by each step, up to the last change. */
    private final int[] coveredBy;

    public Forecast(Scenario scenario) {
        this(scenario, Spread.arrivals(scenario));
    }

    /** Takes the arrival step of each square as given, in reading order. */
    public Forecast(Scenario scenario, char[] arrivals) {
        this.scenario = scenario;
        width = scenario.width();
        this.arrivals = arrivals;
        largeAirports = scenario.place().isPresent() ? WorldAirports.LARGE : Set.of();
        land = scenario.place().map(Coastlines::around).orElse(List.of());
        int latest = 0;
        for (char arrival : arrivals) {
            latest = Math.max(latest, (char) (arrival + 1));
        }
        lastChange = Math.max(0, latest - 1);
        coveredBy = new int[lastChange + 1];
        for (int i = 0; i < scenario.airports().size(); i++) {
            if (arrivalAt(i) != NEVER) {
                coveredBy[arrivalAt(i)]++;
            }
        }
        for (int step = 1; step <= lastChange; step++) {
            coveredBy[step] += coveredBy[step - 1];
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The codes of the world's large airports, if the map is a real one. */
    Set<String> largeAirports() {
        return largeAirports;
    }

    /** The land under the map, projected here so that drawing never waits for it. */
    List<double[]> land() {
        return land;
    }

    /** The step at which the cloud reaches a square, or {@link #NEVER}. */
    public int arrival(int x, int y) {
        return arrivals[y * width + x];
    }

    public int arrivalAt(int airport) {
        return arrival(scenario.airports().x(airport), scenario.airports().y(airport));
    }

    /** The step after which the cloud grows no more. */
    public int lastChange() {
        return lastChange;
    }

    public int airportsCoveredBy(long step) {
        return coveredBy[(int) Math.min(step, lastChange)];
    }

    public int firstAirport() {
        return stepWith(1);
    }

    public int allAirports() {
        return stepWith(Math.max(1, scenario.airports().size()));
    }

    /** The step of the last airport that is reached at all, or 0. */
    public int lastAirport() {
        return stepWith(coveredBy[lastChange]);
    }

    private int stepWith(int airports) {
        for (int step = 0; step <= lastChange; step++) {
            if (coveredBy[step] >= airports) {
                return step;
            }
        }
        return NEVER;
    }

    /** The airports' indices in order of arrival, ties in reading order. */
    public int[] airportsByArrival() {
        int[] order = new int[scenario.airports().size()];
        int[] next = new int[lastChange + 2];
        System.arraycopy(coveredBy, 0, next, 1, coveredBy.length);
        for (int i = 0; i < order.length; i++) {
            order[next[Math.min(arrivalAt(i), lastChange + 1)]++] = i;
        }
        return order;
    }

    /** A step as results give it: a number of days, or {@code never}. */
    public String dayText(int step) {
        return step == NEVER ? "never" : scenario.schedule().dayText(step);
    }
}
