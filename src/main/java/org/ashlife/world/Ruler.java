package org.ashlife.world;

import java.util.stream.DoubleStream;

/** Round numbers for legends and axes. */
public final class Ruler {
    private Ruler() {}

    /** The smallest of 1, 2 and 5 times a power of ten that is at least so large. */
    public static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(step -> step >= least * (1 - 1e-9))
                .findFirst()
                .orElse(10 * power);
    }
}
