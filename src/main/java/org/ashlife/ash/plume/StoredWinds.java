package org.ashlife.ash.plume;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.wind.Axis;
import org.ashlife.ash.wind.Level;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.ash.wind.Profile;
import org.ashlife.ash.wind.Soundings;
import org.ashlife.ash.wind.WindGrid;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.jspecify.annotations.Nullable;

/** Winds as an eruption's file holds them. Exactly one of the four is there. */
record StoredWinds(
        @Nullable String mean,
        @Nullable List<Hourly> profile,
        @Nullable List<Station> soundings,
        @Nullable Grid grid) {
    /** Each level is a height in km, a direction and knots. */
    record Hourly(double hour, List<List<Double>> levels) {}

    record Ascent(String time, List<List<Double>> levels) {}

    record Station(String name, double latitude, double longitude, List<Ascent> ascents) {}

    /** A sheet is the points of one time and height, in Base64. */
    record Grid(
            String name,
            List<String> times,
            List<Double> heightsKm,
            List<Double> latitudes,
            List<Double> longitudes,
            List<byte[]> sheets) {}

    static StoredWinds of(Winds winds) {
        if (winds instanceof MeanWinds mean) {
            return new StoredWinds(mean.code(), null, null, null);
        }
        if (winds instanceof Profile profile) {
            List<Hourly> hours = new ArrayList<>();
            profile.byHour().forEach((hour, levels) -> hours.add(new Hourly(hour, numbers(levels))));
            return new StoredWinds(null, hours, null, null);
        }
        if (winds instanceof Soundings soundings) {
            List<Station> stations =
                    soundings.stations().stream().map(StoredWinds::stored).toList();
            return new StoredWinds(null, null, stations, null);
        }
        return new StoredWinds(null, null, null, stored((WindGrid) winds));
    }

    Winds winds() {
        List<Winds> given = new ArrayList<>();
        Optional.ofNullable(mean).flatMap(MeanWinds::of).ifPresent(given::add);
        if (profile != null) {
            given.add(new Profile(byTime(profile, Hourly::hour, Hourly::levels)));
        }
        if (soundings != null) {
            given.add(new Soundings(soundings.stream().map(StoredWinds::station).toList()));
        }
        if (grid != null) {
            given.add(grid(grid));
        }
        if (given.size() != 1) {
            throw Refusal.of("scenario.badField", "winds");
        }
        return given.get(0);
    }

    private static Station stored(Soundings.Station station) {
        List<Ascent> ascents = new ArrayList<>();
        station.byTime().forEach((seconds, levels) -> ascents.add(new Ascent(time(seconds), numbers(levels))));
        Position at = station.position();
        return new Station(station.name(), at.latitude(), at.longitude(), ascents);
    }

    private static Soundings.Station station(Station stored) {
        var at = new Position(stored.latitude, stored.longitude);
        return new Soundings.Station(
                stored.name, at, byTime(stored.ascents, ascent -> seconds(ascent.time), Ascent::levels));
    }

    private static Grid stored(WindGrid grid) {
        int area = grid.latitudes.size() * grid.longitudes.size();
        List<byte[]> sheets = IntStream.range(0, grid.times.size() * grid.heights.size())
                .mapToObj(sheet -> {
                    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * area);
                    bytes.asIntBuffer().put(grid.points().slice(sheet * area, area));
                    return bytes.array();
                })
                .toList();
        return new Grid(
                grid.title().toString(),
                grid.times.values().mapToObj(StoredWinds::time).toList(),
                grid.heights.values().boxed().toList(),
                grid.latitudes.values().boxed().toList(),
                grid.longitudes.values().boxed().toList(),
                sheets);
    }

    private static WindGrid grid(Grid grid) {
        long area = (long) grid.latitudes.size() * grid.longitudes.size();
        if (grid.sheets.stream().anyMatch(sheet -> sheet.length != Integer.BYTES * area)) {
            throw Refusal.of("scenario.badField", "winds.grid.sheets");
        }
        IntBuffer points = IntBuffer.allocate((int) area * grid.sheets.size());
        grid.sheets.forEach(sheet -> points.put(ByteBuffer.wrap(sheet).asIntBuffer()));
        return new WindGrid(
                grid.name,
                axis(grid.times.stream().map(StoredWinds::seconds).toList()),
                axis(grid.heightsKm),
                axis(grid.latitudes),
                axis(grid.longitudes),
                points.array());
    }

    private static <T> NavigableMap<Double, List<Level>> byTime(
            List<T> profiles, ToDoubleFunction<T> time, Function<T, List<List<Double>>> levels) {
        NavigableMap<Double, List<Level>> byTime = new TreeMap<>();
        profiles.forEach(one -> byTime.put(
                time.applyAsDouble(one),
                levels.apply(one).stream().map(StoredWinds::level).toList()));
        if (byTime.size() < profiles.size()) {
            throw Refusal.of("profile.twice");
        }
        return byTime;
    }

    private static Level level(List<Double> numbers) {
        if (numbers.size() != 3) {
            throw Refusal.of("scenario.badField", "levels");
        }
        return new Level(numbers.get(0), numbers.get(1), numbers.get(2));
    }

    private static List<List<Double>> numbers(List<Level> levels) {
        return levels.stream()
                .map(level -> List.of(level.height(), level.direction(), level.knots()))
                .toList();
    }

    private static Axis axis(List<Double> values) {
        return new Axis(values.stream().mapToDouble(value -> value).toArray());
    }

    private static String time(double seconds) {
        return Instant.ofEpochSecond((long) seconds).toString();
    }

    private static double seconds(String time) {
        return (double) Typed.time(time).getEpochSecond();
    }
}
