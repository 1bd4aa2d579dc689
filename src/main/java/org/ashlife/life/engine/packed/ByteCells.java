package org.ashlife.life.engine.packed;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.ashlife.life.engine.Law;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;

/**
 * The layers of a {@link Window} as a byte for each cell, for a law that knows nothing of bits. Bytes are slow, so under a
 * law on 3×3 a cell is looked at only if the generation before changed something beside it.
 */
final class ByteCells {
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] cells = {};
    private byte[] spare = {};

    // A bit for each cell.
    private long[] changed = {};
    private long[] changing = {};
    private long[] everChanged = {};

    private int wordsInRow;
    private int words;

    void unpack(long[][] layers, int wordsInRow, int rows) {
        this.wordsInRow = wordsInRow;
        words = wordsInRow * rows;
        if (cells.length < 64 * words) {
            cells = new byte[64 * words];
            spare = new byte[64 * words];
        }
        changed = new long[words];
        changing = new long[words];
        everChanged = new long[words];
        Arrays.fill(cells, 0, 64 * words, (byte) 0);
        Arrays.fill(spare, 0, 64 * words, (byte) 0);
        for (int digit = 0; digit < layers.length; digit++) {
            long[] layer = layers[digit];
            for (int word = 0; word < words; word++) {
                int at = 64 * word;
                changed[word] |= layer[word];
                for (long rest = layer[word]; rest != 0; rest >>>= 8, at += 8) {
                    EIGHT.set(cells, at, (long) EIGHT.get(cells, at) | spread(rest & 0xff) << digit);
                }
            }
        }
    }

    void step(Law law, Region part) {
        int stride = 64 * wordsInRow;
        law.step(cells, spare, stride, (int) (part.y() * stride + part.x()), (int) part.width(), (int) part.height());
        Arrays.fill(everChanged, -1);
        byte[] done = spare;
        spare = cells;
        cells = done;
    }

    /** For a law on 3×3 that leaves the void empty. Each part must lie within the one before. */
    void stepNearChanges(Law law, Region part) {
        long[] columns = new long[wordsInRow];
        Bits.fill(columns, (int) part.x(), (int) part.right(), true);
        int start = (int) part.y() * wordsInRow;
        int end = (int) part.bottom() * wordsInRow;
        for (int row = start; row < end; row += wordsInRow) {
            long west = 0;
            long here = changedInColumn(row);
            for (int i = 0; i < wordsInRow; i++) {
                long east = i + 1 < wordsInRow ? changedInColumn(row + i + 1) : 0;
                long near = (here | here << 1 | here >>> 1 | west >>> 63 | east << 63) & columns[i];
                changing[row + i] = near == 0 ? 0 : evaluate(law, row + i, near);
                west = here;
                here = east;
            }
        }
        for (int word = start; word < end; word++) {
            everChanged[word] |= changing[word];
            for (long rest = changing[word]; rest != 0; rest &= rest - 1) {
                int at = 64 * word + Long.numberOfTrailingZeros(rest);
                cells[at] = spare[at];
            }
        }
        long[] done = changing;
        changing = changed;
        changed = done;
    }

    private long changedInColumn(int word) {
        return changed[word - wordsInRow] | changed[word] | changed[word + wordsInRow];
    }

    /** Leaves the next states of the chosen cells in the spare array, and says which differ. */
    private long evaluate(Law law, int word, long chosen) {
        long differing = 0;
        for (long rest = chosen; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int at = 64 * word + bit;
            int next = law.next(cells, at, 64 * wordsInRow);
            spare[at] = (byte) next;
            differing |= (long) (-(next ^ (cells[at] & 0xff)) >>> 31) << bit;
        }
        return differing;
    }

    void pack(long[][] layers) {
        for (int digit = 0; digit < layers.length; digit++) {
            long[] layer = layers[digit];
            for (int word = 0; word < words; word++) {
                if (everChanged[word] != 0) {
                    long bits = 0;
                    for (int x = 0; x < 64; x += 8) {
                        bits |= gathered((long) EIGHT.get(cells, 64 * word + x) >>> digit) << x;
                    }
                    layer[word] = bits;
                }
            }
        }
    }

    /** Eight bits, each as the lowest of its own byte. */
    private static long spread(long bits) {
        return ((bits * LOW_BITS & 0x8040201008040201L) + 0x7f * LOW_BITS) >>> 7 & LOW_BITS;
    }

    private static long gathered(long eight) {
        return ((eight & LOW_BITS) * 0x0102040810204080L) >>> 56;
    }
}
