package org.ashlife.life.engine.tree;

import java.util.List;
import java.util.function.LongConsumer;
import org.ashlife.base.Cores;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.jspecify.annotations.Nullable;

/**
 * Advances an endless world with whichever {@link Engine} is winning. Tiles cost what the pattern is busy, and HashLife
 * what it is new; only the first can be foreseen. So the engine that leaps runs on credit: it earns what the cheapest of the
 * others would have taken, and pays what it takes. When the credit runs out in a leap, the cheapest takes over, and a small
 * share of the whole job's time buys another try, with twice the stake. The cells are the same either way.
 *
 * <p>A chooser has one caller at a time.
 */
public final class Chooser {
    /** In nanoseconds. The first credit is about what Java takes to compile another engine. */
    private static final double FIRST_CREDIT = 300e6;

    private static final double FIRST_STAKE = 100e6;
    private static final double MOST_CREDIT = 2e9;

    private static final double SHARE_FOR_TRIES = 0.05;

    /** For each leaf of a pattern that starts as noise: what leaps take to work through its ash before they pay. */
    private static final double RUN_UP = 25_000;

    private final List<Engine> engines;
    private final @Nullable Engine leaper;
    private final Latest cells;
    private double credit = FIRST_CREDIT;
    private double stake = FIRST_STAKE;

    /** What the others have taken since the last try. */
    private double waited;

    private boolean isNew = true;
    private boolean hasLost;
    private boolean leaping;

    public Chooser(Law law, Topology world) {
        long memory = Runtime.getRuntime().maxMemory() / 5;
        // HashLife knows no edges, and no neighbours beyond 3×3.
        engines = law.range() == 1 && world.isPlane()
                ? List.of(
                        new Tiling(law, world, Math.min(memory, 256L << 20)), new HashLife(law, memory, Cores.spare()))
                : List.of(new Tiling(law, world, 2 * memory));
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

    /** So many {@code more} generations are known to be wanted after these. */
    public States<Quadtree> advance(States<Quadtree> from, long generations, long more, LongConsumer stillToGo) {
        cells.set(from);
        if (isNew && generations > 0) {
            hasLost = isNoise(from.layer(0));
            leaping &= !hasLost;
            stake = hasLost ? Math.max(stake, RUN_UP * from.layer(0).store.leafCount()) : stake;
            isNew = false;
        }
        for (long left = generations; left > 0; ) {
            stillToGo.accept(left);
            left -= step(left, more);
        }
        return cells.layers();
    }

    private long step(long left, long more) {
        Engine cheapest = engines.get(0);
        Engine.Price price = Engine.Price.UNKNOWN;
        for (Engine engine : engines) {
            Engine.Price asked = engine.price(cells);
            cheapest = asked.of(left) < price.of(left) ? engine : cheapest;
            price = asked.of(left) < price.of(left) ? asked : price;
        }
        double ahead = price.of(left + more);
        // A pattern may settle at any time, so a try never takes more than half as long as has been waited for it.
        double allowed = Math.min(waited / 2, SHARE_FOR_TRIES * (waited + ahead));
        if (leaper != null && !leaping && allowed >= stake) {
            leaping = true;
            credit = allowed;
            waited = 0;
        }
        if (leaper != null && (leaping || !price.isKnown())) {
            return leap(leaper, left, price, hasLost ? 0 : Math.min(MOST_CREDIT, SHARE_FOR_TRIES * ahead));
        }
        if (!price.isKnown()) {
            throw Refusal.of("limit.spread");
        }
        double before = cheapest.spent();
        long gone = cheapest.advance(cells, left, credit, price);
        waited += cheapest.spent() - before + (gone == left ? price.once() : 0);
        return gone;
    }

    private long leap(Engine engine, long left, Engine.Price rival, double loan) {
        double before = engine.spent();
        long gone = engine.advance(cells, left, credit + loan, rival);
        if (gone > 0) {
            credit = Math.min(Math.max(MOST_CREDIT, credit), credit + rival.of(gone) - (engine.spent() - before));
        } else {
            stake = hasLost && stake < MOST_CREDIT ? 2 * stake : stake;
            hasLost = true;
        }
        leaping = gone > 0;
        return gone;
    }

    /** A large new pattern whose leaves are crowded and mostly different gives a leap nothing to reuse, so none is tried. */
    private static boolean isNoise(Quadtree tree) {
        int different = tree.store.leafCount();
        if (tree.holdsResults() || different < 64) {
            return false;
        }
        long leaves = tree.occupied(NodeStore.LEAF_LEVEL, 2L * different);
        return leaves < 2L * different && tree.store.stats.population(tree.root) > 32 * leaves;
    }
}
