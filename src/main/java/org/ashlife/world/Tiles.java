package org.ashlife.world;

/**
 * A window on a world, cut into squares of 2<sup>level</sup> cells a side that each get one colour. A tile is
 * never much smaller than a pixel, so a picture costs what it shows, whatever the size of the world.
 *
 * @param x the first column, counted in tiles
 */
public record Tiles(int level, long x, long y, int columns, int rows) {
    public static Tiles covering(Region cells, int level) {
        long left = cells.x() >> level;
        long top = cells.y() >> level;
        return cells.isEmpty()
                ? new Tiles(level, 0, 0, 0, 0)
                : new Tiles(level, left, top, (int) (((cells.right() - 1) >> level) - left + 1), (int)
                        (((cells.bottom() - 1) >> level) - top + 1));
    }

    public int count() {
        return columns * rows;
    }

    public Region cells() {
        return new Region(x << level, y << level, (long) columns << level, (long) rows << level);
    }
}
