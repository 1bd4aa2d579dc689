package org.ashlife.life.engine.tree;

import static java.util.Objects.requireNonNull;

import java.util.function.LongConsumer;
import org.ashlife.base.Cores;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Stepper;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/**
 * Advances the unbounded plane with whichever algorithm is winning. Packed rows cost what the bounding box is
 * large, and HashLife what the pattern is new; only the first can be foreseen. So HashLife runs on credit: it
 * earns what packed rows would have taken, and pays what it takes. When the credit runs out in a leap, packed
 * rows take over, and a small share of their time buys HashLife another try. A long job pays that share in advance. The cells
 * are the same either way.
 *
 * <p>HashLife knows no edges and no neighbours beyond 3×3, so tubes and wider laws have packed rows alone. An engine
 * has one caller at a time.
 */
public final class PlaneEngine {
    private static final double FIRST_CREDIT = 50e6;
    private static final double MOST_CREDIT = 2e9;
    private static final double SHARE_FOR_TRIES = 0.04;
    private static final int FIRST_POWER = 4;
    private static final double SPARSE = 500;

    /** Unpacking a tree and building the next cost about as much as this many generations. */
    private static final int CONVERSION = 48;

    private final Law law;
    private final Packing packed;
    private final boolean canLeap;
    private final HashLife hashLife;
    private final long memory = Runtime.getRuntime().maxMemory() / 5;
    private double nanosPerCell;
    private double credit = FIRST_CREDIT;
    private double stake = FIRST_CREDIT;
    private boolean isNew = true;
    private boolean packing;
    private int power = FIRST_POWER;
    private boolean repeated;

    // The latest cells, in one form or both. With two states, the tree is their only layer.
    private @Nullable States<Quadtree> layers;
    private @Nullable Quadtree tree;

    public PlaneEngine(Law law, Topology world) {
        this.law = law;
        packed = new Packing(law, world);
        canLeap = law.range() == 1 && world.isPlane();
        hashLife = new HashLife(law, memory, Cores.spare());
        nanosPerCell = 0.05 * (Stepper.runsOnWords(law) ? law.layers() : Stepper.COST_OF_BYTES);
    }

    /** Whether the tree lives in the store that this engine is filling. */
    public boolean owns(Quadtree cells) {
        return hashLife.owns(cells);
    }

    public boolean isPacking() {
        return packing || !canLeap;
    }

    @SuppressWarnings("ReferenceEquality")
    public States<Quadtree> advance(States<Quadtree> from, long generations, LongConsumer stillToGo) {
        tree = from == layers ? tree : null;
        layers = from;
        if (isNew && isNoise()) {
            packing = true;
            credit = 0;
        } else if (!packing) {
            credit = Math.min(MOST_CREDIT, credit + SHARE_FOR_TRIES * nanosPerCell * bounds().area() * generations);
        }
        isNew = false;
        States<Quadtree> marker = from;
        long markedAt = generations;
        for (long left = generations; left > 0 && !bounds().isEmpty(); ) {
            stillToGo.accept(left);
            long burst = Math.min(left, packed.burstFor(bounds()));
            boolean fits = fitsPacked(burst);
            if (!fits && !canLeap) {
                throw Refusal.of("limit.spread", bounds().width(), bounds().height());
            }
            left -= fits && isPacking() ? pack(burst) : leap(left, burst, fits);
            // With no leaps, whole periods are skipped by Brent's method: the marker moves on at each doubling.
            if (!canLeap && left > 0 && layers().equals(marker)) {
                left %= markedAt - left;
            } else if (!canLeap && markedAt - left >= generations - markedAt) {
                marker = layers();
                markedAt = left;
            }
        }
        return layers();
    }

    private long pack(long burst) {
        long started = System.nanoTime();
        double work = work(burst, burst, burst);
        layers = packed.advance(layers(), burst);
        tree = null;
        long took = System.nanoTime() - started;
        nanosPerCell = (nanosPerCell + took / work) / 2;
        credit += took * SHARE_FOR_TRIES;
        packing = credit < stake && !isSparse();
        return burst;
    }

    /** Gives the generations that it went, which are none if the credit ran out. */
    private long leap(long left, long burst, boolean fits) {
        long started = System.nanoTime();
        int longest = 63 - Long.numberOfLeadingZeros(left);
        int stride = fits ? Math.min(power, longest) : longest;
        double allowed = fits ? credit + nanosPerCell * work(burst, 1L << stride, left) : Double.MAX_VALUE;
        try {
            tree = hashLife.leap(tree(), stride, now -> now - started > allowed);
            layers = null;
            credit = Math.min(MOST_CREDIT, allowed - (System.nanoTime() - started));
            lengthenStride(stride);
            return 1L << stride;
        } catch (Crew.Late late) {
            packing = true;
            credit = 0;
            stake = Math.min(MOST_CREDIT, 2 * stake);
            power = FIRST_POWER;
            repeated = false;
            return 0;
        }
    }

    private States<Quadtree> layers() {
        if (layers == null) {
            Quadtree whole = requireNonNull(tree);
            layers = law.states() == 2 ? States.of(whole) : Weave.apart(whole, law.layers());
        }
        return layers;
    }

    private Quadtree tree() {
        if (tree == null) {
            tree = law.states() == 2 ? layers().layer(0) : Weave.together(layers());
        }
        return tree;
    }

    private Region bounds() {
        return tree == null ? layers().bounds() : tree.bounds();
    }

    /** Strides go 16, 16, 32, 64, …, so that each starts on a multiple of itself and can reuse earlier results. */
    private void lengthenStride(int stride) {
        if (stride == power) {
            power += repeated ? 1 : 0;
            repeated = true;
        }
    }

    /** A large new pattern in which most leaves are different gives HashLife nothing to reuse, so it is not tried. */
    private boolean isNoise() {

        NodeStore store = layers().layer(0).store();
        long cellsInLeaves = 256L * store.leafCount();
        return !store.holdsResults() && cellsInLeaves > 1 << 20 && cellsInLeaves > bounds().area() / 2;
    }

    /** Spaceships that fly off leave a box that is nearly all empty. Then HashLife need not wait for its next try. */
    private boolean isSparse() {
        Quadtree cells = layers().occupied();
        return canLeap && cells.store().stats.population(cells.root()) * SPARSE < bounds().area();
    }

    private boolean fitsPacked(long burst) {
        Region box = packed.box(bounds(), burst);
        return box.area() / 8 * 4 * law.layers() < (canLeap ? Math.min(memory, 256L << 20) : 2 * memory)
                && Math.max(box.width(), box.height()) < 1 << 24
                && Quadtree.EXTENT.contains(box);
    }

    private double work(long burst, long generations, long left) {
        double conversion = Stepper.runsOnWords(law) ? (double) CONVERSION / Math.min(burst, left) : 0;
        return packed.box(bounds(), burst).area() * generations * (1 + conversion);
    }
}
