package org.ashlife.life.engine.packed;

import java.util.Arrays;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;

/** A rectangle of a {@link Mosaic}, which knows the eight around it. */
final class Tile {
    // Places among the nine, which are in reading order.

    static final int NORTH = 1;
    static final int WEST = 3;
    static final int EAST = 5;
    static final int SOUTH = 7;

    private static final long[] UNMARKED = {};

    private final Cut cut;

    final long column;
    final long row;
    final long x;
    final long y;
    final int width;
    final int height;
    final int westWidth;
    final int northHeight;

    /** A bit for each of the nine places that lies beyond the world's edge. */
    final int edges;

    /** One that is not there is an empty stand-in. */
    final Tile[] around = new Tile[9];

    /** Layer after layer, and row after row. */
    long[] cells;

    /** Where a pass leaves its result, while the neighbours still read the cells. */
    long[] next;

    // The rows that are awake. Outside them, the next cells are the same as the present ones.
    int top;
    int bottom;

    /** Where its first row is in the {@link Stack}. */
    int stackedAt;

    // The rows that the pass changed.
    int changedTop;
    int changedBottom;

    /** A bit each for whether those changes reach the west's window, its own, and the east's. */
    int changedSides;

    long wokenAt = -1;
    private int population;

    /** Cells that it has had: those of a generation that may come back, or its envelope. */
    long[] marked = UNMARKED;

    boolean isMarked;

    Tile(Cut cut, long column, long row) {
        this.cut = cut;
        this.column = column;
        this.row = row;
        x = cut.columns().start(column);
        y = cut.rows().start(row);
        width = cut.columns().length(column);
        height = cut.rows().length(row);
        westWidth = cut.columns().length(cut.columns().wrapped(column - 1));
        northHeight = cut.rows().length(cut.rows().wrapped(row - 1));
        int beyond = 0;
        for (int i = 0; i < 9; i++) {
            beyond |= cut.columns().has(column + i % 3 - 1) && cut.rows().has(row + i / 3 - 1) ? 0 : 1 << i;
        }
        edges = beyond;
        cells = new long[cut.layers() * cut.layerSize()];
        next = new long[cut.layers() * cut.layerSize()];
    }

    /** The place of the western one of the three tiles that have a row, which may lie above or below this tile. */
    int leftmostAt(int down) {
        return down < 0 ? NORTH - 1 : down < height ? WEST : SOUTH - 1;
    }

    /** Which of their own rows that is. */
    int rowAt(int down) {
        return down < 0 ? down + northHeight : down < height ? down : down - height;
    }

    boolean isAtEdge(int side) {
        return (edges >> side & 1) != 0;
    }

    boolean isSet(int layer, Cell cell) {
        int column = (int) (cell.x() - x);
        return (cells[index(layer, cell.y()) + (column >> 6)] >>> column & 1) != 0;
    }

    /** Flips its own part of a block of rows, whose first cell is at the place given. */
    void flip(int layer, long left, long top, long[] block) {
        for (int word = 0; 64 * word < width; word++) {
            long inside = Bits.lowest(width - 64L * word);
            int apart = (int) (x + 64L * word - left);
            for (long at = Math.max(y, top), end = Math.min(y + height, top + block.length); at < end; at++) {
                cells[index(layer, at) + word] ^= moved(block[(int) (at - top)], -apart) & inside;
            }
        }
        population = -1;
    }

    /** Sets its own part of such a block. */
    void addTo(long[] block, int layer, long left, long top) {
        for (int word = 0; 64 * word < width; word++) {
            int apart = (int) (x + 64L * word - left);
            for (long at = Math.max(y, top), end = Math.min(y + height, top + block.length); at < end; at++) {
                block[(int) (at - top)] |= moved(cells[index(layer, at) + word], apart);
            }
        }
    }

    private static long moved(long word, int right) {
        return Math.abs(right) >= 64 ? 0 : right >= 0 ? word << right : word >>> -right;
    }

    private int index(int layer, long worldRow) {
        return layer * cut.layerSize() + (int) (worldRow - y) * cut.words();
    }

    void markCells() {
        if (population() > 0) {
            marked = marked.length > 0 ? marked : new long[cells.length];
            for (int i = 0; i < cells.length; i++) {
                marked[i] = isMarked ? marked[i] | cells[i] : cells[i];
            }
            isMarked = true;
        }
    }

    boolean isAsMarked() {
        return isMarked ? Arrays.equals(cells, marked) : population() == 0;
    }

    void clear() {
        Arrays.fill(cells, 0);
        Arrays.fill(next, 0);
        population = 0;
    }

    void moveOn() {
        long[] before = cells;
        cells = next;
        next = before;
        population = -1;
    }

    int population() {
        if (population < 0) {
            int count = 0;
            for (long word : cells) {
                count += Long.bitCount(word);
            }
            population = count;
        }
        return population;
    }

    /** Takes as its changes all the cells in which it differs from others. */
    void compareWith(long[] other) {
        changedTop = height;
        changedBottom = 0;
        changedSides = 0;
        for (int word = 0; word < cut.words(); word++) {
            long columns = 0;
            for (int layer = 0; layer < cut.layers(); layer++) {
                for (int y = 0, at = layer * cut.layerSize() + word; y < height; y++, at += cut.words()) {
                    if (cells[at] != other[at]) {
                        columns |= cells[at] ^ other[at];
                        changedTop = Math.min(changedTop, y);
                        changedBottom = Math.max(changedBottom, y + 1);
                    }
                }
            }
            changedSides |= sidesReached(
                    columns, Bits.lowest(cut.margin() - 64L * word), ~Bits.lowest(width - cut.margin() - 64L * word));
        }
    }

    /** From the columns that changed, and those that the west's window and the east's have. */
    static int sidesReached(long columns, long west, long east) {
        return any(columns & west) | any(columns) << 1 | any(columns & east) << 2;
    }

    /** With no branch to mispredict. */
    private static int any(long word) {
        return (int) ((word | -word) >>> 63);
    }
}
