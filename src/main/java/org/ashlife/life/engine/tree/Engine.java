package org.ashlife.life.engine.tree;

import org.ashlife.world.Region;

/** One way to advance the cells of an endless world. The {@link Chooser} has the list of them. */
interface Engine {
    /** What an engine expects to take: so many nanoseconds for each of so many cells, in every generation. */
    record Price(double nanosPerCell, double cells) {
        static final Price UNKNOWN = new Price(Double.POSITIVE_INFINITY, 1);

        double of(long generations) {
            return nanosPerCell * cells * generations;
        }

        boolean isKnown() {
            return Double.isFinite(nanosPerCell);
        }
    }

    /** Unknown if it cannot be foreseen, or if the engine has no room for cells within these bounds. */
    Price price(Region bounds, long generations);

    /** Whether it may be far quicker than any price, and so is worth a try. Such an engine takes any cells. */
    boolean leaps();

    /**
     * Advances the cells as far as suits it, and says how far that was. An engine that leaps gives up, and says 0, once it has taken longer than its credit and its rival's price together.
     */
    long advance(Latest cells, long most, double credit, Price rival);

    /** Whether the tree lives in memory that this engine is filling. */
    default boolean owns(Quadtree tree) {
        return false;
    }
}
