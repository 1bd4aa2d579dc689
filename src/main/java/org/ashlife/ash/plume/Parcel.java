package org.ashlife.ash.plume;

import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;

/**
 * What stays the same about a particle. It stands for a round patch of ash, thickest in the middle, that grows as it
 * drifts. Adding up such patches gives a smooth cloud from few particles, where a random walk would flicker at its edge.
 *
 * @param born seconds after the start
 * @param height km above sea level, at birth
 * @param mass kg
 * @param radius km, at birth
 * @param umbrella the radius in km that gravity spreads it to in a second; after t seconds it is t^⅔ times that
 */
record Parcel(double born, Vector origin, double height, double mass, Grain grain, double radius, double umbrella) {

    /** Square km a second, which is 10⁴ m²/s. */
    private static final double DIFFUSIVITY = 0.01;

    /** Km a second. A front that is slower than half of a usual wind aloft is no longer driven by its weight (Costa et al. 2013). */
    private static final double SLOWEST_FRONT = 0.01;

    private static final double LONGEST_SPREADING = 6 * 3600;
    private static final double LONGEST_ROOT = StrictMath.cbrt(LONGEST_SPREADING);

    /** A patch's share of its mass on a square km, at the square of a distance from its middle. */
    static double share(double squared, double radiusSquared) {
        double left = 1 - squared / radiusSquared;
        return left <= 0 ? 0 : 5 / Math.PI * (left * left) * (left * left) / radiusSquared;
    }

    /** Costa et al. (2013), as in Ash3d, for an eruption of so many kg a second. */
    static double umbrellaOf(double rate, Position vent) {
        double buoyancy = 0.02;
        double flow = (Math.abs(vent.latitude()) < 23.44 ? 430 : 870)
                * Math.sqrt(0.1)
                * StrictMath.pow(rate, 0.75)
                / StrictMath.pow(buoyancy, 1.25);
        return StrictMath.cbrt(3 * 0.2 * buoyancy * flow / (2 * Math.PI)) / 1000;
    }

    /** A patch of this shape has a twelfth of this as its variance, which turbulence raises by 2Kt. */
    double radiusSquaredAt(double age) {
        double slowed = 2 * umbrella / (3 * SLOWEST_FRONT);
        double root = age >= slowed * slowed * slowed && slowed * slowed * slowed <= LONGEST_SPREADING
                ? slowed
                : age >= LONGEST_SPREADING ? LONGEST_ROOT : StrictMath.cbrt(age);
        double spread = umbrella * root * root;
        return radius * radius + 24 * DIFFUSIVITY * age + spread * spread;
    }
}
