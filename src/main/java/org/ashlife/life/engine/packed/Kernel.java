package org.ashlife.life.engine.packed;

/** One generation of a block of packed rows, which lie one after another in a flat array. */
interface Kernel {
    /** A row's length must be a multiple of this many words. */
    default int lanes() {
        return 1;
    }

    /**
     * Computes the rows from index {@code start} up to {@code end}, and keeps the cells that {@code mask} has. A
     * row is as long as the mask. It reads as many rows above and below as its law's range.
     */
    void step(long[] from, long[] to, int start, int end, long[] mask);
}
