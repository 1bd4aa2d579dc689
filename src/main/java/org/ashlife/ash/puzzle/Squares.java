package org.ashlife.ash.puzzle;

import java.util.Arrays;
import java.util.List;
import org.ashlife.base.Limits;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;
import org.jspecify.annotations.Nullable;

/** A set of a map's squares, as packed rows. */
public final class Squares {
    final long[][] rows;
    private final int width;

    private Squares(long[][] rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    public static Squares of(List<long[]> rows, int width) {
        return new Squares(rows.toArray(new long[0][]), width);
    }

    public static Squares none(long height, long width) {
        Limits.checkMap(height, width);
        return new Squares(Bits.blank((int) width, (int) height), (int) width);
    }

    public Region extent() {
        return new Region(0, 0, width, rows.length);
    }

    public boolean contains(Cell cell) {
        return extent().contains(cell) && Bits.get(rows[(int) cell.y()], (int) cell.x());
    }

    public boolean isEmpty() {
        return Bits.count(rows) == 0;
    }

    public void forEachRun(Region region, SpanSink runs) {
        Bits.runs(rows, extent(), region, runs);
    }

    public Squares painted(List<Region> regions, boolean full) {
        return new Squares(Bits.painted(rows, extent(), regions, full), width);
    }

    Squares inverted(Region region) {
        return new Squares(Bits.inverted(rows, extent(), region), width);
    }

    /** The same squares on a map of another size, with the same top-left corner. */
    Squares resized(int newHeight, int newWidth) {
        long[][] resized = Bits.blank(newWidth, newHeight);
        for (int y = 0; y < Math.min(newHeight, rows.length); y++) {
            resized[y] = Arrays.copyOf(rows[y], Bits.words(newWidth));
            Bits.fill(resized[y], newWidth, 64 * resized[y].length, false);
        }
        return new Squares(resized, newWidth);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Squares squares && width == squares.width && Arrays.deepEquals(rows, squares.rows);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Bits.hash(rows));
    }
}
