package org.ashlife.world;

import java.util.Arrays;
import java.util.List;

/** Rows of cells packed 64 to a word, the leftmost in the lowest bit. */
public final class Bits {
    private Bits() {}

    public static int words(long cells) {
        return (int) ((cells + 63) >> 6);
    }

    public static boolean get(long[] row, int column) {
        return (row[column >> 6] >>> column & 1) != 0;
    }

    /** A word with its lowest so many bits set. */
    public static long lowest(long count) {
        return count >= 64 ? -1 : count <= 0 ? 0 : (1L << count) - 1;
    }

    /** The 64 cells from this column on. Cells outside the row are empty. */
    public static long at(long[] row, int column) {
        int word = column >> 6;
        long low = word >= 0 && word < row.length ? row[word] : 0;
        long high = word >= -1 && word + 1 < row.length ? row[word + 1] : 0;
        return low >>> column | high << 1 << ~column;
    }

    public static void fill(long[] row, int from, int to, boolean full) {
        for (int word = from >> 6; word << 6 < to; word++) {
            long mask = lowest(to - (word << 6)) & ~lowest(from - (word << 6));
            row[word] = full ? row[word] | mask : row[word] & ~mask;
        }
    }

    /** A copy of the rows with these regions filled or emptied. It shares the rows that they do not touch. */
    @SuppressWarnings("ReferenceEquality")
    public static long[][] painted(long[][] rows, Region extent, List<Region> regions, boolean full) {
        long[][] painted = rows.clone();
        for (Region region : regions) {
            Region inside = region.intersection(extent).moved(-extent.x(), -extent.y());
            for (int y = (int) inside.y(); y < inside.bottom(); y++) {
                painted[y] = painted[y] == rows[y] ? rows[y].clone() : painted[y];
                fill(painted[y], (int) inside.x(), (int) inside.right(), full);
            }
        }
        return painted;
    }

    /** A copy of the rows with full and empty cells swapped in a region. It shares the other rows. */
    public static long[][] inverted(long[][] rows, Region extent, Region region) {
        Region inside = region.intersection(extent).moved(-extent.x(), -extent.y());
        long[] mask = new long[words(extent.width())];
        fill(mask, (int) inside.x(), (int) inside.right(), true);
        long[][] inverted = rows.clone();
        for (int y = (int) inside.y(); y < inside.bottom(); y++) {
            inverted[y] = rows[y].clone();
            for (int word = 0; word < mask.length; word++) {
                inverted[y][word] ^= mask[word];
            }
        }
        return inverted;
    }

    /** Rows that are all one empty array, so a size alone costs next to no memory. */
    public static long[][] blank(int width, int height) {
        long[][] rows = new long[height][];
        Arrays.fill(rows, new long[words(width)]);
        return rows;
    }

    public static long count(long[][] rows) {
        long count = 0;
        for (long[] row : rows) {
            for (long word : row) {
                count += Long.bitCount(word);
            }
        }
        return count;
    }

    public static long hash(long[][] rows) {
        long hash = 0;
        for (long[] row : rows) {
            long ofRow = 0;
            for (long word : row) {
                ofRow = Long.rotateLeft(ofRow, 23) * 0xc2b2ae3d27d4eb4fL + word;
            }
            hash = (hash ^ hash >>> 29) * 0x9e3779b97f4a7c15L + (ofRow ^ ofRow >>> 32) * 0xd6e8feb86659fd93L + 1;
        }
        return hash;
    }

    /** Reports the runs of a word whose first cell is at (x, y). */
    public static void runs(long word, long x, long y, SpanSink runs) {
        for (long rest = word; rest != 0; ) {
            int start = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> start));
            runs.add(x + start, y, length);
            rest &= ~lowest(start + length);
        }
    }

    /** Reports the runs inside a region, each whole, in reading order, for rows that lie on this extent. */
    public static void runs(long[][] rows, Region extent, Region region, SpanSink runs) {
        RunJoiner.join(pieces -> forEachWord(rows, extent, region, pieces), runs);
    }

    /** The same cells 64 at a time, for a sink that packs them again. */
    public static void forEachWord(long[][] rows, Region extent, Region region, SpanSink runs) {
        Region inside = region.intersection(extent);
        for (long y = inside.y(); y < inside.bottom(); y++) {
            for (long x = inside.x(); x < inside.right(); x += 64) {
                runs.addWord(
                        x, y, at(rows[(int) (y - extent.y())], (int) (x - extent.x())) & lowest(inside.right() - x));
            }
        }
    }
}
