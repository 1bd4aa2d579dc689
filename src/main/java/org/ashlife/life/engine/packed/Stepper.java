package org.ashlife.life.engine.packed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Advances a finite board as a {@link Mosaic}, which it keeps in case the next call goes on from there. The result shares the
 * rows that did not change with the start. A stepper has one caller at a time.
 */
public final class Stepper {
    private static final long MOST_BYTES_KEPT = 32 << 20;

    private record Kept(Mosaic mosaic, States<Bitmap> cells) {}

    private @Nullable Kept kept;

    @SuppressWarnings("ReferenceEquality")
    public States<Bitmap> advance(
            Law law, States<Bitmap> cells, Topology board, long generations, LongConsumer stillToGo) {
        Mosaic mosaic = kept != null
                        && kept.cells == cells
                        && kept.mosaic.law().equals(law)
                        && kept.mosaic.cut.world().equals(board)
                ? kept.mosaic
                : loaded(law, cells, board);
        // A cancelled mosaic is no longer those cells.
        kept = null;
        long start = mosaic.passes();
        mosaic.advance(generations, left -> {
            stillToGo.accept(left);
            return true;
        });
        List<Bitmap> layers = new ArrayList<>();
        for (int layer = 0; layer < law.layers(); layer++) {
            layers.add(patched(cells.layer(layer), layer, mosaic, start));
        }
        var later = new States<>(layers);
        kept = mosaic.tiles().size() * mosaic.cut.tileBytes() <= MOST_BYTES_KEPT ? new Kept(mosaic, later) : null;
        return later;
    }

    private static Mosaic loaded(Law law, States<Bitmap> cells, Topology board) {
        var mosaic = new Mosaic(law, Cut.of(law, board), Cores.spare());
        for (int layer = 0; layer < cells.layers().size(); layer++) {
            load(cells.layer(layer), layer, mosaic);
        }
        return mosaic;
    }

    private static void load(Bitmap cells, int layer, Mosaic mosaic) {
        long[] block = new long[64];
        for (int top = 0; top < cells.rows.length; top += 64) {
            Cancellation.check();
            for (int word = 0; word < cells.rows[0].length; word++) {
                if (copy(cells.rows, top, word, block)) {
                    mosaic.flip(layer, cells.extent.x() + 64L * word, cells.extent.y() + top, block);
                }
            }
        }
    }

    /** Says whether the block has any cell. */
    private static boolean copy(long[][] rows, int top, int word, long[] block) {
        long any = 0;
        for (int y = 0; y < block.length; y++) {
            block[y] = top + y < rows.length ? rows[top + y][word] : 0;
            any |= block[y];
        }
        return any != 0;
    }

    /** A tile that changes wakes itself, so the others need no look. */
    private static Bitmap patched(Bitmap start, int layer, Mosaic mosaic, long sincePass) {
        long[][] rows = start.rows.clone();
        for (Tile tile : mosaic.tiles().all()) {
            for (int word = 0; tile.wokenAt > sincePass && 64 * word < tile.width; word++) {
                patch(start, rows, tile, layer * mosaic.cut.layerSize() + word, mosaic.cut.words(), 64 * word);
            }
        }
        return new Bitmap(rows, start.extent);
    }

    /** Copies one column of a tile's words, which starts so many cells into it. */
    @SuppressWarnings("ReferenceEquality")
    private static void patch(Bitmap start, long[][] rows, Tile tile, int first, int stride, int skipped) {
        int column = (int) (tile.x - start.extent.x()) + skipped;
        int top = (int) (tile.y - start.extent.y());
        long inside = Bits.lowest(tile.width - skipped);
        for (int y = top, at = first; y < top + tile.height; y++, at += stride) {
            long flipped = tile.cells[at] ^ (Bits.at(start.rows[y], column) & inside);
            if (flipped != 0) {
                long[] row = rows[y] == start.rows[y] ? rows[y].clone() : rows[y];
                row[column >> 6] ^= flipped << column;
                row[Math.min(row.length - 1, (column >> 6) + 1)] ^= flipped >>> 1 >>> ~column;
                rows[y] = row;
            }
        }
    }
}
