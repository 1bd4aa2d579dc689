package org.ashlife.ash.wind;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/** Winds that differ by height, and perhaps by the hour after the start, but are the same everywhere. */
public record Profile(NavigableMap<Double, List<Level>> byHour) implements Winds {
    private static final Pattern UNIFORM =
            Pattern.compile("(?i)\\s*(\\d+(?:[.,]\\d+)?)\\s*/\\s*(\\d+(?:[.,]\\d+)?)\\s*(?:kts?)?\\s*");

    public Profile {
        byHour = Column.ordered(byHour);
    }

    public static Profile steady(List<Level> levels) {
        return new Profile(new TreeMap<>(Map.of(0.0, levels)));
    }

    /** Reads "270/40": from 270 degrees at 40 knots. */
    static Optional<Winds> uniform(String text) {
        return Optional.of(UNIFORM.matcher(text))
                .filter(Matcher::matches)
                .map(wind -> steady(List.of(new Level(0, Typed.decimal(wind.group(1)), Typed.decimal(wind.group(2))))));
    }

    @Override
    public Field at(Instant start, double seconds) {
        var column = new Column(byHour, seconds / 3600);
        return (x, y, z, height, wind) -> {
            wind[0] = 0;
            wind[1] = 0;
            column.addTo(wind, height, 1);
            return true;
        };
    }

    @Override
    public Optional<Span> span(Instant start) {
        return byHour.size() == 1
                ? Optional.empty()
                : Optional.of(new Span(
                        start.plusSeconds(Math.round(byHour.firstKey() * 3600)),
                        start.plusSeconds(Math.round(byHour.lastKey() * 3600))));
    }

    /** One level is a uniform wind, which is meant for every height. */
    @Override
    public Optional<Words> unfit(Position vent, double topKm, Instant start, double hours) {
        return byHour.values().stream().allMatch(levels -> levels.size() == 1)
                ? Optional.empty()
                : Unfit.tooLow(
                        byHour.values().stream()
                                .mapToDouble(Column::highest)
                                .max()
                                .orElseThrow(),
                        topKm);
    }

    @Override
    public Words title() {
        return Words.of("winds.profile");
    }
}
