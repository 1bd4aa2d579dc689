package org.ashlife.life.engine.packed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;

/** Advances a finite board as a {@link Mosaic}. The result shares the rows that did not change with the start. */
public final class Stepper {
    private Stepper() {}

    public static States<Bitmap> advance(
            Law law, States<Bitmap> cells, Topology board, long generations, LongConsumer stillToGo) {
        var mosaic = new Mosaic(law, Cut.of(law, board), Cores.spare());
        for (int layer = 0; layer < cells.layers().size(); layer++) {
            load(cells.layer(layer), layer, mosaic);
        }
        mosaic.advance(generations, left -> {
            stillToGo.accept(left);
            return true;
        });
        List<Bitmap> later = new ArrayList<>();
        for (int layer = 0; layer < law.layers(); layer++) {
            later.add(patched(cells.layer(layer), layer, mosaic));
        }
        return new States<>(later);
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

    @SuppressWarnings("ReferenceEquality")
    private static Bitmap patched(Bitmap start, int layer, Mosaic mosaic) {
        long[][] rows = start.rows.clone();
        mosaic.tiles().forEachBlock(layer, start.extent.corner(), (word, band, block) -> {
            for (int y = 64 * (int) band, end = Math.min(rows.length, y + 64); y < end; y++) {
                if (rows[y][(int) word] != block[y & 63]) {
                    rows[y] = rows[y] == start.rows[y] ? rows[y].clone() : rows[y];
                    rows[y][(int) word] = block[y & 63];
                }
            }
        });
        return new Bitmap(rows, start.extent);
    }
}
