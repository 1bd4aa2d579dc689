package org.ashlife.life.engine.tree;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import org.ashlife.base.Cores;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/**
 * Advances an endless world with whichever {@link Engine} is winning. Packed rows cost what the bounding box is large,
 * and HashLife what the pattern is new; only the first can be foreseen. So the engine that leaps runs on credit: it
 * earns what the cheapest of the others would have taken, and pays what it takes. When the credit runs out in a leap,
 * the cheapest takes over, and a small share of its time buys another try. A long job pays that share in advance. The
 * cells are the same either way.
 *
 * <p>A chooser has one caller at a time.
 */
public final class Chooser {
    private static final double FIRST_CREDIT = 50e6;
    private static final double MOST_CREDIT = 2e9;
    private static final double SHARE_FOR_TRIES = 0.04;
    private static final double SPARSE = 500;

    private final List<Engine> engines;
    private final @Nullable Engine leaper;
    private final Latest cells;
    private double credit = FIRST_CREDIT;
    private double stake = FIRST_CREDIT;
    private boolean isNew = true;
    private boolean leaping;

    public Chooser(Law law, Topology world) {
        long memory = Runtime.getRuntime().maxMemory() / 5;
        // HashLife knows no edges, and no neighbours beyond 3×3.
        engines = law.range() == 1 && world.isPlane()
                ? List.of(
                        new PackedRows(law, world, Math.min(memory, 256L << 20)),
                        new HashLife(law, memory, Cores.spare()))
                : List.of(new PackedRows(law, world, 2 * memory));
        leaper = engines.stream().filter(Engine::leaps).findFirst().orElse(null);
        leaping = leaper != null;
        cells = new Latest(law);
    }

    /** Whether the tree lives in memory that an engine is filling. */
    public boolean owns(Quadtree tree) {
        return engines.stream().anyMatch(engine -> engine.owns(tree));
    }

    public boolean isLeaping() {
        return leaping;
    }

    public States<Quadtree> advance(States<Quadtree> from, long generations, LongConsumer stillToGo) {
        cells.set(from);
        if (isNew && isNoise()) {
            leaping = false;
            credit = 0;
        }
        isNew = false;
        States<Quadtree> marker = from;
        long markedAt = generations;
        for (long left = generations; left > 0 && !cells.bounds().isEmpty(); ) {
            stillToGo.accept(left);
            left -= step(left, left == generations);
            // With no leaps, whole periods are skipped by Brent's method: the marker moves on at each doubling.
            if (leaper == null && left > 0 && cells.layers().equals(marker)) {
                left %= markedAt - left;
            } else if (leaper == null && markedAt - left >= generations - markedAt) {
                marker = cells.layers();
                markedAt = left;
            }
        }
        return cells.layers();
    }

    private long step(long left, boolean isFirst) {
        Region bounds = cells.bounds();
        Engine cheapest = Collections.min(
                engines,
                Comparator.comparingDouble(engine -> engine.price(bounds, left).of(1)));
        Engine.Price price = cheapest.price(bounds, left);
        if (leaper != null && (leaping || !price.isKnown())) {
            if (isFirst) {
                earn(SHARE_FOR_TRIES * price.nanosPerCell() * bounds.area() * left);
            }
            return leap(leaper, left, price);
        }
        if (!price.isKnown()) {
            throw Refusal.of("limit.spread", bounds.width(), bounds.height());
        }
        long started = System.nanoTime();
        long gone = cheapest.advance(cells, left, credit, price);
        credit += (System.nanoTime() - started) * SHARE_FOR_TRIES;
        leaping = leaper != null && (credit >= stake || isSparse());
        return gone;
    }

    private long leap(Engine engine, long left, Engine.Price rival) {
        long started = System.nanoTime();
        long gone = engine.advance(cells, left, credit, rival);
        if (gone > 0) {
            earn(rival.of(gone) - (System.nanoTime() - started));
        } else {
            leaping = false;
            credit = 0;
            stake = Math.min(MOST_CREDIT, 2 * stake);
        }
        return gone;
    }

    private void earn(double nanos) {
        credit = Math.min(MOST_CREDIT, credit + nanos);
    }

    /** A large new pattern in which most leaves are different gives a leap nothing to reuse, so none is tried. */
    private boolean isNoise() {
        NodeStore store = cells.layers().layer(0).store;
        long cellsInLeaves = 256L * store.leafCount();
        return !store.holdsResults()
                && cellsInLeaves > 1 << 20
                && cellsInLeaves > cells.bounds().area() / 2;
    }

    /** Spaceships that fly off leave a box that is nearly all empty. Then a leap need not wait for its next try. */
    private boolean isSparse() {
        Quadtree occupied = cells.layers().occupied();
        return occupied.store.stats.population(occupied.root) * SPARSE
                < cells.bounds().area();
    }
}
