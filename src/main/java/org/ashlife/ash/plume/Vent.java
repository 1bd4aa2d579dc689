package org.ashlife.ash.plume;

import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.base.Refusal;

/**
 * What a volcano puts out.
 *
 * @param top of the plume, in km above sea level
 * @param duration hours
 */
public record Vent(Volcano volcano, double top, double duration) {
    public static final int HIGHEST = 60;
    private static final int LONGEST = 10_000;

    public Vent {
        if (!(volcano.vent() >= 0 && top > volcano.vent() && top <= HIGHEST)) {
            throw Refusal.of("limit.plumeTop", volcano.vent(), HIGHEST);
        }
        if (!(duration > 0 && duration <= LONGEST)) {
            throw Refusal.of("limit.duration", LONGEST);
        }
    }

    public static Vent usual(Volcano volcano) {
        return new Vent(volcano, volcano.usualTop(), volcano.usualDuration());
    }

    public Position position() {
        return volcano.position();
    }

    /** The same eruption from another point, which has no name. */
    public Vent movedTo(Position position) {
        return new Vent(new Volcano("", "", position, volcano.vent(), top, duration), top, duration);
    }

    /** So far, from 0 to 1, up the plume. */
    double heightAt(double share) {
        return volcano.vent() + share * (top - volcano.vent());
    }
}
