package org.ashlife.ash.plume;

import java.util.OptionalDouble;
import org.ashlife.base.Refusal;

/**
 * A stretch of an eruption with one plume.
 *
 * @param hour after the eruption's start
 * @param top of the plume, in km above sea level
 * @param rock the cubic km of dense rock that it puts out, if that is known
 */
public record Pulse(double hour, double hours, double top, OptionalDouble rock) {

    /** Kg in a cubic metre of dense rock. */
    static final double DENSITY = 2500;

    static final int LONGEST = 10_000;
    private static final int MOST_ROCK = 10_000;
    private static final double MASTIN = 0.241;

    public Pulse {
        if (!(hour >= 0 && hours >= 0 && hour + hours <= LONGEST)) {
            throw Refusal.of("limit.duration", LONGEST);
        }
        if (rock.isPresent() && !(rock.getAsDouble() >= 0 && rock.getAsDouble() <= MOST_ROCK)) {
            throw Refusal.of("limit.rock", MOST_ROCK);
        }
    }

    public Pulse(double hour, double hours, double top) {
        this(hour, hours, top, OptionalDouble.empty());
    }

    public double end() {
        return hour + hours;
    }

    /** Kg a second. Unless it is known, the plume's height above the vent tells: H = 2.00 V^0.241 (Mastin et al. 2009). */
    double rate(double vent) {
        return DENSITY
                * (rock.isPresent() && hours > 0
                        ? rock.getAsDouble() * 1e9 / (3600 * hours)
                        : StrictMath.pow((top - vent) / 2, 1 / MASTIN));
    }

    /** A volume that is known grows with the height as any other would. */
    public Pulse withTop(double other, double vent) {
        double growth = StrictMath.pow(Math.max(0, other - vent) / (top - vent), 1 / MASTIN);
        return new Pulse(
                hour, hours, other, rock.stream().map(volume -> volume * growth).findAny());
    }

    /** With at least so many kg a second. */
    Pulse withAtLeast(double least, double vent) {
        return hours == 0 || rate(vent) >= least
                ? this
                : new Pulse(hour, hours, top, OptionalDouble.of(least * 3600 * hours / DENSITY / 1e9));
    }

    /** At the same rate. */
    public Pulse during(double from, double length) {
        return new Pulse(
                from,
                length,
                top,
                rock.stream()
                        .filter(any -> hours > 0)
                        .map(volume -> volume * (length / hours))
                        .findAny());
    }
}
