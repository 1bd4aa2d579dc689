package org.ashlife.life.engine.packed;

import java.util.Arrays;
import java.util.BitSet;
import org.ashlife.life.engine.SquareLaw;
import org.ashlife.world.Bits;

/**
 * Counts a wide square for 64 cells at once. A count is a binary number with an array for each digit, and is added as a
 * circuit would add it. A sum of n cells in a line, added to itself moved n cells along, is the sum of 2n. So a few
 * additions give each row of the square, and a few more give the whole.
 */
final class SquareKernel {
    private static final ThreadLocal<long[][]> ARRAYS = ThreadLocal.withInitial(() -> new long[1][0]);

    private static final long[] NONE = {};

    private final SquareLaw law;
    private final int side;

    SquareKernel(SquareLaw law) {
        this.law = law;
        side = 2 * law.range() + 1;
    }

    /** Computes the rows from index {@code start} up to {@code end}, and keeps the cells that the mask has. A row is as long as the mask. */
    void step(long[] from, long[] to, int start, int end, long[] mask) {
        int above = law.range() * mask.length;
        // The cells of the last row are moved past its end.
        var sums = new Sums(end - start + 2 * above + Bits.words(law.range()));
        long[][] cells = sums.take(1);
        long[][] rows = sums.take(digits(side));
        long[][] squares = sums.take(digits(side * side));
        // A sum reaches right and down from its cell, so the cells are first moved by half a square.
        sums.move(from, 64L * (start - above) - law.range(), cells[0]);
        sums.line(cells, 1, 1, rows);
        sums.line(rows, side, 64L * mask.length, squares);
        long[] born = cells[0];
        long[] survives = rows[0];
        sums.among(squares, law.birth(), born);
        sums.among(squares, law.survival(), survives);
        for (int row = start; row < end; row += mask.length) {
            for (int i = 0, at = row - start; i < mask.length; i++, at++) {
                to[row + i] = (born[at] ^ (from[row + i] & (born[at] ^ survives[at]))) & mask[i];
            }
        }
    }

    private static int digits(int number) {
        return 32 - Integer.numberOfLeadingZeros(number);
    }

    /** Arithmetic on arrays of one length. Each loop is so plain that the compiler turns it into vector instructions. */
    private final class Sums {
        private final int length;
        private final long[] addend;
        private final long[] carry;
        private final long[] next;
        private int taken;

        Sums(int length) {
            this.length = length;
            int arrays = 4 + digits(side) + digits(side * side);
            if (ARRAYS.get().length < arrays || ARRAYS.get()[0].length < length) {
                ARRAYS.set(new long[arrays][length]);
            }
            addend = take(1)[0];
            carry = take(1)[0];
            next = take(1)[0];
        }

        long[][] take(int count) {
            taken += count;
            return Arrays.copyOfRange(ARRAYS.get(), taken - count, taken);
        }

        /** Sums as many terms as the square is wide, each no more than {@code most} and {@code apart} bits further on. */
        void line(long[][] term, int most, long apart, long[][] sum) {
            for (int digit = 0; digit < sum.length; digit++) {
                copy(digit < term.length ? term[digit] : NONE, 0, sum[digit]);
            }
            for (int bit = digits(side) - 2, terms = 1; bit >= 0; bit--) {
                add(sum, terms * apart, sum, digits(2 * terms * most));
                terms *= 2;
                if ((side >> bit & 1) != 0) {
                    add(term, terms * apart, sum, digits(++terms * most));
                }
            }
        }

        private void add(long[][] term, long bits, long[][] sum, int digits) {
            copy(NONE, 0, carry);
            for (int digit = 0; digit < digits; digit++) {
                move(digit < term.length ? term[digit] : NONE, bits, addend);
                addDigit(sum[digit], addend, carry, length);
            }
        }

        /** The cells whose count is in the set. They have passed an odd number of the places where the set changes. */
        void among(long[][] count, BitSet set, long[] cells) {
            copy(NONE, 0, cells);
            for (int least = 0; least <= side * side; least++) {
                if (set.get(least) != (least > 0 && set.get(least - 1))) {
                    Arrays.fill(carry, 0, length, -1);
                    for (int digit = 0; digit < count.length; digit++) {
                        compareDigit(count[digit], (least >> digit & 1) - 1L, carry, length);
                    }
                    flip(cells, carry, length);
                }
            }
        }

        void move(long[] words, long bits, long[] into) {
            copy(words, (int) (bits >> 6), into);
            if (bits % 64 != 0) {
                copy(words, (int) (bits >> 6) + 1, next);
                shift(into, next, (int) bits & 63, length);
            }
        }

        /** There are zeros beyond both ends. */
        private void copy(long[] words, int first, long[] into) {
            int start = Math.max(0, -first);
            int end = Math.max(start, Math.min(length, words.length - first));
            Arrays.fill(into, 0, start, 0);
            System.arraycopy(words, Math.min(words.length, first + start), into, start, end - start);
            Arrays.fill(into, end, length, 0);
        }
    }

    private static void addDigit(long[] sum, long[] addend, long[] carry, int length) {
        for (int i = 0; i < length; i++) {
            long half = sum[i] ^ addend[i];
            long carried = carry[i];
            sum[i] = half ^ carried;
            carry[i] = addend[i] ^ (half & (addend[i] ^ carried));
        }
    }

    /** From the lowest digit up: a count is still large enough if this digit is larger, or equal and it was before. */
    private static void compareDigit(long[] count, long whereZero, long[] enough, int length) {
        for (int i = 0; i < length; i++) {
            enough[i] = (count[i] & enough[i]) | (whereZero & (count[i] | enough[i]));
        }
    }

    private static void flip(long[] cells, long[] flipped, int length) {
        for (int i = 0; i < length; i++) {
            cells[i] ^= flipped[i];
        }
    }

    private static void shift(long[] words, long[] next, int bits, int length) {
        int rest = 64 - bits;
        for (int i = 0; i < length; i++) {
            words[i] = words[i] >>> bits | next[i] << rest;
        }
    }
}
