package org.ashlife.life.engine.packed;

import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.kernel.Kernel;
import org.ashlife.life.engine.kernel.Kernels;
import org.ashlife.world.Bits;

/**
 * Steps tiles by a circuit. Their windows are a word wide, and hold only the rows that are awake, with their margin. They
 * are stacked into one tall column that stays in the processor's cache, so that the kernel has a long loop. What leaks
 * between two windows stays in their margins.
 */
final class Stack {
    private static final int USUAL_MARGIN = Cut.NARROW_PASS;
    private static final int USUAL_WIDTH = 64 - 2 * USUAL_MARGIN;
    private static final int MOST_ROWS = Kernel.LAYER - Kernel.OVERRUN - 1;
    private static final ThreadLocal<Stack> OF_THREAD = ThreadLocal.withInitial(Stack::new);

    private long[] rows = {};
    private long[] spare = {};
    private int height;
    private boolean walled;

    static Stack ofThisThread() {
        return OF_THREAD.get();
    }

    /** Gives each of these tiles its next cells and its changes. */
    void step(TileMap map, Tile[] tiles, int from, int to, Law law, int generations) {
        Kernels even = Kernels.of(law);
        Kernels odd = law.alternates() ? Kernels.of(law.following()) : even;
        if (rows.length < map.cut.layers() * Kernel.LAYER) {
            rows = new long[map.cut.layers() * Kernel.LAYER];
            spare = rows.clone();
        }
        for (int first = from, end; first < to; first = end) {
            end = load(map, tiles, first, to, generations);
            run(even, odd, map.cut, tiles, first, end, generations);
            store(map.cut, tiles, first, end);
        }
    }

    /** Takes as many tiles as fit, and says where it stopped. */
    private int load(TileMap map, Tile[] tiles, int first, int to, int reach) {
        height = 0;
        walled = false;
        int next = first;
        for (; next < to && height + 64 <= MOST_ROWS; next++) {
            Tile tile = tiles[next];
            tile.stackedAt = height + reach - tile.top;
            height += tile.bottom - tile.top + 2 * reach;
            walled |= tile.edges != 0;
            load(map.cut, tile, reach);
            if (tile.edges != 0 && map.cut.world().isTwisted()) {
                map.stitch(tile, (layer, x, y) -> rows[layer * Kernel.LAYER + tile.stackedAt + y] |= 1L << (x + 1));
            }
        }
        return next;
    }

    private void load(Cut cut, Tile tile, int reach) {
        int margin = cut.margin();
        for (int layer = 0; layer < cut.layers(); layer++) {
            // The rows come from the three tiles above, the three beside, and the three below.
            for (int y = tile.top - reach, end; y < tile.bottom + reach; y = end) {
                int leftmost = tile.leftmostAt(y);
                int first = layer * cut.layerSize() + tile.rowAt(y);
                int at = layer * Kernel.LAYER + tile.stackedAt + y;
                end = Math.min(tile.bottom + reach, y < 0 ? 0 : y < tile.height ? tile.height : Integer.MAX_VALUE);
                if (isUsual(cut, tile)) {
                    join(tile, leftmost, first, at, end - y, USUAL_WIDTH, USUAL_MARGIN, USUAL_WIDTH);
                } else {
                    join(tile, leftmost, first, at, end - y, tile.westWidth, margin, tile.width);
                }
            }
        }
    }

    /** Nearly all are. Java shifts twice as fast by a constant, so they get a call of their own. */
    private static boolean isUsual(Cut cut, Tile tile) {
        return cut.margin() == USUAL_MARGIN && tile.width == USUAL_WIDTH && tile.westWidth == USUAL_WIDTH;
    }

    /** Copies in rows of three tiles that lie side by side. */
    private void join(Tile tile, int leftmost, int first, int at, int count, int westWidth, int margin, int width) {
        long[] west = tile.around[leftmost].cells;
        long[] middle = tile.around[leftmost + 1].cells;
        long[] east = tile.around[leftmost + 2].cells;
        long[] window = rows;
        for (int i = first; i < first + count; i++) {
            window[at - first + i] =
                    west[i] >>> (westWidth - margin) | middle[i] << margin | east[i] << (margin + width);
        }
    }

    private void run(Kernels even, Kernels odd, Cut cut, Tile[] tiles, int first, int end, int generations) {
        for (int done = 0; done < generations; done++) {
            (done % 2 == 0 ? even : odd).forRows(height).step(rows, spare, 1, height - 1);
            long[] next = spare;
            spare = rows;
            rows = next;
            for (int i = first; walled && i < end; i++) {
                wallIn(cut, tiles[i], generations);
            }
        }
    }

    private void wallIn(Cut cut, Tile tile, int reach) {
        int margin = cut.margin();
        long inside = (tile.isAtEdge(Tile.WEST) ? -1L << margin : -1)
                & (tile.isAtEdge(Tile.EAST) ? Bits.lowest(margin + tile.width) : -1);
        int top = tile.isAtEdge(Tile.NORTH) ? 0 : -reach;
        int bottom = tile.height + (tile.isAtEdge(Tile.SOUTH) ? 0 : reach);
        for (int layer = 0; tile.edges != 0 && layer < cut.layers(); layer++) {
            for (int y = tile.top - reach; y < tile.bottom + reach; y++) {
                rows[layer * Kernel.LAYER + tile.stackedAt + y] &= y >= top && y < bottom ? inside : 0;
            }
        }
    }

    private void store(Cut cut, Tile[] tiles, int first, int end) {
        for (int i = first; i < end; i++) {
            if (isUsual(cut, tiles[i])) {
                store(cut, tiles[i], USUAL_MARGIN, USUAL_WIDTH);
            } else {
                store(cut, tiles[i], cut.margin(), tiles[i].width);
            }
        }
    }

    private void store(Cut cut, Tile tile, int margin, int width) {
        long[] window = rows;
        long[] before = tile.cells;
        long[] after = tile.next;
        long changedColumns = 0;
        long changedRows = 0;
        for (int layer = 0; layer < cut.layers(); layer++) {
            int first = layer * cut.layerSize();
            int offset = layer * Kernel.LAYER + tile.stackedAt - first;
            long latest = 0;
            for (int i = first + tile.top, end = first + tile.bottom; i < end; i++) {
                long row = window[offset + i] << (64 - margin - width) >>> (64 - width);
                long changed = row ^ before[i];
                after[i] = row;
                changedColumns |= changed;
                // A row is narrower than a word, so only one that changed has a negative opposite.
                latest = latest << 1 | -changed >>> 63;
            }
            changedRows |= latest;
        }
        tile.changedTop = tile.bottom - 64 + Long.numberOfLeadingZeros(changedRows);
        tile.changedBottom = tile.bottom - Long.numberOfTrailingZeros(changedRows);
        tile.changedSides = Tile.sidesReached(changedColumns, Bits.lowest(margin), ~Bits.lowest(width - margin));
    }
}
