package org.ashlife.life.census;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.ashlife.life.engine.packed.Mosaic;

/**
 * One soup on its way to ash. As in Catagolue, it counts as settled once its population has been level for some hundreds
 * of generations. Just when that is decides whether a glider with far to go is counted, or what its crash leaves. So
 * {@link #byTheBook} looks at the same generations as apgmera does. They do not suit the tiles, and they matter to few
 * soups, so {@link #quickly} is tried first.
 */
final class Settling {
    /** Where a soup's own origin is put: near the middle of a tile, so that it starts in one. */
    static final int ORIGIN = 16;

    static final int LONGEST_PERIOD = 1280;

    /** Looks for which the population has repeated. The book needs 15 of its own, which span more than this many. */
    private static final int LONG_PAUSE = 3;

    /** The book stops looking soon after. */
    private static final int LAST_QUICK_LOOK = 20_000;

    /**
     * When to give up on a soup. It depends on no clock, so every machine gives up on the same soups.
     *
     * @param work tiles computed in all
     * @param awake tiles computed in one pass
     */
    record Patience(long work, int awake) {}

    /** Thrown when a soup has taken too long or grown too large. */
    static final class Unsettled extends RuntimeException {
        Unsettled() {
            super(null, null, false, false);
        }
    }

    private final Mosaic mosaic;

    private final Patience patience;
    private final Thread caller;
    private long generation;

    /** It takes over the mosaic. */
    Settling(long[] soup, Mosaic mosaic, Patience patience, Thread caller) {
        this.mosaic = mosaic;
        this.patience = patience;
        this.caller = caller;
        mosaic.clear();
        mosaic.flip(0, ORIGIN - 32, ORIGIN - 32, soup);
    }

    /**
     * Runs until the population has been level for as long as the book could ask, and says whether the book would see the
     * same objects. It may not, if the population was level for a while before, or if it only repeats.
     */
    boolean quickly(Gliders.Drifts drifts) {
        var gliders = new Gliders(mosaic, drifts);
        // Three looks are a multiple of the common periods, the pulsar's too.
        long[] latest = new long[3];
        for (int look = 0, level = 0; generation < LAST_QUICK_LOOK; look++) {
            advance(Gliders.STRIDE);
            gliders.fly();
            long population = mosaic.tiles().population() + gliders.population();
            boolean repeats = population == latest[look % 3];
            latest[look % 3] = population;
            if (!repeats && level >= LONG_PAUSE) {
                return false;
            }
            level = repeats ? level + 1 : 0;
            long levelFor = (level + 2L) * Gliders.STRIDE;
            if (mosaic.awake() == 0 && gliders.population() == 0) {
                return true;
            }
            if (levelFor > longestWait(generation - levelFor)) {
                gliders.land();
                return latest[0] == latest[1] && latest[1] == latest[2];
            }
        }
        return false;
    }

    /** No less than the book waits for a population that is level from this generation on: 30 looks of 8, 12 or 30. */
    private static int longestWait(long since) {
        return since < 1500 ? 300 : since < 3500 ? 420 : 980;
    }

    /** Runs until the population is level, and gives a period to watch the ash for. Every number here is apgmera's. */
    int byTheBook() {
        int stride = 8;
        int needed = 15;
        int level = 0;
        long population = 0;
        for (int look = 0; look < 1000; look++) {
            needed = look == 25 || look == 50 || look == 75 ? 15 + look / 5 : needed;
            stride = look == 200 ? 12 : look == 400 ? 30 : stride;
            advance(stride);
            long before = population;
            population = mosaic.tiles().population();
            level = population == before ? level + 1 : 0;
            if (level == needed) {
                return stride;
            }
            if (level == 0 && stride < 30) {
                advance(12);
                look++;
            }
        }
        return LONGEST_PERIOD;
    }

    void advance(int generations) {
        for (int left = generations; left > 0; left -= mosaic.longestPass()) {
            mosaic.pass(Math.min(left, mosaic.longestPass()));
            check(mosaic);
        }
        generation += generations;
    }

    /** Watches it for so many more generations. */
    List<Cluster> clusters(int generations) {
        Cluster.Watched watched = Cluster.watch(mosaic, generations, () -> check(mosaic));
        generation += watched.generations();
        return watched.clusters();
    }

    long generation() {
        return generation;
    }

    void check(Mosaic running) {
        if (running.work() > patience.work || running.awake() > patience.awake) {
            throw new Unsettled();
        }
        if (caller.isInterrupted()) {
            throw new CancellationException();
        }
    }
}
