package org.ashlife.ash.puzzle;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Content;
import org.ashlife.base.Json;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/** A whole scenario as JSON. The records here are the file's layout; rows and columns count from 1. */
public final class ScenarioFile {
    private static final int VERSION = 1;
    private static final String FORMAT = "ashlife-scenario";
    private static final Pattern JSON_OBJECT = Pattern.compile("\\s*\\{\\s*\"[a-zA-Z]{2}");
    private static final Pattern COMMENTS_THEN_BRACE = Pattern.compile("(?s)(?:\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)*+\\{");

    record Stored(
            @Nullable String format,
            int version,
            int rows,
            int columns,
            @Nullable Double hoursPerStep,
            @Nullable String start,
            @Nullable StoredPlace place,
            @Nullable List<StoredWind> winds,
            @Nullable List<StoredRun> cloud,
            @Nullable List<StoredEruption> eruptions,
            @Nullable List<StoredAirport> airports) {}

    record StoredPlace(double latitude, double longitude, int row, int column, double kilometresPerSquare) {}

    record StoredWind(double day, int east, int south) {}

    record StoredRun(int row, int column, int length) {}

    record StoredEruption(int step, int row, int column, int length) {}

    record StoredAirport(String name, @Nullable String code, int row, int column) {}

    private ScenarioFile() {}

    public static boolean isOne(Source source) {
        String head = source.head();
        return JSON_OBJECT.matcher(head).lookingAt()
                || (head.contains("\"" + FORMAT + "\"")
                        && COMMENTS_THEN_BRACE.matcher(head).lookingAt());
    }

    static Scenario read(Source source) {
        Stored stored = Json.read(source, Stored.class, VERSION);
        return source.whole(() -> scenario(stored));
    }

    public static Content content(Scenario scenario) {
        return out -> Json.of(stored(scenario)).writeTo(out);
    }

    private static Scenario scenario(Stored stored) {
        if (!FORMAT.equals(stored.format) || stored.version < 1 || stored.version > VERSION) {
            throw Refusal.of("scenario.notOne");
        }
        Squares none = Squares.none(stored.rows, stored.columns);
        SortedMap<Integer, Squares> eruptions = new TreeMap<>();
        Json.listed(stored.eruptions)
                .collect(Collectors.groupingBy(StoredEruption::step))
                .forEach((step, runs) -> {
                    Stream<Region> regions =
                            runs.stream().map(run -> region(none, "eruptions", run.row, run.column, run.length));
                    eruptions.put(step, none.painted(regions.toList(), true));
                });
        if (!eruptions.isEmpty() && eruptions.firstKey() < 1) {
            throw Refusal.of("scenario.badField", "eruptions.step");
        }
        SortedMap<Double, Wind> winds = new TreeMap<>();
        Json.listed(stored.winds).forEach(wind -> winds.put(wind.day + 0.0, new Wind(wind.east, wind.south)));
        if (winds.size() < Json.listed(stored.winds).count()) {
            throw Refusal.of("scenario.sameDay");
        }
        List<Region> cloud = Json.listed(stored.cloud)
                .map(run -> region(none, "cloud", run.row, run.column, run.length))
                .toList();
        List<Airport> airports = new ArrayList<>();
        Json.listed(stored.airports).forEach(airport -> {
            Cell cell =
                    region(none, airport.name, airport.row, airport.column, 1).corner();
            airports.add(new Airport(airport.name, Objects.requireNonNullElse(airport.code, ""), cell));
        });
        var schedule = new Schedule(
                Objects.requireNonNullElse(stored.hoursPerStep, 24.0),
                Optional.ofNullable(stored.start).map(Typed::time));
        Optional<Place> place = Optional.ofNullable(stored.place)
                .map(at -> new Place(
                        new Position(at.latitude, at.longitude),
                        new Cell(at.column - 1L, at.row - 1L),
                        at.kilometresPerSquare));
        return new Scenario(none.painted(cloud, true), eruptions, Airports.NONE.with(airports), winds, schedule, place);
    }

    private static Region region(Squares map, String what, int row, int column, int length) {
        var region = new Region(column - 1L, row - 1L, length, 1);
        if (length < 1 || !map.extent().contains(region)) {
            throw Refusal.of("scenario.offMap", what, row, column);
        }
        return region;
    }

    private static Stored stored(Scenario scenario) {
        List<StoredWind> winds = new ArrayList<>();
        scenario.winds().forEach((day, wind) -> winds.add(new StoredWind(day, wind.east(), wind.south())));
        return new Stored(
                FORMAT,
                VERSION,
                scenario.height(),
                scenario.width(),
                scenario.schedule().hoursPerStep(),
                scenario.schedule().start().map(Instant::toString).orElse(null),
                scenario.place()
                        .map(place -> new StoredPlace(
                                place.centre().latitude(),
                                place.centre().longitude(),
                                (int) place.square().y() + 1,
                                (int) place.square().x() + 1,
                                place.kilometres()))
                        .orElse(null),
                winds,
                runs(scenario.cloud()),
                scenario.eruptions().entrySet().stream()
                        .flatMap(eruption -> runs(eruption.getValue()).stream()
                                .map(run -> new StoredEruption(eruption.getKey(), run.row, run.column, run.length)))
                        .toList(),
                scenario.airports().stream()
                        .map(airport -> new StoredAirport(
                                airport.name(),
                                airport.code().isEmpty() ? null : airport.code(),
                                (int) airport.cell().y() + 1,
                                (int) airport.cell().x() + 1))
                        .toList());
    }

    private static List<StoredRun> runs(Squares squares) {
        List<StoredRun> runs = new ArrayList<>();
        squares.forEachRun(
                squares.extent(), (x, y, length) -> runs.add(new StoredRun((int) y + 1, (int) x + 1, (int) length)));
        return runs;
    }
}
