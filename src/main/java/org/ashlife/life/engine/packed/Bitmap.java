package org.ashlife.life.engine.packed;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Layer;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;
import org.ashlife.world.Tiles;
import org.jspecify.annotations.Nullable;

/** A layer of a finite board, as rows of 64 cells a word. Bitmaps share the rows that they have in common. */
public final class Bitmap implements Layer<Bitmap> {
    private static final int ROWS_SAMPLED = 8;

    final long[][] rows;
    final Region extent;
    private volatile long population = -1;

    /** It takes over the rows. */
    public Bitmap(long[][] rows, Region extent) {
        this.rows = rows;
        this.extent = extent;
    }

    public static Bitmap blank(Region extent) {
        return new Bitmap(Bits.blank((int) extent.width(), (int) extent.height()), extent);
    }

    /** The 64 cells from a row and a column that count from 0. */
    public long word(int row, int column) {
        return Bits.at(rows[row], column);
    }

    public boolean isSet(int row, int column) {
        return Bits.get(rows[row], column);
    }

    @Override
    public Builder<Bitmap> builder() {
        return new RowBuilder(extent);
    }

    @Override
    public boolean isEmpty() {
        return population().signum() == 0;
    }

    @Override
    public Region bounds() {
        Region bounds = Region.EMPTY;
        for (int y = 0; y < rows.length; y++) {
            BitSet row = BitSet.valueOf(rows[y]);
            int first = row.nextSetBit(0);
            bounds = first < 0
                    ? bounds
                    : bounds.union(new Region(extent.x() + first, extent.y() + y, row.length() - first, 1));
        }
        return bounds;
    }

    @Override
    public BigInteger population() {
        long known = population;
        if (known < 0) {
            population = known = Bits.count(rows);
        }
        return BigInteger.valueOf(known);
    }

    @Override
    public int sixteen(long x, long y) {
        boolean near = y >= extent.y() && y < extent.bottom() && x > extent.x() - 16 && x < extent.right();
        return near ? (int) word((int) (y - extent.y()), (int) (x - extent.x())) & 0xffff : 0;
    }

    @Override
    public void forEachRun(Region region, SpanSink runs) {
        Bits.runs(rows, extent, region, runs);
    }

    /** The same cells as another kind of layer. */
    public <L> L copiedTo(Builder<L> other) {
        Bits.forEachWord(rows, extent, extent, other);
        return other.build();
    }

    @Override
    public void density(Tiles tiles, float[] shares) {
        long side = 1L << tiles.level();
        long step = Math.max(1, Math.min(side, rows.length) / ROWS_SAMPLED);
        float cellShare = (float) step / side / side;
        long left = (tiles.x() << tiles.level()) - extent.x();
        for (int row = 0; row < tiles.rows(); row++) {
            long top = ((tiles.y() + row) << tiles.level()) - extent.y();
            for (long y = Math.max(0, top); y < Math.min(rows.length, top + side); y += step) {
                count(rows[(int) y], left, tiles, shares, row * tiles.columns(), cellShare);
            }
        }
    }

    private void count(long[] row, long left, Tiles tiles, float[] shares, int first, float cellShare) {
        int level = tiles.level();
        int piece = 1 << Math.min(6, level);
        long mask = Bits.lowest(piece);
        long end = Math.min(extent.width() - left, (long) tiles.columns() << level);
        for (long x = Math.max(0, -left) & -64; x < end; x += 64) {
            long at = x;
            for (long word = Bits.at(row, (int) (left + x)) & Bits.lowest(end - x);
                    word != 0;
                    word = word >>> 1 >>> (piece - 1)) {
                shares[first + (int) (at >> level)] += Long.bitCount(word & mask) * cellShare;
                at += piece;
            }
        }
    }

    @Override
    public Bitmap painted(List<Region> regions, boolean set) {
        return new Bitmap(Bits.painted(rows, extent, regions, set), extent);
    }

    @Override
    public Bitmap inverted(Region region) {
        return new Bitmap(Bits.inverted(rows, extent, region), extent);
    }

    @Override
    public Bitmap combined(Bitmap other, LongBinaryOperator logic) {
        long[][] combined = rows.clone();
        long[] row = new long[rows[0].length];
        for (int y = 0; y < rows.length; y++) {
            for (int word = 0; word < row.length; word++) {
                row[word] = logic.applyAsLong(rows[y][word], other.rows[y][word]);
            }
            combined[y] = Arrays.equals(row, rows[y]) ? rows[y] : row.clone();
        }
        return new Bitmap(combined, extent);
    }

    @Override
    public long bytes() {
        return rows.length * (8L * rows[0].length + 24);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap bitmap
                && extent.width() == bitmap.extent.width()
                && Arrays.deepEquals(rows, bitmap.rows);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Bits.hash(rows));
    }

    /** Gathers runs into a board's rows. A row takes memory only once it has a live cell. */
    private static final class RowBuilder implements Layer.Builder<Bitmap> {
        private final long[][] rows;

        private final Region extent;
        private final long[] blank;

        RowBuilder(Region extent) {
            this.extent = extent;
            rows = Bits.blank((int) extent.width(), (int) extent.height());
            blank = rows[0];
        }

        @Override
        public void add(long x, long y, long length) {
            Bits.fill(row(x, x + length, y), (int) (x - extent.x()), (int) (x - extent.x() + length), true);
        }

        @Override
        public void addWord(long x, long y, long word) {
            if (word == 0) {
                return;
            }
            int skipped = Long.numberOfTrailingZeros(word);
            long[] row = row(x + skipped, x + 64 - Long.numberOfLeadingZeros(word), y);
            int column = (int) (x + skipped - extent.x());
            long cells = word >>> skipped;
            row[column >> 6] |= cells << column;
            row[Math.min(row.length - 1, (column >> 6) + 1)] |= cells >>> 1 >>> ~column;
        }

        @Override
        public Bitmap build() {
            return new Bitmap(rows, extent);
        }

        @SuppressWarnings("ReferenceEquality")
        private long[] row(long from, long to, long y) {
            if (y < extent.y() || y >= extent.bottom() || from < extent.x() || to > extent.right()) {
                throw Refusal.of("pattern.offBoard", extent.width(), extent.height());
            }
            int index = (int) (y - extent.y());
            rows[index] = rows[index] == blank ? blank.clone() : rows[index];
            return rows[index];
        }
    }
}
