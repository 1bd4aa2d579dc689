package org.ashlife.ash.plume;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;

/** What a volcano puts out, as pulses in the order of time. One of no length is a volcano that has stopped. */
public record Vent(Volcano volcano, List<Pulse> pulses) {

    public static final int HIGHEST = 60;
    private static final int MOST_PULSES = 500;

    /** Hours. A table's times are rounded. */
    private static final double SLACK = 0.02;

    public Vent {
        if (pulses.isEmpty() || pulses.size() > MOST_PULSES) {
            throw Refusal.of("limit.pulses", MOST_PULSES);
        }
        pulses = pulses.stream().sorted(Comparator.comparingDouble(Pulse::hour)).toList();
        for (int i = 0; i < pulses.size(); i++) {
            check(volcano, pulses.get(i));
            if (i > 0 && pulses.get(i - 1).end() > pulses.get(i).hour() + SLACK) {
                throw Refusal.of(
                        "pulses.overlap",
                        pulses.get(i - 1).hour(),
                        pulses.get(i).hour());
            }
        }
    }

    public Vent(Volcano volcano, double top, double duration) {
        this(volcano, List.of(new Pulse(0, duration, top)));
    }

    static void check(Volcano volcano, Pulse pulse) {
        if (!(volcano.vent() >= 0 && pulse.top() > volcano.vent() && pulse.top() <= HIGHEST)) {
            throw Refusal.of("limit.plumeTop", volcano.vent(), HIGHEST);
        }
    }

    public static Vent usual(Volcano volcano) {
        return new Vent(volcano, volcano.usualTop(), volcano.usualDuration());
    }

    public Vent with(List<Pulse> others) {
        return new Vent(volcano, others);
    }

    public Position position() {
        return volcano.position();
    }

    /** Of the highest plume, in km above sea level. */
    public double top() {
        return pulses.stream().mapToDouble(Pulse::top).max().orElseThrow();
    }

    /** Hours until the last pulse ends. */
    public double duration() {
        return pulses.get(pulses.size() - 1).end();
    }

    /** Kg in all. */
    public double mass() {
        return pulses.stream()
                .mapToDouble(pulse -> pulse.rate(volcano.vent()) * pulse.hours() * 3600)
                .sum();
    }

    /** Whether a top and a duration say all about it. */
    public boolean isSteady() {
        return pulses.size() == 1
                && pulses.get(0).hour() == 0
                && pulses.get(0).rock().isEmpty();
    }

    /** The other pulses rise or sink in step with the highest. */
    public Vent withTop(double height) {
        double old = top();
        double scale = (height - volcano.vent()) / (old - volcano.vent());
        return height == old
                ? this
                : new Vent(
                        volcano,
                        pulses.stream()
                                .map(pulse -> pulse.withTop(
                                        pulse.top() == old
                                                ? height
                                                : volcano.vent() + scale * (pulse.top() - volcano.vent()),
                                        volcano.vent()))
                                .toList());
    }

    /** It is cut short, or its last pulse goes on. What came before stays as it was. */
    public Vent withDuration(double hours) {
        List<Pulse> begun = new ArrayList<>(
                pulses.stream().filter(pulse -> pulse.hour() < hours).toList());
        if (begun.isEmpty()) {
            return new Vent(volcano, top(), hours);
        }
        Pulse last = begun.get(begun.size() - 1);
        if (hours != duration() && (begun.size() == pulses.size() || last.end() > hours)) {
            begun.set(begun.size() - 1, last.during(last.hour(), hours - last.hour()));
        }
        return with(begun);
    }

    /** The same eruption from another point, which has no name. */
    public Vent movedTo(Position position) {
        return new Vent(new Volcano("", "", position, volcano.vent(), top(), duration()), pulses);
    }

    /** So far, from 0 to 1, up the highest plume. */
    double heightAt(double share) {
        return volcano.vent() + share * (top() - volcano.vent());
    }

    /** Its height, its duration and its mass, as a picture's caption or a panel says them. */
    public Words inWords() {
        if (duration() == 0) {
            return Words.of("eruption.quiet");
        }
        double tonnes = new BigDecimal(mass() / 1000).round(new MathContext(2)).doubleValue();
        return Words.of(
                "eruption.size",
                top(),
                duration(),
                pulses.size(),
                tonnes < 1e6 ? Words.of("eruption.tonnes", tonnes) : Words.of("eruption.megatonnes", tonnes / 1e6));
    }
}
