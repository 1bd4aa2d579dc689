package org.ashlife.life.engine.packed;

import java.util.Arrays;
import java.util.List;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.LayeredLaw;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/**
 * A scratch copy of one tile of a board, small enough to stay in the processor's cache for many generations.
 * It has a margin as wide as news can travel in that time. Errors creep in from the margin's edge no faster, so they
 * never reach the tile. The board's own edges cost nothing here: a torus fills the margin from the far side, and walls
 * mask it out. A twisted edge is filled cell by cell, and is good for one generation.
 */
final class Block {
    private static final int PADDING = 8;
    private static final ThreadLocal<Block> OF_THREAD = ThreadLocal.withInitial(Block::new);

    private final ByteCells bytes = new ByteCells();
    private List<long[]> cells = List.of();
    private List<long[]> spare = List.of();
    private List<long[]> scratch = List.of();
    private long[] mask = {};
    private int margin;
    private int height;

    /** Where the block's first cell is on the board, counted from the board's corner. */
    private int top;

    private int firstWord;

    /** The cells that are worth computing at first: those of the tile and its margin that are within the walls. */
    private Region inside = Region.EMPTY;

    private Region tileCells = Region.EMPTY;

    static Block ofThisThread() {
        return OF_THREAD.get();
    }

    /** Copies in a tile with its margin, and says whether any cell is occupied. */
    boolean load(long[][][] layers, Topology board, Stepper.Tile tile, int reach, int lanes) {
        boolean wrapped = board.kind() == Topology.Kind.TORUS && !board.isTwisted();
        margin = reach;
        height = tile.rows() + 2 * margin;
        top = tile.row() - margin;
        firstWord = tile.word() - Bits.words(margin);
        int words = tile.words() + 2 * Bits.words(margin);
        mask = new long[(words + lanes - 1) / lanes * lanes];
        for (int i = 0; i < words; i++) {
            mask[i] = wrapped ? -1 : firstWord + i < 0 ? 0 : Bits.lowest(board.width() - 64L * (firstWord + i));
        }
        var whole = new Region(-64L * firstWord, -top, board.width(), board.height());
        tileCells = new Region(64L * Bits.words(margin), margin, 64L * tile.words(), tile.rows()).intersection(whole);
        inside = wrapped ? tileCells.grown(margin) : tileCells.grown(margin).intersection(whole);
        int size = index(height) + PADDING;
        if (cells.size() != layers.length || cells.get(0).length < size) {
            cells = arrays(layers.length, size);
            spare = arrays(layers.length, size);
            scratch = arrays(layers.length > 1 ? 2 : 0, size);
        }
        boolean occupied = false;
        for (int digit = 0; digit < layers.length; digit++) {
            long[] layer = cells.get(digit);
            Arrays.fill(layer, 0, size, 0);
            Arrays.fill(spare.get(digit), 0, size, 0);
            copy(layers[digit], layer, board.width(), wrapped, firstWord + words);
            if (board.isTwisted()) {
                stitch(layers[digit], layer, board, whole);
            }
            occupied |= Arrays.mismatch(layer, 0, size, spare.get(digit), 0, size) >= 0;
        }
        return occupied;
    }

    private void copy(long[][] rows, long[] layer, int width, boolean wrapped, int endWord) {
        int from = Math.max(0, firstWord);
        int to = Math.min(wrapped ? width / 64 : Bits.words(width), endWord);
        for (int y = (int) inside.y(); y < inside.bottom(); y++) {
            long[] row = rows[Math.floorMod(top + y, rows.length)];
            int start = index(y) - firstWord;
            System.arraycopy(row, from, layer, start + from, to - from);
            for (int word = firstWord; wrapped && word < 0; word++) {
                layer[start + word] = aroundTheEdge(row, width, 64 * word);
            }
            for (int word = to; wrapped && word < endWord; word++) {
                layer[start + word] = aroundTheEdge(row, width, 64 * word);
            }
        }
    }

    private void stitch(long[][] rows, long[] layer, Topology board, Region whole) {
        Region ring = tileCells.grown(1);
        Cell corner = board.extent().corner();
        for (long y = ring.y(); y < ring.bottom(); y++) {
            long step = y == ring.y() || y == ring.bottom() - 1 ? 1 : ring.width() - 1;
            for (long x = ring.x(); x < ring.right(); x += step) {
                Cell seen =
                        board.cellAt(corner.moved(x - whole.x(), y - whole.y())).orElseThrow();
                if (Bits.get(rows[(int) (seen.y() - corner.y())], (int) (seen.x() - corner.x()))) {
                    layer[index((int) y) + (int) (x >> 6)] |= 1L << x;
                }
            }
        }
    }

    /** Uses up the margin, with two kernels that take turns. */
    void run(Kernel even, Kernel odd, int range) {
        for (int generation = 0; generation < margin / range; generation++) {
            int spoilt = (generation + 1) * range;
            (generation % 2 == 0 ? even : odd).step(cells.get(0), spare.get(0), start(spoilt), end(spoilt), mask);
            swap();
        }
    }

    void run(LayeredLaw law, Kernel core) {
        for (int generation = 0; generation < margin; generation++) {
            int start = start(generation + 1);
            int end = end(generation + 1);
            law.step(new LayeredLaw.Sweep(
                    cells,
                    spare,
                    scratch,
                    start,
                    end,
                    mask.length,
                    (from, to) -> core.step(from, to, start, end, mask)));
            swap();
        }
    }

    /** Runs any law, on a byte for each cell. */
    void run(Law first) {
        bytes.unpack(cells, PADDING, mask.length, height);
        boolean isLocal = first.range() == 1 && !first.fillsVoid();
        Law law = first;
        for (int left = margin - law.range(); left >= 0; left -= law.range(), law = law.following()) {
            Region part = tileCells.grown(left).intersection(inside);
            if (isLocal) {
                bytes.stepNearChanges(law, part);
            } else {
                bytes.step(law, part);
            }
        }
        bytes.pack(cells, PADDING);
    }

    private int start(int spoiltRows) {
        return index((int) Math.max(spoiltRows, inside.y()));
    }

    private int end(int spoiltRows) {
        return index((int) Math.min(height - spoiltRows, inside.bottom()));
    }

    private void swap() {
        List<long[]> done = spare;
        spare = cells;
        cells = done;
    }

    /** Writes a layer of the tile into {@code after}, which shares each row with {@code before} until it changes. */
    @SuppressWarnings("ReferenceEquality")
    boolean store(int digit, long[][] before, long[][] after, int width, Stepper.Tile tile) {
        long[] layer = cells.get(digit);
        boolean changed = false;
        int end = tile.word() + tile.words();
        for (int y = tile.row(); y < tile.row() + tile.rows(); y++) {
            int start = index(y - top) + tile.word() - firstWord;
            layer[start + tile.words() - 1] &= Bits.lowest(width - 64L * (end - 1));
            if (!Arrays.equals(layer, start, start + tile.words(), before[y], tile.word(), end)) {
                after[y] = after[y] == before[y] ? before[y].clone() : after[y];
                System.arraycopy(layer, start, after[y], tile.word(), tile.words());
                changed = true;
            }
        }
        return changed;
    }

    private int index(int row) {
        return PADDING + row * mask.length;
    }

    private static List<long[]> arrays(int count, int size) {
        return List.of(new long[count][size]);
    }

    private static long aroundTheEdge(long[] row, int width, int column) {
        int first = Math.floorMod(column, width);
        long word = Bits.at(row, first);
        for (int filled = width - first; filled < 64; filled += width) {
            word |= row[0] << filled;
        }
        return word;
    }
}
