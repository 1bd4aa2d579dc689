package org.ashlife.life.engine.tree;

import java.util.function.LongPredicate;
import org.ashlife.life.engine.Law;

/**
 * Leaps within a budget of memory. {@link Recursion} is the algorithm, and {@link Crew} its threads.
 *
 * <p>When the store is full, the leap is abandoned and the nodes that it was working on are copied, with their
 * results, to a new store. The same leap then finds its way back through those results at once. If they fill
 * too much of the heap, they are dropped and the stride is halved.
 */
final class HashLife implements Engine {
    private static final int FIRST_POWER = 4;
    private static final double NANOS_A_RESULT = 800;
    private static final long USUAL_BUDGET = 200L << 20;

    private final Crew crew;
    private final int leafLevel;
    private final int shortestStride;
    private final long ceiling;
    private NodeStore store;
    private long budget;
    private int usualPower = FIRST_POWER;
    private boolean repeated;

    /** No store grows past {@code ceiling} bytes unless the pattern alone needs it. */
    HashLife(Law law, long ceiling, int threads) {
        crew = new Crew(law, threads);
        leafLevel = Leaves.level(law);
        // Where two laws take turns, every result must start with the first.
        shortestStride = law.alternates() ? 1 : 0;
        store = new NodeStore(leafLevel);
        this.ceiling = Math.min(ceiling, NodeStore.LARGEST);
        budget = Math.min(ceiling, USUAL_BUDGET);
    }

    @Override
    public Price price(Latest cells) {
        return Price.UNKNOWN;
    }

    @Override
    public double spent() {
        return crew.results() * NANOS_A_RESULT;
    }

    @Override
    public boolean leaps() {
        return true;
    }

    @Override
    public boolean owns(Quadtree tree) {
        return tree.store == store;
    }

    /** Strides go 16, 16, 32, 64, …, so that each starts on a multiple of itself and can reuse earlier results. */
    @Override
    public long advance(Latest cells, long most, double credit, Price rival) {
        long started = crew.results();
        int longest = 63 - Long.numberOfLeadingZeros(most);
        int power = rival.isKnown() ? Math.min(usualPower, longest) : longest;
        double allowed = credit + rival.of(1L << power);
        try {
            cells.set(leap(cells.tree(), power, done -> (done - started) * NANOS_A_RESULT > allowed));
        } catch (Crew.Late late) {
            usualPower = FIRST_POWER;
            repeated = false;
            return 0;
        }
        if (power == usualPower) {
            usualPower += repeated ? 1 : 0;
            repeated = true;
        }
        return 1L << power;
    }

    /** The tree 2<sup>power</sup> generations later. {@code isLate} is asked now and then, with the results so far. */
    Quadtree leap(Quadtree from, int power, LongPredicate isLate) {
        crew.begin(isLate);
        Quadtree tree = from;
        int stride = power;
        for (long left = 1L << power; left > 0; ) {
            if (!owns(tree)) {
                store.setBudget(NodeStore.LARGEST);
                tree = tree.copyTo(store);
            }
            try {
                tree = attempt(tree, stride);
                left -= 1L << stride;
            } catch (NodeStore.Full full) {
                tree = collect(tree, true);
                if (store.bytes() > budget * 0.6) {
                    budget = Math.max(budget, Math.min(ceiling, 2 * store.bytes()));
                }
                if (store.bytes() > budget * 0.75) {
                    tree = collect(tree, false);
                    // A pattern that fills the store alone gets the heap, and fails only when that runs out.
                    budget = stride <= shortestStride || store.bytes() > budget / 2 ? grown(budget) : budget;
                    stride -= stride > shortestStride ? 1 : 0;
                }
            }
        }
        return tree;
    }

    private static long grown(long budget) {
        if (budget >= NodeStore.LARGEST) {
            throw new OutOfMemoryError("quadtree");
        }
        return budget + budget / 2;
    }

    private Quadtree attempt(Quadtree tree, int power) {
        store.setBudget(budget);
        crew.moveTo(store);
        int root = tree.root;
        int level = tree.level;
        // Two borders leave room for the pattern to grow at the speed of light.
        for (int wanted = Math.max(level + 2, power + 3); level < wanted; level++) {
            root = Quadtree.padded(store, root);
        }
        return Quadtree.of(store, crew.result(store, root, level, power), level - 1);
    }

    private Quadtree collect(Quadtree tree, boolean withResults) {
        var next = new NodeStore(leafLevel);
        var copier = new Copier(store, next, withResults);
        int root = copier.copy(tree.root);
        if (withResults) {
            crew.trails().forEach(copier::copy);
        }
        store = next;
        crew.moveTo(next);
        return Quadtree.of(next, root, tree.level);
    }
}
