package org.ashlife.ash.plume;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Layer;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.wind.Level;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/**
 * All that decides a run. The same eruption gives the same cloud on any machine and any number of threads.
 *
 * @param hours how long the run is asked to be
 * @param advisory an official one, to lay beside the model
 * @param centre of the map, which stays put while the volcano is dragged
 */
public record Eruption(
        Vent vent,
        Instant start,
        double hours,
        Winds winds,
        int particles,
        long seed,
        Edits edits,
        Optional<Advisory> advisory,
        Position centre) {
    public static final int TICKS_AN_HOUR = 6;
    static final int TICK_SECONDS = 3600 / TICKS_AN_HOUR;
    public static final int USUAL_HOURS = 48;
    static final int MOST_HOURS = 336;
    private static final int USUAL_PARTICLES = 20_000;
    private static final int MOST_PARTICLES = 5_000_000;

    public Eruption {
        checkHours(hours);
        if (particles < 1 || particles > MOST_PARTICLES) {
            throw Refusal.of("limit.particles", MOST_PARTICLES);
        }
        if (start.getEpochSecond() < -62_135_596_800L || start.getEpochSecond() > 253_370_764_800L) {
            throw Refusal.of("scenario.notTime", start);
        }
        Optional<Winds.Span> span = winds.span(start);
        if (span.isPresent() && !span.get().allows(start)) {
            throw span.get().excludes(start);
        }
        Vector at = vent.position().vector();
        if (!winds.at(start, 0).blow(at.x(), at.y(), at.z(), vent.top(), new double[2])) {
            throw Refusal.of("winds.outsideArea", vent.position().inWords(), winds.area());
        }
    }

    public static double checkHours(double hours) {
        if (!(hours >= 0 && hours <= MOST_HOURS)) {
            throw Refusal.of("limit.runHours", MOST_HOURS);
        }
        return hours;
    }

    /** With the usual values, and the mean winds of the nearer month. A long eruption is thin, and gets more particles. */
    public static Eruption of(Vent vent, Instant start) {
        return of(vent, start, Optional.empty());
    }

    private static Eruption of(Vent vent, Instant start, Optional<Advisory> advisory) {
        int particles = USUAL_PARTICLES * (vent.duration() > 24 ? 2 : 1);
        Winds winds = MeanWinds.nearest(start);
        return new Eruption(vent, start, USUAL_HOURS, winds, particles, 1, Edits.NONE, advisory, vent.position());
    }

    /** From the advisory's volcano at its first time, up to its highest layer. What it does not say is the volcano's usual, but no mere blast. */
    public static Eruption beside(Advisory advisory) {
        Position position = advisory.where();
        Volcano known = Volcano.near(position, 15).orElse(Volcano.at(position));
        var volcano = new Volcano(
                advisory.volcano(), known.region(), position, known.vent(), known.usualTop(), known.usualDuration());
        double top = advisory.layers()
                .mapToDouble(Layer::topKilometres)
                .filter(height -> height > known.vent() && height <= Vent.HIGHEST)
                .max()
                .orElse(known.usualTop());
        var vent = new Vent(volcano, top, Math.max(3, known.usualDuration()));
        return of(vent, advisory.moments().get(0).when(), Optional.of(advisory));
    }

    /** The run's last tick, which comes early if the winds end first. */
    public int lastTick() {
        long asked = Math.round(hours * TICKS_AN_HOUR);
        return (int) Math.min(
                asked,
                winds.span(start)
                        .map(span -> Duration.between(start, span.last()).toSeconds() / TICK_SECONDS)
                        .orElse(asked));
    }

    public Instant timeAt(double hour) {
        return start.plusSeconds(Math.round(hour * 3600));
    }

    /** The tick nearest to a time. It may lie outside the run. */
    public long tickAt(Instant time) {
        return Math.round((double) Duration.between(start, time).toSeconds() / TICK_SECONDS);
    }

    /** What the user should know about the winds before believing the run. */
    public List<Words> doubts() {
        List<Words> doubts = new ArrayList<>();
        if (lastTick() < Math.round(hours * TICKS_AN_HOUR)) {
            double end = (double) lastTick() / TICKS_AN_HOUR;
            doubts.add(Words.of("eruption.endsEarly", Math.round(end * 10) / 10.0, Typed.text(timeAt(end))));
        }
        winds.doubt(vent.position()).ifPresent(doubts::add);
        return doubts;
    }

    /** The wind at each of these heights. Where there is none it is calm. */
    public List<Level> windOverVent(double hour, List<Double> heights) {
        Winds.Field field = winds.at(start, hour * 3600);
        Vector at = vent.position().vector();
        double[] wind = new double[2];
        return heights.stream()
                .map(height -> field.blow(at.x(), at.y(), at.z(), height, wind)
                        ? Level.of(height, wind[0], wind[1])
                        : new Level(height, 0, 0))
                .toList();
    }

    /** Built-in means that suit the start give way to those that suit another. Other winds stay. */
    public Winds windsFrom(Instant time) {
        return winds.equals(MeanWinds.nearest(start)) ? MeanWinds.nearest(time) : winds;
    }

    public Eruption with(Vent other) {
        return new Eruption(other, start, hours, winds, particles, seed, edits, advisory, centre);
    }

    public Eruption with(Edits other) {
        return new Eruption(vent, start, hours, winds, particles, seed, other, advisory, centre);
    }

    /** These depend on one another, so they change together. */
    public Eruption with(Vent source, Instant time, Winds other) {
        return new Eruption(source, time, hours, other, particles, seed, edits, advisory, centre);
    }

    public Eruption withRun(double length, long count, long chance) {
        return new Eruption(
                vent, start, length, winds, (int) Math.min(count, Integer.MAX_VALUE), chance, edits, advisory, centre);
    }

    /** With time for the eruption to end and its ash to move on. */
    public Eruption toItsEnd() {
        return withRun(hoursToClear(), particles, seed);
    }

    public double hoursToClear() {
        return Math.min(MOST_HOURS, 12 * Math.ceil(vent.duration() / 12) + 36);
    }

    /** With the volcano in the middle of the map. */
    public Eruption centred() {
        return new Eruption(vent, start, hours, winds, particles, seed, edits, advisory, vent.position());
    }
}
