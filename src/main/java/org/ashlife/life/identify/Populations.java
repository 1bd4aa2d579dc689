package org.ashlife.life.identify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ashlife.world.Region;

/** The population of each generation so far, and what it hints at. */
final class Populations {
    private static final int LEAST_EXPLOSION = 5000;
    private static final double DENSE = 0.02;

    private double[] populations = new double[256];
    private int count;

    void add(double population) {
        populations = count < populations.length ? populations : Arrays.copyOf(populations, 2 * count);
        populations[count++] = population;
    }

    double at(int generation) {
        return populations[generation];
    }

    List<Double> upTo(long generation) {
        return DoubleStream.of(populations).limit(generation + 1).boxed().toList();
    }

    /** The shortest period in which the latest generations gain the same, if it fits in four times; else 0. */
    int period(int window) {
        int first = count - 1 - window;
        for (int period = 1; 4 * period <= window; period++) {
            int at = count - 1;
            while (at - 2 * period >= first && gain(at, period) == gain(at - period, period)) {
                at--;
            }
            if (at - 2 * period < first) {
                return period;
            }
        }
        return 0;
    }

    /** Whether the last period had the same populations as the one before. */
    boolean isLevel(int period) {
        return IntStream.range(count - period, count).allMatch(at -> gain(at, period) == 0);
    }

    /** A dense pattern that has spread far and gains ever faster is taken to explode. Guns and puffers gain steadily. */
    boolean explodes(Region start, Region bounds) {
        double side = (double) Math.max(bounds.width(), bounds.height());
        int last = count - 1;
        double earlier = gain(last / 2, last / 4);
        return side > 2.0 * Math.max(start.width(), start.height())
                && at(last) > Math.max(Math.max(LEAST_EXPLOSION, 2 * at(0)), DENSE * side * side)
                && earlier > 0
                && gain(last, last / 2) > 2.2 * earlier;
    }

    private double gain(int generation, int since) {
        return populations[generation] - populations[generation - since];
    }
}
