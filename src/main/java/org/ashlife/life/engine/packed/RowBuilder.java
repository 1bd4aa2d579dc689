package org.ashlife.life.engine.packed;

import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Layer;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;

/** Gathers runs into a board's rows. A row takes memory only once it has a live cell. */
final class RowBuilder implements Layer.Builder<Bitmap> {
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
