package org.ashlife.life.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.World;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Bisection;

/**
 * A part that repeats while it sends spaceships away. It is shown by drawing a box around everything that is not a
 * spaceship. If the cells in the box come back, and every spaceship outside is leaving on a path that no other
 * crosses, the same must happen for ever.
 */
final class Gun {
    private static final int LONGEST_SHIP_PERIOD = 12;
    private static final int LARGEST_SHIP = 100;
    private static final int MOST_CELLS = 20_000;

    /** A pattern's free spaceships, and the rest. */
    record Split(List<Periodic> ships, Shape rest) {}

    /** What holds for ever from a generation on: the cells in the box come back each period. */
    private record Firing(long generation, int period, Region box) {}

    private final LongFunction<World> at;
    private final TwoState rule;
    private final Boundary boundary;
    private final Recogniser recogniser;

    /** {@code at} gives any generation of the pattern. */
    Gun(LongFunction<World> at, TwoState rule, Boundary boundary) {
        this.at = at;
        this.rule = rule;
        this.boundary = boundary;
        recogniser = new Recogniser(rule, LONGEST_SHIP_PERIOD);
    }

    static Split split(Shape shape, TwoState rule) {
        return split(shape, new Recogniser(rule, LONGEST_SHIP_PERIOD));
    }

    private static Split split(Shape shape, Recogniser recogniser) {
        List<Periodic> ships = new ArrayList<>();
        List<Shape> rest = new ArrayList<>();
        for (Shape cluster : shape.clusters()) {
            Optional<Periodic> object =
                    cluster.cells().size() > LARGEST_SHIP ? Optional.empty() : recogniser.object(cluster);
            object.filter(Periodic::moves).ifPresentOrElse(ships::add, () -> rest.add(cluster));
        }
        return new Split(ships, Shape.union(rest.stream()));
    }

    /** So many generations of the shape, each without its spaceships. */
    static List<Shape> phases(Shape shape, TwoState rule, int period) {
        var recogniser = new Recogniser(rule, LONGEST_SHIP_PERIOD);
        return Stream.iterate(shape, now -> now.next(rule))
                .limit(period)
                .peek(unused -> Cancellation.check())
                .map(now -> split(now, recogniser).rest())
                .toList();
    }

    /**
     * The population may repeat sooner than the gun does, or later, since the spaceships' own cells come and go. So
     * every divisor of a few multiples of its period is tried, the least first.
     */
    Optional<Outcome> shown(long generation, int hint) {
        World world = at.apply(generation);
        double population = world.population().doubleValue();
        if (population > MOST_CELLS) {
            return Optional.empty();
        }
        Shape now = Shape.of(world);
        Split split = split(now, recogniser);
        return IntStream.rangeClosed(1, 4 * hint)
                .filter(period -> 4 * hint % period == 0 || 3 * hint % period == 0)
                .takeWhile(period -> population * period <= Debris.MOST_WORK)
                .mapToObj(period -> firing(now, split, generation, period))
                .flatMap(Optional::stream)
                .findFirst()
                .map(this::outcome);
    }

    private Optional<Firing> firing(Shape now, Split first, long generation, int period) {
        World later = at.apply(generation + period);
        if (first.rest().cells().isEmpty() || !first.rest().cells().stream().allMatch(later::isAlive)) {
            return Optional.empty();
        }
        Split second = split(Shape.of(later), recogniser);
        if (!first.rest().equals(second.rest())
                || second.ships().size() <= first.ships().size()
                // This follows from the test below, and is far cheaper.
                || !staying(first, first.rest().bounds())
                        .equals(staying(second, first.rest().bounds()))) {
            return Optional.empty();
        }
        Region box = phases(now, rule, period).stream()
                .map(Shape::bounds)
                .reduce(Region.EMPTY, Region::union)
                .grown(4);
        List<Periodic> leaving =
                second.ships().stream().filter(ship -> isLeaving(ship, box)).toList();
        return staying(first, box).equals(staying(second, box))
                        && !anyCross(leaving)
                        && leaving.stream().map(Periodic::track).allMatch(boundary::isClearOf)
                        && boundary.isIdle(generation, period)
                ? Optional.of(new Firing(generation, period, box))
                : Optional.empty();
    }

    private Outcome outcome(Firing firing) {
        long first = Bisection.firstTick(0, firing.generation, when -> {
            Shape steady = steady(firing, when);
            return works(cells(when), steady, firing).equals(works(steady, steady, firing));
        });
        Shape shape = cells(first);
        Shape works = works(shape, steady(firing, first), firing);
        List<Outcome.Tally> objects =
                tally(works, split(shape.without(works), recogniser).ships(), firing.period);
        return Outcome.of(Outcome.Fate.EMITS, first, firing.period, at.apply(first), Optional.of(objects))
                .emitting(new Debris(fired(firing), 0).tally(0, rule, false));
    }

    /** The pattern in the same phase as at this generation, once it has fired for a whole period. */
    private Shape steady(Firing firing, long generation) {
        return cells(firing.generation + firing.period + Math.floorMod(generation - firing.generation, firing.period));
    }

    /** All but the spaceships that get away. Those that fly from one part of the gun to another belong to it. */
    private Shape works(Shape shape, Shape steady, Firing firing) {
        return shape.without(Shape.union(split(shape, recogniser).ships().stream()
                .filter(ship -> getsAway(ship, steady, firing))
                .map(ship -> ship.after(0))));
    }

    /** A spaceship will do what the one a period ahead of it has done. */
    private static boolean getsAway(Periodic ship, Shape steady, Firing firing) {
        for (Periodic ahead = ship; !isLeaving(ahead, firing.box); ahead = ahead.from(firing.period)) {
            if (!steady.holds(ahead.after(firing.period))) {
                return false;
            }
        }
        return true;
    }

    /** The gun, then the spaceships that it has fired and whatever stands by and takes no part. */
    private List<Outcome.Tally> tally(Shape works, List<Periodic> ships, int period) {
        List<Periodic> bystanders = Separation.untouchedFor(works, rule, period).stream()
                .flatMap(part -> Periodic.of(part, rule, period).stream())
                .toList();
        Shape gun = works.without(Shape.union(bystanders.stream().map(object -> object.after(0))));
        var named = new Outcome.Tally(new Names(rule).ofGun(phases(gun, rule, period)), false, List.of(gun.bounds()));
        var others =
                new Debris(Stream.concat(ships.stream(), bystanders.stream()).toList(), 0);
        return Stream.concat(Stream.of(named), others.tally(0, rule, false).stream())
                .toList();
    }

    /** As many spaceships of each kind as a period adds. */
    private List<Periodic> fired(Firing firing) {
        var names = new Names(rule);
        List<String> before = split(cells(firing.generation), recogniser).ships().stream()
                .map(names::of)
                .collect(Collectors.toCollection(ArrayList::new));
        return split(cells(firing.generation + firing.period), recogniser).ships().stream()
                .filter(ship -> !before.remove(names.of(ship)))
                .toList();
    }

    private Shape cells(long generation) {
        return Shape.of(at.apply(generation));
    }

    private static boolean isLeaving(Periodic ship, Region box) {
        return !ship.track().meets(new Periodic.Track(box, 0, 0));
    }

    private static Shape staying(Split split, Region box) {
        return Shape.union(
                split.ships().stream().filter(ship -> !isLeaving(ship, box)).map(ship -> ship.after(0)));
    }

    private static boolean anyCross(List<Periodic> ships) {
        List<Periodic.Track> tracks = ships.stream().map(Periodic::track).toList();
        return IntStream.range(0, ships.size())
                .anyMatch(i -> IntStream.range(0, i)
                        .anyMatch(j -> !ships.get(i).keepsPaceWith(ships.get(j))
                                && tracks.get(i).crosses(tracks.get(j))));
    }
}
