package org.ashlife.ash.plume;

import java.util.stream.IntStream;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Vector;
import org.ashlife.world.Point;
import org.jspecify.annotations.Nullable;

/**
 * When and where each particle sets out, and how fast it falls. Chance is a hash of the seed, the particle's number and
 * what it is wanted for, so no particle depends on another, or on the order in which they are worked out.
 */
final class Release {
    /** Metres a second. Half of the particles fall faster. */
    private static final double MEDIAN_FALL = 0.05;
    /** The standard deviation of the logarithm of the speed of fall. */
    private static final double SPREAD_OF_FALL = 1;
    /** A puff has this share of the eruption's count of particles, within so many km of its middle. */
    private static final double PUFF_SHARE = 0.005;

    private static final double PUFF_RADIUS = 25;

    final Eruption eruption;
    final AirportIndex airports;
    /** Seconds after the start. */
    final float[] born;
    /** Km above sea level, at birth. */
    final float[] height;
    /** Km a second. */
    final float[] fall;

    private final Vector vent;
    private final int particlesAPuff;
    private final long key;
    private @Nullable Chart chart;

    Release(Eruption eruption) {
        this.eruption = eruption;
        airports = new AirportIndex(eruption.edits().airports());
        vent = eruption.vent().position().vector();
        key = mix(eruption.seed());
        particlesAPuff = (int) Math.ceil(PUFF_SHARE * eruption.particles());
        int count =
                eruption.particles() + particlesAPuff * eruption.edits().puffs().size();
        born = new float[count];
        height = new float[count];
        fall = new float[count];
        IntStream.range(0, count).forEach(this::prepare);
    }

    private void prepare(int i) {
        // Steps of these irrational sizes fill a cube evenly, so that few particles stand for all heights and speeds.
        double normal = Math.sqrt(-2 * StrictMath.log(evenly(i, 0.8191725133961645, 1)))
                * StrictMath.cos(2 * Math.PI * evenly(i, 0.5497004779019703, 2));
        fall[i] = (float) (MEDIAN_FALL / 1000 * StrictMath.exp(SPREAD_OF_FALL * normal));
        double share = evenly(i, 0.6710436067037893, 3);
        if (i < eruption.particles()) {
            Vent source = eruption.vent();
            born[i] = (float) ((i + 0.5) / eruption.particles() * source.duration() * 3600);
            // The root makes particles commoner in step with the height above the vent.
            height[i] = (float) source.heightAt(Math.sqrt(share));
        } else {
            born[i] = Math.round(puffOf(i).hour() * 3600);
            height[i] = (float) (puffOf(i).height() * (0.95 + 0.1 * share));
        }
    }

    /** A number above 0 and up to 1. The seed decides where its sequence starts. */
    private double evenly(int i, double step, int sequence) {
        double sum = high(chance(sequence, -1)) + i * step;
        return 1 - (sum - Math.floor(sum));
    }

    Vector origin(int i) {
        if (i < eruption.particles()) {
            return vent;
        }
        long bits = chance(i, -3);
        double distance = PUFF_RADIUS * Math.sqrt(high(bits));
        double bearing = 2 * Math.PI * low(bits);
        return Place.around(puffOf(i).position())
                .locate(new Point(0.5 + distance * Math.cos(bearing), 0.5 + distance * Math.sin(bearing)))
                .orElseThrow()
                .vector();
    }

    double heightAt(int i, double seconds) {
        return height[i] - fall[i] * (seconds - born[i]);
    }

    /** Random bits for a particle and a tick. Negative ticks serve its birth. */
    long chance(int particle, int tick) {
        return mix(key + ((long) particle << 16) * 0x9e3779b97f4a7c15L + tick * 0x9e3779b97f4a7c15L);
    }

    /** A number between 0 and 1 from half of the bits. */
    static double high(long bits) {
        return ((bits >>> 32) + 0.5) * 0x1p-32;
    }

    static double low(long bits) {
        return high(bits << 32);
    }

    synchronized Chart chart() {
        if (chart == null) {
            chart = Chart.of(eruption, airports.sites);
        }
        return chart;
    }

    private Puff puffOf(int i) {
        return eruption.edits().puffs().get((i - eruption.particles()) / particlesAPuff);
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long bits = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }
}
