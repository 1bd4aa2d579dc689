package org.ashlife.life.engine.packed;

/**
 * How one direction of a world is cut into tiles. Where it has an end, the last tile is at least half a side, so that it
 * is no narrower than the margin that its neighbours read. The one before gives way.
 *
 * @param size 0 where the world has no end
 * @param count how many tiles a finite one has
 */
record Division(int size, int count, int side, boolean wraps) {
    static Division of(int size, int widest, boolean wraps) {
        return new Division(
                size, (size + widest - 1) / widest, size == 0 ? widest : Math.min(size, widest), wraps && size > 0);
    }

    /** The first cell of a tile. As in Golly, the origin is in the middle of a board. */
    long start(long tile) {
        return size == 0 ? tile * side : (tile >= count ? size : Math.min(tile * side, size - side / 2)) - size / 2;
    }

    int length(long tile) {
        return (int) (start(tile + 1) - start(tile));
    }

    /** Beyond a board, it is the nearest. */
    long tileOf(long cell) {
        if (size == 0) {
            return Math.floorDiv(cell, side);
        }
        return cell >= start(count - 1) ? count - 1 : Math.max(0, cell + size / 2) / side;
    }

    /** Whether there is a tile at this place, and no wall. */
    boolean has(long tile) {
        return size == 0 || wraps || (tile >= 0 && tile < count);
    }

    long wrapped(long tile) {
        return wraps ? Math.floorMod(tile, count) : tile;
    }
}
