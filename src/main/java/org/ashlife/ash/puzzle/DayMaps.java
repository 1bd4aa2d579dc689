package org.ashlife.ash.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.Content;
import org.ashlife.base.Source;
import org.ashlife.world.Bits;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.reading.TextGrid;

/** The ash exercise's long answer: the map of every day, one after another. */
public final class DayMaps {
    private static final Pattern DAY = Pattern.compile("(?i)\\b(?:day|dia)\\W{0,3}(\\d{1,9}(?:[.,]\\d{1,9})?)");
    /** Days are written with four decimals. */
    private static final double TOLERANCE = 2e-4;

    private DayMaps() {}

    /** The days up to the one on which the last airport is covered, or the cloud stops. The first is called 0 or 1. */
    public static Content content(Sky start, int firstDay) {
        Forecast forecast = start.forecast();
        return Content.text(out -> {
            for (int step = 0; step <= Math.min(forecast.allAirports(), forecast.lastChange()); step++) {
                BigDecimal day = new BigDecimal(forecast.dayText(step)).add(BigDecimal.valueOf(firstDay));
                out.write("Day " + day.toPlainString() + ":\n");
                MapFile.writeRows(Sky.SIMULATION.advance(start, step), out);
                out.write('\n');
            }
        });
    }

    /**
     * The days exactly as stored, if the text is several maps of one cloud that never clears. Such a cloud is told
     * whole by the step at which it reaches each square, so only one map at a time is held.
     */
    public static Optional<Forecast> read(Source source) {
        GridReader maps = MapFile.grids(source);
        TextGrid first = maps.next();
        TextGrid map = first == null ? null : maps.next();
        if (first == null || map == null) {
            return Optional.empty();
        }
        Scenario start = MapFile.scenario(first);
        char[] arrivals = new char[start.width() * start.height()];
        Arrays.fill(arrivals, Forecast.NEVER);
        note(first, first, 0, arrivals);
        List<OptionalDouble> days = new ArrayList<>(List.of(day(first)));
        for (TextGrid before = first; map != null; before = map, map = maps.next()) {
            if (!follows(before, map) || days.size() == Forecast.NEVER) {
                if (day(map).isPresent()) {
                    source.warn(map.line(), "ash.notDays");
                }
                return Optional.empty();
            }
            note(before, map, days.size(), arrivals);
            days.add(day(map));
        }
        Optional<Schedule> schedule = schedule(days);
        if (schedule.isPresent() && day(first).orElse(0) != 0) {
            source.warn(first.line(), "ash.countedFromZero", day(first).getAsDouble());
        }
        return schedule.map(found -> new Forecast(start.withSchedule(found), arrivals));
    }

    /** Whether the cloud has only grown, and the airports have only gone under it. With no label it must have grown. */
    private static boolean follows(TextGrid before, TextGrid map) {
        if (map.width() != before.width() || map.height() != before.height()) {
            return false;
        }
        boolean grew = false;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x += Long.SIZE) {
                long was = Bits.at(before.first().get(y), x);
                long cloud = Bits.at(map.first().get(y), x);
                if ((was & ~cloud) != 0
                        || Bits.at(map.second().get(y), x)
                                != (Bits.at(before.second().get(y), x) & ~cloud)) {
                    return false;
                }
                grew |= cloud != was;
            }
        }
        return grew || !map.labels().isEmpty();
    }

    private static void note(TextGrid before, TextGrid map, int step, char[] arrivals) {
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x += Long.SIZE) {
                long old = step == 0 ? 0 : Bits.at(before.first().get(y), x);
                for (long fresh = Bits.at(map.first().get(y), x) & ~old; fresh != 0; fresh &= fresh - 1) {
                    arrivals[y * map.width() + x + Long.numberOfTrailingZeros(fresh)] = (char) step;
                }
            }
        }
    }

    private static OptionalDouble day(TextGrid map) {
        return map.labels().stream()
                .flatMap(label -> DAY.matcher(label).results())
                .mapToDouble(found -> Double.parseDouble(found.group(1).replace(',', '.')))
                .findFirst();
    }

    /** A map a day, unless the labels say otherwise. Days that are not evenly spaced make no timeline. */
    private static Optional<Schedule> schedule(List<OptionalDouble> days) {
        int[] labelled = IntStream.range(0, days.size())
                .filter(i -> days.get(i).isPresent())
                .toArray();
        if (labelled.length < 2) {
            return Optional.of(Schedule.DAILY);
        }
        int first = labelled[0];
        int last = labelled[labelled.length - 1];
        IntToDoubleFunction since =
                i -> days.get(i).getAsDouble() - days.get(first).getAsDouble();
        double gap = since.applyAsDouble(last) / (last - first);
        return IntStream.of(labelled).allMatch(i -> Math.abs((i - first) * gap - since.applyAsDouble(i)) < TOLERANCE)
                ? Optional.of(new Schedule(Math.round(gap * 24 * 100) / 100.0, Optional.empty()))
                : Optional.empty();
    }
}
