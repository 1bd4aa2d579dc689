package org.ashlife.ash.plume;

/**
 * The top of a great plume, which its own weight spreads in all directions (Costa et al. 2013, as in Ash3d).
 *
 * @param growth the radius in km after a second; after t seconds it is t^⅔ times that
 * @param seconds how long it spreads
 * @param widest its radius then
 */
record Umbrella(double growth, double seconds, double widest) {
    static final Umbrella NONE = new Umbrella(0, 0, 0);

    /** Km a second. A front that is slower than half of a usual wind aloft is no longer driven by its weight. */
    private static final double SLOWEST_FRONT = 0.01;

    private static final double LONGEST = 6 * 3600;

    /** For so many kg a second. It spreads no longer than the eruption's whole mass could feed it. */
    static Umbrella of(double rate, Vent vent) {
        double buoyancy = 0.02;
        double flow = (Math.abs(vent.position().latitude()) < 23.44 ? 430 : 870)
                * Math.sqrt(0.1)
                * StrictMath.pow(rate, 0.75)
                / StrictMath.pow(buoyancy, 1.25);
        double growth = StrictMath.cbrt(3 * 0.2 * buoyancy * flow / (2 * Math.PI)) / 1000;
        double seconds =
                Math.min(Math.min(LONGEST, vent.mass() / rate), StrictMath.pow(2 * growth / (3 * SLOWEST_FRONT), 3));
        return rate == 0 ? NONE : new Umbrella(growth, seconds, growth * StrictMath.cbrt(seconds * seconds));
    }

    double radiusAt(double age) {
        return age >= seconds ? widest : growth * StrictMath.cbrt(age * age);
    }
}
