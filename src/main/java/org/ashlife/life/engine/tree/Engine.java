package org.ashlife.life.engine.tree;

/**
 * One way to advance the cells of an endless world. The {@link Chooser} has the list of them. Their nanoseconds are
 * reckoned from counts of their work, because a clock would tell mostly of Java warming up and of other programs.
 */
interface Engine {
    /** What an engine expects to take, in nanoseconds: so many to hand back its cells, and so many for each generation. */
    record Price(double once, double each) {
        static final Price UNKNOWN = new Price(0, Double.POSITIVE_INFINITY);

        double of(long generations) {
            return once + each * generations;
        }

        boolean isKnown() {
            return Double.isFinite(each);
        }
    }

    /** Unknown if it cannot be foreseen, or if the engine has no room for the cells. */
    Price price(Latest cells);

    /** What it has taken so far. */
    double spent();

    /** Whether it may be far quicker than any price, and so is worth a try. Such an engine takes any cells. */
    boolean leaps();

    /**
     * Advances the cells as far as suits it, and says how far that was. An engine that leaps gives up, and says 0, once it
     * has taken longer than its credit and its rival's price together.
     */
    long advance(Latest cells, long most, double credit, Price rival);

    /** Whether the tree lives in memory that this engine is filling. */
    default boolean owns(Quadtree tree) {
        return false;
    }
}
