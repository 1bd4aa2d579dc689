package org.ashlife.life.engine.packed;

import org.ashlife.life.engine.Transition;

/** Walks down each column of words, carrying the sums of the two rows behind in registers. */
record ScalarKernel(Transition rule) implements Kernel {

    @Override
    public void step(long[] from, long[] to, int start, int end, long[] mask) {
        for (int column = 0; column < mask.length; column++) {
            if (mask[column] != 0) {
                walk(from, to, start + column, end + column, mask.length, mask[column]);
            }
        }
    }

    private void walk(long[] from, long[] to, int start, int end, int stride, long mask) {
        long above1 = 0;
        long above2 = 0;
        long beside1 = 0;
        long beside2 = 0;
        long cells = 0;
        for (int i = start - stride; i <= end; i += stride) {
            long below = from[i];
            long west = below << 1 | from[i - 1] >>> 63;
            long east = below >>> 1 | from[i + 1] << 63;
            long sides1 = west ^ east;
            long sides2 = west & east;
            if (i > start) {
                to[i - stride] = mask
                        & rule.next(cells, above1, above2, beside1, beside2, sides1 ^ below, sides2 | (sides1 & below));
            }
            above1 = beside1 ^ cells;
            above2 = beside2 | (beside1 & cells);
            beside1 = sides1;
            beside2 = sides2;
            cells = below;
        }
    }
}
