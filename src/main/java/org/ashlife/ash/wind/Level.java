package org.ashlife.ash.wind;

import org.ashlife.base.Refusal;

/**
 * The wind at one height.
 *
 * @param height km above sea level
 * @param direction where it comes from, in degrees clockwise from north
 */
public record Level(double height, double direction, double knots) {
    /** Metres a second. */
    static final double KNOT = 1852.0 / 3600;

    static final int HIGHEST = 60;
    private static final int MOST_KNOTS = 600;

    public Level {
        if (!(height >= -1 && height <= HIGHEST)) {
            throw Refusal.of("limit.level", HIGHEST);
        }
        if (!(direction >= 0 && direction <= 360 && knots >= 0 && knots <= MOST_KNOTS)) {
            throw Refusal.of("limit.windSpeed", MOST_KNOTS);
        }
    }

    /** From metres a second towards the east and the north. */
    public static Level of(double height, double east, double north) {
        return new Level(
                height,
                Math.toDegrees(Math.atan2(east, north)) + 180,
                Math.min(MOST_KNOTS, Math.hypot(east, north) / KNOT));
    }

    /** The km above sea level of a pressure in hPa, in the International Standard Atmosphere. */
    static double heightOf(double pressure) {
        if (pressure > 226.32) {
            return 44.3308 * (1 - StrictMath.pow(pressure / 1013.25, 0.190263));
        }
        return pressure > 54.749
                ? 11 + 6.34162 * StrictMath.log(226.32 / pressure)
                : 20 + 216.65 * (StrictMath.pow(54.749 / pressure, 0.0292713) - 1);
    }

    double east() {
        return -knots * KNOT * StrictMath.sin(Math.toRadians(direction));
    }

    double north() {
        return -knots * KNOT * StrictMath.cos(Math.toRadians(direction));
    }
}
