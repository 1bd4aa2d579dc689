package org.ashlife.ash.plume;

import org.ashlife.ash.geo.Vector;

/**
 * What stays the same about a particle. It stands for a round patch of ash, thickest in the middle, that grows as it
 * drifts. Adding up such patches gives a smooth cloud from few particles, where a random walk would flicker at its edge.
 *
 * @param born seconds after the start
 * @param height km above sea level, at birth
 * @param mass kg
 * @param radius km, at birth
 * @param rank its place among those like it, or -1 if too few of them last to thin out
 */
record Parcel(
        double born,
        Vector origin,
        double height,
        double mass,
        Grain grain,
        double radius,
        Umbrella umbrella,
        int rank) {
    /** Square km a second, which is 10⁴ m²/s. */
    private static final double DIFFUSIVITY = 0.01;

    /** Seconds for which an eddy keeps its course, as in HYSPLIT. */
    private static final double EDDY_TIME = 3 * 3600;

    /** A patch's share of its mass on a square km, at the square of a distance from its middle. */
    static double share(double squared, double radiusSquared) {
        double left = 1 - squared / radiusSquared;
        return left <= 0 ? 0 : 5 / Math.PI * (left * left) * (left * left) / radiusSquared;
    }

    /** The kg a second of ash whose dust, in a wind of 10 m/s, thins to so many mg/m³ at so many km from the vent. */
    static double rateReaching(double distance, double concentration) {
        double wind = 0.01;
        return concentration
                / Air.CONCENTRATION
                * wind
                * Math.sqrt(2 * Math.PI * variance(distance / wind))
                / Grain.DUST_SHARE;
    }

    /**
     * Old patches are wide, so fewer will do. After half a day every second one stands for two, after a day every fourth
     * for four, and after two days every eighth for eight.
     */
    double massAt(double age) {
        int stride = rank < 0 || age < 12 * 3600 ? 1 : age < 24 * 3600 ? 2 : age < 48 * 3600 ? 4 : 8;
        return (rank & (stride - 1)) == 0 ? stride * mass : 0;
    }

    /** A patch of this shape has a twelfth of this as its variance. */
    double radiusSquaredAt(double age) {
        double spread = umbrella.radiusAt(age);
        return radius * radius + 12 * variance(age) + spread * spread;
    }

    /** What turbulence adds, in square km. It grows as t² at first and as 2Kt in the end (Taylor 1921). */
    private static double variance(double age) {
        return 2 * DIFFUSIVITY * age * age / (age + 2 * EDDY_TIME);
    }
}
