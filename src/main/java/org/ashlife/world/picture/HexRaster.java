package org.ashlife.world.picture;

import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;

/** Paints the tiles of a look as hexagons. A pixel belongs to the nearer of two cells, in the rows above and below it. */
final class HexRaster {
    private static final double SMALLEST_SHAPED = 4;
    /** How far a trace's dot reaches from the middle of its cell, in widths of a cell. */
    private static final double TRACE = 0.13;

    private final Viewport view;
    private final Theme theme;
    private final Tiles tiles;
    private final int[] colours;
    private final Region extent;
    private final int line;

    HexRaster(Viewport view, Theme theme, boolean gridLines, Region extent, Tiles tiles, int[] colours) {
        this.view = view;
        this.theme = theme;
        this.tiles = tiles;
        this.colours = colours;
        this.extent = extent;
        line = gridLines ? theme.gridLine : theme.paper;
    }

    void paint(int[] pixels) {
        int width = (int) view.width();
        for (int y = 0; y < (int) view.height(); y++) {
            if (view.scale() < SMALLEST_SHAPED) {
                paintSmall(pixels, y, width);
            } else {
                paintShaped(pixels, y, width);
            }
        }
    }

    private void paintSmall(int[] pixels, int y, int width) {
        Cell first = view.cellAt(0, y + 0.5);
        double start = 0.5 - view.middleX(first) / view.scale();
        for (int x = 0; x < width; x++) {
            long column = first.x() + (long) Math.floor(start + (x + 0.5) / view.scale());
            pixels[y * width + x] = colour(column, first.y(), 1);
        }
    }

    private void paintShaped(int[] pixels, int y, int width) {
        Cell near = view.cellAt(0, y + 0.5);
        Cell upper = near.moved(0, view.middleY(near) > y + 0.5 ? -1 : 0);
        double step = 1 / view.scale();
        double start = (0.5 - view.middleX(upper)) * step;
        double belowUpper = (y + 0.5 - view.middleY(upper)) * step * Lattice.HEXAGONAL.pitch;
        double aboveLower = 0.75 - belowUpper;
        for (int x = 0; x < width; x++) {
            double across = start + x * step;
            double left = Math.floor(across);
            double fromLower = Math.abs(across - left - 0.5);
            double toUpper = reach(0.5 - fromLower, belowUpper);
            double toLower = reach(fromLower, aboveLower);
            boolean isUpper = toUpper < toLower;
            double reach = isUpper ? toUpper : toLower;
            long column = upper.x() + (long) left + (isUpper && across - left < 0.5 ? 0 : 1);
            int colour = colour(column, upper.y() + (isUpper ? 0 : 1), reach);
            double inside = (0.5 - reach) * view.scale();
            pixels[y * width + x] = inside >= 1 || colour == theme.outside
                    ? colour
                    : Raster.over(Theme.faded(line, 1 - inside), colour);
        }
    }

    /** Half the width of the hexagon that has a point on its outline. The height comes multiplied by the pitch. */
    private static double reach(double across, double height) {
        double slanted = across / 2 + height;
        return across > slanted ? across : slanted;
    }

    private int colour(long column, long row, double reach) {
        if (column < extent.x() || column >= extent.right() || row < extent.y() || row >= extent.bottom()) {
            return theme.outside;
        }
        long x = (column >> tiles.level()) - tiles.x();
        long y = (row >> tiles.level()) - tiles.y();
        int colour = x < 0 || x >= tiles.columns() || y < 0 || y >= tiles.rows()
                ? 0
                : colours[(int) (y * tiles.columns() + x)];
        return Raster.isOpaque(colour)
                ? colour
                : colour != 0 && reach < TRACE ? Raster.over(colour, theme.paper) : theme.paper;
    }
}
