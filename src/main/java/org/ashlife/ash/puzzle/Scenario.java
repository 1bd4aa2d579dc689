package org.ashlife.ash.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ashlife.ash.geo.Place;
import org.ashlife.base.Refusal;
import org.ashlife.world.Cell;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;

/**
 * Everything that decides how a cloud spreads. A plain map has only cloud and airports.
 *
 * @param cloud the cloud of day 0, which also gives the map its size
 * @param eruptions the cloud that appears at each later step
 * @param winds the wind from each day on
 */
public record Scenario(
        Squares cloud,
        SortedMap<Integer, Squares> eruptions,
        Airports airports,
        SortedMap<Double, Wind> winds,
        Schedule schedule,
        Optional<Place> place) {
    /** Keeps every arrival within the 16 bits that {@link Forecast} has for it. */
    static final int LATEST_EVENT = 20_000;

    public Scenario {
        boolean lateWind =
                !winds.isEmpty() && !(winds.firstKey() >= 0 && schedule.stepFrom(winds.lastKey()) <= LATEST_EVENT);
        if (lateWind || (!eruptions.isEmpty() && eruptions.lastKey() > LATEST_EVENT)) {
            throw Refusal.of("limit.event", LATEST_EVENT);
        }
        eruptions = Collections.unmodifiableSortedMap(new TreeMap<>(eruptions));
        winds = Collections.unmodifiableSortedMap(new TreeMap<>(winds));
    }

    public static Scenario plain(Squares cloud, Airports airports) {
        return new Scenario(cloud, new TreeMap<>(), airports, new TreeMap<>(), Schedule.DAILY, Optional.empty());
    }

    public static Scenario blank(long height, long width) {
        return plain(Squares.none(height, width), Airports.NONE);
    }

    public Region extent() {
        return cloud.extent();
    }

    public int width() {
        return (int) extent().width();
    }

    public int height() {
        return (int) extent().height();
    }

    /** The step of the last change of wind or the last eruption. */
    long lastEvent() {
        return Math.max(
                winds.isEmpty() ? 0 : schedule.stepFrom(winds.lastKey()),
                eruptions.isEmpty() ? 0 : eruptions.lastKey());
    }

    /** This scenario with a piece of another on it. Airports keep their names where those are free. */
    public Scenario stamped(Piece<Scenario> piece) {
        Scenario from = piece.world();
        Scenario result = withCloud(placed(from.cloud, piece));
        for (var eruption : from.eruptions.entrySet()) {
            result = result.withEruption(eruption.getKey(), placed(eruption.getValue(), piece));
        }
        List<Airport> arriving = from.airports
                .within(piece.source().intersection(from.extent()))
                .mapToObj(from.airports::get)
                .map(airport -> new Airport(
                        airport.name(),
                        airport.code(),
                        piece.place(Region.of(airport.cell())).corner()))
                .filter(airport -> extent().contains(airport.cell()))
                .toList();
        Set<String> taken = result.airports.stream().map(Airport::name).collect(Collectors.toSet());
        List<Airport> free = arriving.stream()
                .filter(airport -> !taken.contains(airport.name()))
                .toList();
        List<Region> squares =
                arriving.stream().map(airport -> Region.of(airport.cell())).toList();
        return result.withAirports(result.airports.with(free)).withAirportsOn(squares);
    }

    private static List<Region> placed(Squares squares, Piece<?> piece) {
        List<Region> regions = new ArrayList<>();
        squares.forEachRun(piece.source(), (x, y, length) -> regions.add(piece.place(new Region(x, y, length, 1))));
        return regions;
    }

    /** Swaps cloud and clear squares in a region. Airports stay. */
    public Scenario inverted(Region region) {
        List<Region> built = airports.within(region.intersection(extent()))
                .mapToObj(index -> Region.of(airports.get(index).cell()))
                .toList();
        return new Scenario(cloud.inverted(region).painted(built, false), eruptions, airports, winds, schedule, place);
    }

    public Scenario withAirports(Airports other) {
        return new Scenario(cloud, eruptions, other, winds, schedule, place);
    }

    public Scenario withWinds(SortedMap<Double, Wind> other) {
        return new Scenario(cloud, eruptions, airports, other, schedule, place);
    }

    public Scenario withWind(double day, Wind wind) {
        var changed = new TreeMap<>(winds);
        changed.put(day, wind);
        return withWinds(changed);
    }

    public Scenario withSchedule(Schedule other) {
        return new Scenario(cloud, eruptions, airports, winds, other, place);
    }

    Scenario withPlace(Place other) {
        return new Scenario(cloud, eruptions, airports, winds, schedule, Optional.of(other));
    }

    /** On a plain map a square holds one thing. A real airport stays where it is, under the cloud. */
    public Scenario withCloud(List<Region> regions) {
        Squares brushed = squares(regions);
        Airports left = place.isPresent() ? airports : airports.keeping(cell -> !brushed.contains(cell));
        return new Scenario(cloud.painted(regions, true), eruptions, left, winds, schedule, place);
    }

    public Scenario withAirportsOn(List<Region> regions) {
        Airports more = airports.withNumbered(squares(regions));
        return new Scenario(cloud.painted(regions, false), eruptions, more, winds, schedule, place);
    }

    public Scenario withEruption(long step, List<Region> regions) {
        if (step == 0) {
            return withCloud(regions);
        }
        var changed = new TreeMap<>(eruptions);
        changed.merge(
                (int) Math.min(step, LATEST_EVENT + 1), squares(regions), (old, added) -> old.painted(regions, true));
        changed.values().removeIf(Squares::isEmpty);
        return new Scenario(cloud, changed, airports, winds, schedule, place);
    }

    public Scenario erased(List<Region> regions) {
        Squares brushed = squares(regions);
        return changed(squares -> squares.painted(regions, false), cell -> !brushed.contains(cell));
    }

    public Scenario resized(long height, long width) {
        Region extent = Squares.none(height, width).extent();
        return changed(squares -> squares.resized((int) height, (int) width), extent::contains);
    }

    /** The region emptied, and then so many clouds and airports put on different squares of it. */
    public Scenario random(Region region, long clouds, long count, long seed) {
        Region inside = region.intersection(extent());
        checkRoom(inside, clouds, count);
        var random = new SplittableRandom(seed);
        List<Region> cloudy = new ArrayList<>();
        List<Region> built = new ArrayList<>();
        // Each square in turn is taken with the chance that leaves the counts exact.
        for (long i = 0, left = (long) inside.area(); cloudy.size() + built.size() < clouds + count; i++, left--) {
            long draw = random.nextLong(left);
            if (draw < clouds + count - cloudy.size() - built.size()) {
                (draw < clouds - cloudy.size() ? cloudy : built)
                        .add(Region.of(inside.corner().moved(i % inside.width(), i / inside.width())));
            }
        }
        return erased(List.of(inside)).withCloud(cloudy).withAirportsOn(built);
    }

    public static void checkRoom(Region region, long clouds, long airports) {
        if ((double) clouds + airports > region.area()) {
            throw Refusal.of("ash.crowded", (long) region.area());
        }
    }

    /** Whether it has nothing but cloud and numbered airports. */
    public boolean isPlain() {
        return winds.isEmpty()
                && eruptions.isEmpty()
                && place.isEmpty()
                && schedule.equals(Schedule.DAILY)
                && airports.isPlain();
    }

    private Scenario changed(UnaryOperator<Squares> change, Predicate<Cell> keepAirport) {
        var later = new TreeMap<>(eruptions);
        later.replaceAll((step, squares) -> change.apply(squares));
        later.values().removeIf(Squares::isEmpty);
        return new Scenario(change.apply(cloud), later, airports.keeping(keepAirport), winds, schedule, place);
    }

    private Squares squares(List<Region> regions) {
        return Squares.none(height(), width()).painted(regions, true);
    }
}
