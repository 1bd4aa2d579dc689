package org.ashlife.life.identify;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.life.World;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Bisection;

/**
 * Shows that a front repeats as it moves, and leaves objects or spaceships behind: a puffer or a rake. It is shown as a
 * {@link Gun} is, but with a box that moves. The box holds all that is no free object, with as much room as news can
 * travel in a period. If its cells come back further on, and everything outside is free objects that never meet the
 * box, one another or the copies still to come, the same must happen for ever.
 */
final class Growth {
    private static final int MOST_CELLS = 40_000;
    private static final int WATCHED = 12;
    private static final int LONGEST_OBJECT_PERIOD = 30;
    private static final int SLACK = 24;
    private static final int TRIES = 4;

    /** The cells that are no free objects at a generation, and how they move. */
    private record Front(Shape core, long generation, int period, long dx, long dy) {
        Front later(long rounds) {
            return new Front(core.moved(rounds * dx, rounds * dy), generation + rounds * period, period, dx, dy);
        }
    }

    private final LongFunction<World> at;
    private final TwoState rule;
    private final Boundary boundary;
    private final Recogniser recogniser;

    /** {@code at} gives any generation of the pattern. */
    Growth(LongFunction<World> at, TwoState rule, Boundary boundary) {
        this.at = at;
        this.rule = rule;
        this.boundary = boundary;
        recogniser = new Recogniser(rule, LONGEST_OBJECT_PERIOD);
    }

    /** The population may repeat sooner than the front does, so multiples of its period are tried too. */
    Optional<Outcome> shown(long generation, int period) {
        return IntStream.of(1, 2, 4)
                .mapToObj(times -> front(generation, times * period))
                .flatMap(Optional::stream)
                .findFirst()
                .map(this::shortest)
                .flatMap(front -> left(front).map(objects -> outcome(front, objects)));
    }

    private Outcome outcome(Front front, List<Periodic> left) {
        Region box = front.core.bounds().union(front.later(1).core.bounds()).grown(Periodic.REACH);
        long first = Bisection.firstTick(0, front.generation, when -> {
            long rounds = (front.generation - when) / front.period + 1;
            return Shape.of(at.apply(when), box.moved(-rounds * front.dx, -rounds * front.dy))
                    .moved(rounds * front.dx, rounds * front.dy)
                    .equals(Shape.of(at.apply(when + rounds * front.period), box));
        });
        return Outcome.of(Outcome.Fate.GROWS, first, front.period, at.apply(first), Optional.empty())
                .moving(front.dx, front.dy)
                .emitting(new Debris(left, 0).tally(0, rule, false));
    }

    private Optional<Front> front(long generation, int period) {
        if (isTooLarge(generation + period)) {
            return Optional.empty();
        }
        Shape now = core(generation, period);
        Shape next = now.cells().isEmpty() ? now : core(generation + period, period);
        long dx = next.bounds().x() - now.bounds().x();
        long dy = next.bounds().y() - now.bounds().y();
        return (dx != 0 || dy != 0) && now.moved(dx, dy).equals(next)
                ? Optional.of(new Front(now, generation, period, dx, dy))
                : Optional.empty();
    }

    /** What it leaves may oscillate, and so give the population a longer period than the front has. */
    private Front shortest(Front front) {
        int period = front.period;
        return IntStream.range(1, period)
                .filter(part -> period % part == 0 && front.dx * part % period == 0 && front.dy * part % period == 0)
                .filter(part -> cells(front.generation + part)
                        .holds(front.core.moved(front.dx * part / period, front.dy * part / period)))
                .mapToObj(part -> front(front.generation, part))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(front);
    }

    /** All but the objects that a period later are where they would be alone. */
    private Shape core(long generation, int period) {
        Shape later = cells(generation + period);
        return Shape.union(parts(cells(generation))
                .filter(part -> recogniser
                        .object(part)
                        .filter(object -> later.holds(object.after(period)))
                        .isEmpty()));
    }

    private Stream<Shape> parts(Shape shape) {
        List<Shape> objects = shape.clusters().stream()
                .filter(cluster -> cluster.cells().size() < 100
                        && recogniser.object(cluster).isPresent())
                .toList();
        return Stream.concat(
                objects.stream(),
                Separation.apartFor(shape.without(Shape.union(objects.stream())), rule, WATCHED).stream());
    }

    /** What a period adds, if that goes on for ever. The trail must first have left the box, so this looks further on. */
    private Optional<List<Periodic>> left(Front front) {
        Region box = front.core.bounds().grown((long) front.period + SLACK);
        long rounds = Math.max(box.width(), box.height()) / Math.max(Math.abs(front.dx), Math.abs(front.dy)) + 3;
        return IntStream.range(0, TRIES)
                .mapToObj(doublings -> front.later(rounds << doublings))
                .takeWhile(later -> !isTooLarge(later.generation))
                .filter(later -> core(later.generation, later.period).equals(later.core))
                .map(this::leftByNow)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<List<Periodic>> leftByNow(Front front) {
        Region reach = front.core.bounds().grown((long) front.period + Periodic.REACH);
        Shape now = cells(front.generation);
        Shape next = cells(front.generation + front.period);
        Shape inside = Shape.union(parts(now)
                .filter(part -> !part.bounds().intersection(reach.grown(SLACK)).isEmpty()));
        Shape insideNext = inside.moved(front.dx, front.dy);
        if (!next.holds(insideNext)) {
            return Optional.empty();
        }
        var box = new Periodic.Track(
                reach.moved(front.dx, front.dy), (double) front.dx / front.period, (double) front.dy / front.period);
        List<Periodic> outside = Debris.objectsOf(next.without(insideNext), rule, 4);
        Shape before = now.without(inside);
        List<Periodic> added = outside.stream()
                .filter(object -> !before.holds(object.after(-front.period)))
                .toList();
        List<Periodic.Track> tracks = outside.stream().map(Periodic::track).toList();
        Region swept = added.stream()
                .map(object -> object.track().box())
                .reduce(box.box().union(insideNext.bounds()), Region::union);
        var wide = new Periodic.Track(swept.grown(Periodic.REACH * 2L), box.speedX(), box.speedY());
        boolean forEver = !added.isEmpty()
                && outside.stream()
                        .filter(object -> wide.meets(object.track()))
                        .allMatch(object -> hasCopyAhead(object, 1, front, next))
                && before.equals(Shape.union(outside.stream()
                        .map(object -> object.after(-front.period))
                        .filter(before::holds)))
                && tracks.stream().noneMatch(box::meets)
                && new Debris(outside, 0).neverMeet()
                && added.stream()
                        .allMatch(
                                object -> hasCopyAhead(object, 1, front, next) && hasCopyAhead(object, 2, front, next))
                && added.stream().noneMatch(object -> {
                    Periodic.Track track = object.track();
                    return IntStream.range(0, outside.size())
                            .anyMatch(i ->
                                    !object.keepsPaceWith(outside.get(i)) && track.isStreamAcross(tracks.get(i), box));
                })
                && boundary.isClearOf(wide)
                && tracks.stream().allMatch(boundary::isClearOf)
                && added.stream().allMatch(object -> boundary.isClearOfStream(object.track(), box))
                && boundary.isIdle(front.generation, Math.max(front.period, Debris.commonPeriod(outside)));
        return forEver ? Optional.of(added) : Optional.empty();
    }

    /**
     * Whether a copy is where the object will be in so many periods, as seen from the front. That shows that it gets
     * there unharmed, past the objects that are still leaving the box and beside those that keep pace with it.
     */
    private static boolean hasCopyAhead(Periodic object, long periods, Front front, Shape world) {
        return world.holds(object.after(periods * front.period).moved(-periods * front.dx, -periods * front.dy));
    }

    private boolean isTooLarge(long generation) {
        return at.apply(generation).population().doubleValue() > MOST_CELLS;
    }

    private Shape cells(long generation) {
        return Shape.of(at.apply(generation));
    }
}
