package org.ashlife.life.engine.kernel;

/**
 * One generation of a column of cells that is one word wide. Each word is a row, and cells beyond its two ends count as
 * dead. Rows follow one another in the array, so a vector holds several, and no bit ever has to cross between its lanes.
 */
public interface Kernel {
    /** How far a row of one layer is from the same row of the next. */
    int LAYER = 1096;

    /** A kernel may read and spoil so many rows past the end, to fill its last vector. */
    int OVERRUN = 32;

    /** Computes the rows from {@code start} up to {@code end}, and reads one more above and below. */
    void step(long[] from, long[] to, int start, int end);
}
