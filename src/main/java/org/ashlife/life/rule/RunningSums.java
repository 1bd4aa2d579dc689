package org.ashlife.life.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.base.Cancellation;

/**
 * Counts a wide neighbourhood in a few steps, however many cells it has. From one cell to the next, the count gains the
 * neighbourhood's east edge and loses its west edge. Where such an edge is straight, it is the difference between two
 * running sums along its line. So a square takes four numbers, a diamond eight, and a circle four for each of its widths.
 */
final class RunningSums {
    private static final ThreadLocal<int[]> SUMS = ThreadLocal.withInitial(() -> new int[0]);

    /** Rows of the neighbourhood that each reach {@code slope} cells further out than the one above. */
    private record Band(int top, int bottom, int slope) {}

    private final Neighbourhood shape;
    private final List<Band> bands = new ArrayList<>();

    /** The steepest slope that a band has. Sums are kept for each slope from its opposite up to it. */
    private final int steepest;

    /** The next state of a dead or live cell, at twice the count, with the cell itself, plus its state. */
    private final byte[] outcomes;

    private final int states;

    RunningSums(Neighbourhood shape, Counts counts, int states) {
        this.shape = shape;
        this.states = states;
        steepest = shape.shape() == Neighbourhood.Shape.VON_NEUMANN ? 1 : 0;
        for (int top = -shape.range(), bottom; top <= shape.range(); top = bottom + 1) {
            int slope = top < 0 ? steepest : -steepest;
            for (bottom = top; bottom < shape.range() && shape.last(bottom + 1) == shape.last(bottom) + slope; ) {
                bottom++;
            }
            bands.add(new Band(top, bottom, slope));
        }
        outcomes = new byte[2 * shape.size() + 4];
        for (int count = 0; 2 * count + 3 < outcomes.length; count++) {
            outcomes[2 * count] = (byte) (counts.lives(false, count) ? 1 : 0);
            outcomes[2 * count + 3] = (byte) (counts.lives(true, count) ? 1 : Generations.decayed(1, states));
        }
    }

    void step(byte[] from, byte[] to, int stride, int corner, int width, int height) {
        int range = shape.range();
        // Each row's count starts at 0, this far to the left, where the sums have only zeros.
        int runUp = 2 * range;
        int zeros = runUp + 2;
        int columns = zeros + width + 2 * range + 1;
        int size = columns * (height + 2 * range + 1);
        if (SUMS.get().length < size * (2 * steepest + 1)) {
            SUMS.set(new int[size * (2 * steepest + 1)]);
        }
        int[] sums = SUMS.get();
        for (int slope = -steepest; slope <= steepest; slope++) {
            int row = (slope + steepest) * size;
            Arrays.fill(sums, row, row + columns, 0);
            for (int y = -range; y < height + range; y++) {
                row += columns;
                System.arraycopy(sums, row - columns + 1 - slope, sums, row + 1, columns - 2);
                sums[row] = 0;
                sums[row + columns - 1] = 0;
                addAlive(from, corner + y * stride - range, sums, row + zeros, width + 2 * range);
            }
        }
        int[] gains = new int[runUp + width];
        int[][] ends = new int[4][gains.length];
        for (int y = 0; y < height; y++) {
            Cancellation.check();
            int first = (y + range + 1) * columns + zeros - range;
            for (Band band : bands) {
                int east = first + (steepest + band.slope) * size;
                int west = first + (steepest - band.slope) * size - 1;
                int below = band.bottom * columns;
                int above = (band.top - 1) * columns;
                int reachBelow = shape.last(band.bottom);
                int reachAbove = shape.last(band.top) - band.slope;
                System.arraycopy(sums, east + below + reachBelow, ends[0], 0, gains.length);
                System.arraycopy(sums, east + above + reachAbove, ends[1], 0, gains.length);
                System.arraycopy(sums, west + below - reachBelow, ends[2], 0, gains.length);
                System.arraycopy(sums, west + above - reachAbove, ends[3], 0, gains.length);
                add(gains, ends[0], ends[1], ends[2], ends[3]);
            }
            decide(from, to, corner + y * stride - runUp, gains, runUp);
            Arrays.fill(gains, 0);
        }
    }

    private static void addAlive(byte[] cells, int firstCell, int[] sums, int firstSum, int length) {
        for (int x = 0; x < length; x++) {
            // One for state 1 alone, with no branch to mispredict.
            sums[firstSum + x] += (((cells[firstCell + x] & 0xff) ^ 1) - 1) >>> 31;
        }
    }

    /** The compiler makes vector instructions of this only because every array has the same index. */
    private static void add(int[] gains, int[] southEast, int[] northEast, int[] southWest, int[] northWest) {
        for (int x = 0; x < gains.length; x++) {
            gains[x] += southEast[x] - northEast[x] - southWest[x] + northWest[x];
        }
    }

    private void decide(byte[] from, byte[] to, int row, int[] gains, int runUp) {
        int count = 0;
        for (int x = 0; x < runUp; x++) {
            count += gains[x];
        }
        for (int x = runUp; x < gains.length; x++) {
            count += gains[x];
            int state = from[row + x] & 0xff;
            to[row + x] = state < 2 ? outcomes[2 * count + state] : (byte) Generations.decayed(state, states);
        }
    }
}
