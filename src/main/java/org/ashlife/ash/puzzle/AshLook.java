package org.ashlife.ash.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.ashlife.world.Ruler;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;

/** The cloud's colours: dark where it came first. An open airport is a ring, and a covered one a cross. */
public record AshLook(Sky sky, Theme theme, int firstDay) implements Look.OfGrid {
    private static final int MOST_BANDS = 10;
    private static final int MOST_MARKERS = 1500;
    private static final int[] LIGHT = {0xff5a3326, 0xffa4502f, 0xffdd7f45, 0xfff4b56c, 0xfffbe3b3};
    private static final int[] DARK = {0xfffbe3b3, 0xfff4b56c, 0xffd9783f, 0xff9a4a2c, 0xff5c3325};

    public static int cloud(Theme theme) {
        return theme.choose(LIGHT[1], DARK[1]);
    }

    @Override
    public Region extent() {
        return sky.scenario().extent();
    }

    @Override
    public Region content() {
        return extent();
    }

    @Override
    public void shade(Tiles tiles, int[] colours) {
        Forecast forecast = sky.forecast();
        int[] bands = colours();
        double daysABand = daysABand();
        int[] byStep = new int[(int) Math.min(sky.step(), forecast.lastChange()) + 1];
        Arrays.setAll(byStep, step -> bands[Math.min(bands.length - 1, band(step, daysABand))]);
        int level = Math.min(30, tiles.level());
        for (int row = 0, i = 0; row < tiles.rows(); row++) {
            int y = (int) (tiles.y() + row) << level;
            for (int column = 0; column < tiles.columns(); column++, i++) {
                int arrival = forecast.arrival((int) (tiles.x() + column) << level, y);
                colours[i] = arrival < byStep.length ? byStep[arrival] : 0;
            }
        }
        Airports airports = sky.scenario().airports();
        Region visible = tiles.cells().intersection(extent());
        if (isCrowded(visible)) {
            int every = airports.size() / 200_000 + 1;
            for (int index = 0; index < airports.size(); index += every) {
                long x = (airports.x(index) >> level) - tiles.x();
                long y = (airports.y(index) >> level) - tiles.y();
                if (x >= 0 && y >= 0 && x < tiles.columns() && y < tiles.rows()) {
                    colours[(int) (y * tiles.columns() + x)] =
                            sky.covers(forecast.arrivalAt(index)) ? theme.alarm : theme.accent;
                }
            }
        }
    }

    @Override
    public List<Marker> markers(Region visible) {
        Region inside = visible.intersection(extent());
        Scenario scenario = sky.scenario();
        List<Marker> markers = new ArrayList<>();
        scenario.place()
                .ifPresent(
                        place -> markers.add(new Marker(Region.of(place.square()), Marker.Sign.TRIANGLE, theme.ink)));
        // An eruption still to come shows where it will be.
        scenario.eruptions()
                .forEach((step, squares) ->
                        squares.forEachRun(step > sky.step() ? inside : Region.EMPTY, (x, y, length) -> {
                            if (markers.size() < MOST_MARKERS) {
                                markers.add(new Marker(new Region(x, y, length, 1), Marker.Sign.FRAME, cloud(theme)));
                            }
                        }));
        if (!isCrowded(inside)) {
            // Labels go to the first markers that have room, so the large airports come first.
            Set<String> large = sky.forecast().largeAirports();
            Airports airports = scenario.airports();
            List<Integer> shown =
                    new ArrayList<>(airports.within(inside).boxed().toList());
            shown.sort(Comparator.comparing(
                    index -> !large.contains(airports.get(index).code())));
            for (int index : shown) {
                Airport airport = airports.get(index);
                markers.add(
                        sign(sky.covers(sky.forecast().arrivalAt(index)), Region.of(airport.cell()), airport.label()));
            }
        }
        return markers;
    }

    @Override
    public List<double[]> land() {
        return sky.forecast().land();
    }

    @Override
    public Optional<Legend> legend() {
        double daysABand = daysABand();
        List<Integer> colours = IntStream.of(colours()).boxed().toList();
        int lastNamed = band(horizon(), daysABand);
        List<String> labels = IntStream.range(0, colours.size())
                .mapToObj(band -> band > lastNamed ? Messages.get("ash.later") : Messages.number(band * daysABand))
                .toList();
        List<Marker> signs = List.of(
                sign(false, Region.EMPTY, Messages.get("brush.airport")),
                sign(true, Region.EMPTY, Messages.get("status.under_ash")));
        return Optional.of(
                new Legend(Messages.get("ash.legend"), colours, labels, land().isEmpty() ? List.of() : signs));
    }

    private Marker sign(boolean covered, Region place, String label) {
        return covered
                ? new Marker(place, Marker.Sign.CROSS, theme.alarm, label)
                : new Marker(place, Marker.Sign.RING, theme.accent, label);
    }

    @Override
    public Optional<Caption> caption() {
        Schedule schedule = sky.scenario().schedule();
        return Optional.of(new Caption(
                "",
                Messages.get("ash.day", Messages.number(schedule.day(sky.step()) + firstDay))
                        + schedule.time(sky.step())
                                .map(time -> " · " + Typed.text(time) + " UTC")
                                .orElse(""),
                List.of(Messages.get("ash.caveat"))));
    }

    /** Too many airports for markers become coloured squares. */
    private boolean isCrowded(Region region) {
        return sky.scenario().airports().within(region).limit(MOST_MARKERS + 1).count() > MOST_MARKERS;
    }

    private double daysABand() {
        Schedule schedule = sky.scenario().schedule();
        return Ruler.roundStep(Math.max(schedule.day(1), schedule.day(horizon()) / MOST_BANDS));
    }

    /** The shades are spent on the days that matter: those up to the last airport that falls. */
    private int horizon() {
        Forecast forecast = sky.forecast();
        return forecast.lastAirport() < forecast.lastChange() / 4 ? forecast.lastChange() : forecast.lastAirport();
    }

    private int band(int step, double daysABand) {
        return (int) Math.ceil(sky.scenario().schedule().day(step) / daysABand - 1e-9);
    }

    private int[] colours() {
        int[] ramp = theme == Theme.LIGHT ? LIGHT : DARK;
        int last =
                Math.min(band(horizon(), daysABand()) + 1, band(sky.forecast().lastChange(), daysABand()));
        return IntStream.rangeClosed(0, last)
                .map(band -> {
                    int colour = Theme.along(ramp, (double) band / Math.max(1, last));

                    return land().isEmpty() ? colour : Theme.faded(colour, 0.78);
                })
                .toArray();
    }
}
