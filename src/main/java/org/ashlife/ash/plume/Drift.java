package org.ashlife.ash.plume;

import java.util.Arrays;
import org.ashlife.ash.geo.Vector;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;

/**
 * Moves the particles, a tick at a time. It follows Puff (Searcy, Dean and Stringer, 1998): each is carried by the wind at
 * its own place and height, takes a small random step that stands for turbulence, and falls at its own speed.
 *
 * <p>The wind is taken halfway through the tick, at the point halfway along the move. That point is guessed from the
 * particle's last velocity, so a curve is followed closely for one look at the wind. A particle is a direction from the
 * Earth's centre. It moves along the tangent, and is then put back on the sphere.
 */
final class Drift {
    /** Floats for each particle: x, y and z, then its last velocity. One that is not in the air has NaN for x. */
    static final int WIDTH = 6;
    /** Square metres a second. */
    private static final double DIFFUSIVITY = 1e4;

    private static final double RADIUS_IN_METRES = 1000 * Vector.EARTH_RADIUS;
    /** An even spread of this width has the variance 2Kt in one tick. Many such steps add up to a normal one. */
    private static final double WANDER = Math.sqrt(24 * DIFFUSIVITY * Eruption.TICK_SECONDS) / RADIUS_IN_METRES;

    private static final int SMALLEST_SHARE = 2500;

    private static final int MOST_SHARES = 4 * Cores.all();

    private final int mostShares;
    private final Release release;
    private final float[] state;
    private Visits visits;
    private int tick;
    private int dropped;

    /** At tick 0. */
    Drift(Eruption eruption) {
        this(eruption, MOST_SHARES);
    }

    Drift(Eruption eruption, int mostShares) {
        this.mostShares = mostShares;
        release = new Release(eruption);
        state = new float[WIDTH * release.born.length];
        Arrays.fill(state, Float.NaN);
        visits = new Visits(release.airports.sites.size(), eruption.particles());
        tick = -1;
        step();
    }

    Drift(Cloud from) {
        mostShares = MOST_SHARES;
        release = from.release;
        state = from.state.clone();
        visits = from.visits;
        tick = from.tick();
        dropped = from.dropped();
    }

    /** Goes on to a later tick, or to the end of the run. The cloud shares its particles, so it holds only until the next call. */
    public Cloud to(long goal) {
        while (tick < Math.min(goal, release.eruption.lastTick())) {
            Cancellation.check();
            step();
        }
        return new Cloud(release, state, visits, tick, dropped);
    }

    private void step() {
        tick++;
        Eruption eruption = release.eruption;
        Winds.Field field = eruption.winds().at(eruption.start(), (tick - 0.5) * Eruption.TICK_SECONDS);
        int count = release.born.length;
        int shares = Math.max(1, Math.min(mostShares, count / SMALLEST_SHARE));
        int airports = release.airports.sites.size();
        // The last entry counts those that leave the winds' area.
        int[] counts = new int[airports + 1];
        Cores.share(Cores.all(), shares, share -> {
            int[] own = new int[counts.length];
            int from = (int) ((long) count * share / shares);
            int to = (int) ((long) count * (share + 1) / shares);
            // Three short loops let the processor work on several particles at once, as one long one would not.
            own[airports] = steer(from, to, field);
            move(from, to);
            for (int at = WIDTH * from; at < WIDTH * to; at += WIDTH) {
                if (!Float.isNaN(state[at])) {
                    release.airports.count(state[at], state[at + 1], state[at + 2], own);
                }
            }
            add(own, counts);
        });
        dropped += counts[airports];
        boolean painted = eruption.edits().puffs().stream()
                .anyMatch(puff -> Math.ceil(puff.hour() * Eruption.TICKS_AN_HOUR - 1e-6) == tick);
        visits = visits.then(Arrays.copyOf(counts, airports), tick, painted);
    }

    /** Gives each particle the wind's velocity, or takes it out of the air. Counts those that have left the winds' area. */
    private int steer(int from, int to, Winds.Field field) {
        double end = (double) tick * Eruption.TICK_SECONDS;
        double[] wind = new double[2];
        int lost = 0;
        for (int i = from, at = WIDTH * from; i < to; i++, at += WIDTH) {
            double seconds = secondsAloft(i);
            if (seconds >= 0 && seconds < Eruption.TICK_SECONDS) {
                setOut(i);
            }
            if (Float.isNaN(state[at])) {
                continue;
            }
            double x = state[at] + seconds / 2 * state[at + 3];
            double y = state[at + 1] + seconds / 2 * state[at + 4];
            double z = state[at + 2] + seconds / 2 * state[at + 5];
            double across = Math.sqrt(x * x + y * y) + 1e-20;
            double unit = 1 / (across * RADIUS_IN_METRES);
            boolean aloft = release.heightAt(i, end) > 0;
            if (aloft && field.blow(x, y, z, release.heightAt(i, end - seconds / 2), wind)) {
                state[at + 3] = (float) ((-y * wind[0] - z * x * wind[1]) * unit);
                state[at + 4] = (float) ((x * wind[0] - z * y * wind[1]) * unit);
                state[at + 5] = (float) (across * across * wind[1] * unit);
            } else {
                state[at] = Float.NaN;
                lost += aloft ? 1 : 0;
            }
        }
        return lost;
    }

    /** The random step is as likely along any of the three axes. The part that leaves the sphere is undone. */
    private void move(int from, int to) {
        for (int i = from, at = WIDTH * from; i < to; i++, at += WIDTH) {
            if (Float.isNaN(state[at])) {
                continue;
            }
            double seconds = secondsAloft(i);
            long bits = release.chance(i, tick);
            double width =
                    seconds == Eruption.TICK_SECONDS ? WANDER : WANDER * Math.sqrt(seconds / Eruption.TICK_SECONDS);
            double x = state[at] + seconds * state[at + 3] + width * 0x1p-16 * (short) bits;
            double y = state[at + 1] + seconds * state[at + 4] + width * 0x1p-16 * (short) (bits >> 16);
            double z = state[at + 2] + seconds * state[at + 5] + width * 0x1p-16 * (short) (bits >> 32);
            // One over the length, which is very nearly 1.
            double back = 1.5 - 0.5 * (x * x + y * y + z * z);
            state[at] = (float) (x * back);
            state[at + 1] = (float) (y * back);
            state[at + 2] = (float) (z * back);
        }
    }

    /** Within this tick. It is negative for a particle that is still to come. */
    private double secondsAloft(int i) {
        double age = (double) tick * Eruption.TICK_SECONDS - release.born[i];
        return age < Eruption.TICK_SECONDS ? age : Eruption.TICK_SECONDS;
    }

    private void setOut(int i) {
        Vector origin = release.origin(i);
        state[WIDTH * i] = (float) origin.x();
        state[WIDTH * i + 1] = (float) origin.y();
        state[WIDTH * i + 2] = (float) origin.z();
        Arrays.fill(state, WIDTH * i + 3, WIDTH * (i + 1), 0);
    }

    private static void add(int[] share, int[] total) {
        synchronized (total) {
            for (int i = 0; i < total.length; i++) {
                total[i] += share[i];
            }
        }
    }
}
