package org.ashlife.life.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.life.World;
import org.ashlife.life.identify.Outcome.Tally;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;

/** What a pattern leaves behind: objects that each repeat, as they are at one generation. */
record Debris(List<Periodic> objects, long generation) {
    /** Taking a pattern apart costs its cells times the generations that it is watched for. */
    static final double MOST_WORK = 4e6;

    private static final int LONGEST_ROUND = 2000;

    /** The objects of the world at this generation, if it is made of nothing else. */
    static Optional<Debris> of(World world, TwoState rule, long generation, long round) {
        return world.population().doubleValue() * round > MOST_WORK
                ? Optional.empty()
                : of(Shape.of(world), rule, generation, round);
    }

    static Optional<Debris> of(Shape shape, TwoState rule, long generation, long round) {
        if (round > LONGEST_ROUND || (double) shape.cells().size() * round > MOST_WORK) {
            return Optional.empty();
        }
        Separation.Result separated = Separation.of(shape, rule, (int) round);
        List<Periodic> objects = new ArrayList<>();
        var recogniser = new Recogniser(rule, (int) Math.max(round, 64));
        for (Shape part : separated.parts()) {
            Optional<Periodic> object = recogniser.object(part);
            if (object.isEmpty()) {
                return Optional.empty();
            }
            objects.add(object.get());
        }
        // Neighbours are known to leave each other alone only after a round in which all their phases have met.
        long needed = commonPeriod(objects);
        return needed > round
                ? of(shape, rule, generation, needed)
                : Optional.of(new Debris(objects, generation + separated.generations()));
    }

    static long commonPeriod(List<Periodic> objects) {
        return objects.stream()
                .map(object -> BigInteger.valueOf(object.period()))
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)))
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    boolean neverMeet() {
        List<Periodic.Track> tracks = objects.stream().map(Periodic::track).toList();
        return IntStream.range(0, objects.size())
                .filter(i -> objects.get(i).moves())
                .noneMatch(i -> IntStream.range(0, objects.size())
                        .anyMatch(j -> !objects.get(i).keepsPaceWith(objects.get(j))
                                && tracks.get(i).meets(tracks.get(j))));
    }

    /** The objects of a shape, with their time counted from now. There are none unless it is made of nothing else. */
    static List<Periodic> objectsOf(Shape shape, TwoState rule, long round) {
        return of(shape, rule, 0, round).stream()
                .flatMap(debris -> debris.objects.stream().map(object -> object.from(-debris.generation)))
                .toList();
    }

    /** Where the objects would have been at another generation, had they always been there. */
    Shape at(long other) {
        return Shape.union(objects.stream().map(object -> object.after(other - generation)));
    }

    /** The commonest kind first. */
    List<Tally> tally(long at, TwoState rule, boolean shipsEscape) {
        List<Tally> tally = new ArrayList<>();
        objects.stream().collect(Collectors.groupingBy(new Names(rule)::of)).forEach((name, kind) -> {
            Stream<Region> places =
                    kind.stream().map(object -> object.after(at - generation).bounds());
            tally.add(new Tally(name, shipsEscape && kind.get(0).moves(), places.toList()));
        });
        tally.sort(
                Comparator.comparingInt((Tally kind) -> -kind.places().size()).thenComparing(Tally::name));
        return List.copyOf(tally);
    }
}
