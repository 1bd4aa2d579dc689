package org.ashlife.ash.plume;

/**
 * What a particle is made of, which decides how fast it falls. The drag is Wilson and Huang's (1979),
 * {@code 24/Re · F^-0.828 + 2√(1.07 - F)} for a shape F. Set against the weight it gives a quadratic in the speed, whose
 * terms are kept here apart from the air's density and viscosity. So ash falls faster in thin air.
 */
record Grain(double viscous, double turbulent, double weight) {

    /** What stays in the far cloud, as in Ash3d: 5% of the mass, a hundredth of a millimetre across. */
    static final Grain DUST = of(1e-5, 2000, 0.44);

    static final double DUST_SHARE = 0.05;

    static final double CLUMP_SHARE = 0.65;

    private static final int RUNGS_A_KM = 10;
    private static final double[] DENSITY = new double[RUNGS_A_KM * (Vent.HIGHEST + 5)];
    private static final double[] VISCOSITY = new double[DENSITY.length];

    // The International Standard Atmosphere, and Sutherland's law.
    static {
        double pressure = 101_325;
        for (int rung = 0; rung < DENSITY.length; rung++) {
            double km = (double) rung / RUNGS_A_KM;
            double kelvin = 288.15
                    - 6.5 * Math.min(km, 11)
                    + Math.max(0, Math.min(km, 47) - 20)
                    + 1.8 * Math.max(0, Math.min(km, 47) - 32);
            DENSITY[rung] = pressure / (287.05 * kelvin);
            VISCOSITY[rung] = 1.458e-6 * kelvin * Math.sqrt(kelvin) / (kelvin + 110.4);
            pressure *= StrictMath.exp(-9.81 * 1000 / RUNGS_A_KM / (287.05 * kelvin));
        }
    }

    /** A round clump of fine ash, of 2.5 ± 0.3 φ (Mastin et al. 2016), so many standard deviations finer than the mean. */
    static Grain clump(double finer) {
        return of(metres(2.5 + 0.3 * finer), 600, 1);
    }

    /** A grain by itself, of 2 ± 1.5 φ. */
    static Grain single(double finer) {
        return of(metres(2 + 1.5 * finer), 2000, 0.44);
    }

    private static double metres(double phi) {
        return StrictMath.pow(2, -phi) / 1000;
    }

    private static Grain of(double diameter, double density, double shape) {
        return new Grain(
                24 * StrictMath.pow(shape, -0.828) / diameter,
                2 * Math.sqrt(1.07 - shape),
                4.0 / 3 * 9.81 * diameter * density);
    }

    /** Km a second, at a height in km. */
    double fallAt(double height) {
        int rung = (int) (height * RUNGS_A_KM);
        double linear = viscous * VISCOSITY[rung];
        return 2e-3 * weight / (linear + Math.sqrt(linear * linear + 4 * turbulent * DENSITY[rung] * weight));
    }
}
