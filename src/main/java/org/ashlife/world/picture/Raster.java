package org.ashlife.world.picture;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ashlife.world.Lattice;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;

/**
 * Turns a look into premultiplied ARGB pixels. The look colours one tile for each cell, or for each block of cells
 * when they are smaller than a pixel. Pixel rows that cross the same tiles are copies of one another.
 */
public final class Raster {
    /** The side of a trace's dot, as a share of its cell's. */
    private static final double TRACE = 0.24;

    private static final double SMALLEST_BEAD = 4;

    private static final double SMALLEST_ROUNDED = 8;

    private final Viewport view;
    private final Theme theme;
    private final Tiles tiles;
    private final int[] colours;
    private final int paper;
    private final int outside;
    private final boolean beaded;
    private final boolean gridLines;
    private final boolean hasTraces;

    /** For each column and row of pixels, the column or row of tiles, or -1 outside the world. */
    private final int[] columns;

    private final int[] rows;

    private Raster(Look look, Viewport view, Theme theme, boolean gridLines, int[] colours) {
        this.view = view;
        this.theme = theme;
        this.gridLines = gridLines && view.scale() >= look.linesFrom();
        hasTraces = look instanceof Look.OfGrid grid && grid.beaded();
        beaded = hasTraces && view.scale() >= SMALLEST_BEAD;
        paper = look.land().isEmpty() ? theme.paper : 0;
        outside = look.land().isEmpty() ? theme.outside : over(Theme.faded(theme.outside, 0.6), 0);
        tiles = tiles(look, view);
        this.colours = colours.length >= tiles.count() ? colours : new int[tiles.count()];
        Arrays.fill(this.colours, 0, tiles.count(), 0);
        look.shade(tiles, this.colours);
        Region extent = look.extent();
        columns = indices(
                (int) view.width(),
                x -> view.cellAt(x + 0.5, 0).x(),
                extent.x(),
                extent.right(),
                tiles.x(),
                tiles.columns());
        rows = indices(
                (int) view.height(),
                y -> view.cellAt(0, y + 0.5).y(),
                extent.y(),
                extent.bottom(),
                tiles.y(),
                tiles.rows());
    }

    /** Paints into the pixels. {@code scratch} is any array to work in; the one returned is best for next time. */
    public static int[] paint(Look look, Viewport view, Theme theme, boolean gridLines, int[] pixels, int[] scratch) {
        var raster = new Raster(look, view, theme, gridLines, scratch);
        if (view.lattice() == Lattice.HEXAGONAL) {
            new HexRaster(view, theme, gridLines, look.extent(), raster.tiles, raster.colours).paint(pixels);
        } else {
            raster.paint(pixels);
        }
        return raster.colours;
    }

    static Tiles tiles(Look look, Viewport view) {
        int level = Math.max(0, -Math.getExponent(view.scale()));
        return Tiles.covering(view.visible().intersection(look.extent()), level);
    }

    private int[] indices(int pixels, IntToLongFunction cell, long first, long end, long firstTile, int count) {
        int[] indices = new int[pixels];
        Arrays.setAll(indices, i -> {
            long at = cell.applyAsLong(i);
            return at < first || at >= end ? -1 : (int) Math.min(count - 1, (at >> tiles.level()) - firstTile);
        });
        return indices;
    }

    private void paint(int[] pixels) {
        int width = columns.length;
        for (int y = 0; y < rows.length; y++) {
            if (rows[y] < 0) {
                Arrays.fill(pixels, y * width, (y + 1) * width, outside);
            } else if (y > 0 && rows[y] == rows[y - 1] && !isLine(rows, y - 1)) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
            } else {
                paintRow(pixels, y * width, rows[y] * tiles.columns(), isLine(rows, y));
            }
        }
        if (beaded) {
            finishBeads(pixels);
        }
    }

    private void paintRow(int[] pixels, int start, int firstTile, boolean line) {
        for (int x = 0; x < columns.length; x++) {
            int colour = columns[x] < 0 ? 0 : colours[firstTile + columns[x]];
            pixels[start + x] = columns[x] < 0
                    ? outside
                    : isOpaque(colour) ? colour : colour == 0 || hasTraces ? paper : over(colour, paper);
        }
        for (int x = 0; x < columns.length && (gridLines || beaded); x++) {
            if (columns[x] >= 0 && (line || isLine(columns, x))) {
                boolean plain = paper != 0 && (beaded || pixels[start + x] == paper);
                pixels[start + x] = !gridLines
                        ? paper
                        : plain
                                ? theme.gridLine
                                : over(Theme.faded(theme.border, paper == 0 ? 0.14 : 0.35), pixels[start + x]);
            }
        }
    }

    /** The first pixel of each cell is its grid line. */
    private boolean isLine(int[] indices, int i) {
        return (gridLines || beaded) && i > 0 && indices[i] != indices[i - 1];
    }

    /** Rounds each bead's corners, and draws each trace's dot. */
    private void finishBeads(int[] pixels) {
        int radius = view.scale() < SMALLEST_ROUNDED ? 0 : (int) (view.scale() / 5.5);
        int[] cuts = new int[radius * radius];
        Arrays.setAll(cuts, i -> {
            double fromCentre = Math.hypot(radius - i % radius - 0.5, radius - Math.floorDiv(i, radius) - 0.5);
            return Theme.faded(theme.paper, Math.max(0, Math.min(1, fromCentre - radius + 0.75)));
        });
        int[] lefts = borders(columns);
        int[] tops = borders(rows);
        for (int j = 0; j + 1 < tops.length; j++) {
            for (int i = 0; i + 1 < lefts.length; i++) {
                boolean whole = Math.min(tops[j + 1] - tops[j], lefts[i + 1] - lefts[i]) > view.scale() - 1.5;
                if (!whole || rows[tops[j] + 1] < 0 || columns[lefts[i] + 1] < 0) {
                    continue;
                }
                int colour = colours[rows[tops[j] + 1] * tiles.columns() + columns[lefts[i] + 1]];
                if (colour != 0 && !isOpaque(colour)) {
                    dot(pixels, lefts[i] + lefts[i + 1], tops[j] + tops[j + 1], colour);
                }
                for (int k = 0; isOpaque(colour) && k < 4 * cuts.length; k++) {
                    int dx = (k >> 2) % radius;
                    int dy = (k >> 2) / radius;
                    int at = ((k & 2) == 0 ? tops[j] + 1 + dy : tops[j + 1] - 1 - dy) * columns.length
                            + ((k & 1) == 0 ? lefts[i] + 1 + dx : lefts[i + 1] - 1 - dx);
                    pixels[at] = over(cuts[k >> 2], pixels[at]);
                }
            }
        }
    }

    /** Draws a dot around the point whose coordinates are half of those given. */
    private void dot(int[] pixels, int twiceX, int twiceY, int colour) {
        int side = (int) Math.max(1, Math.round(view.scale() * TRACE));
        int left = (twiceX + 1 - side) / 2;
        int top = (twiceY + 1 - side) / 2;
        for (int y = top; y < top + side; y++) {
            Arrays.fill(pixels, y * columns.length + left, y * columns.length + left + side, over(colour, paper));
        }
    }

    static boolean isOpaque(int colour) {
        return colour >>> 24 == 0xff;
    }

    /** The grid lines, and the two sides of the picture. */
    private int[] borders(int[] indices) {
        return IntStream.rangeClosed(-1, indices.length)
                .filter(i -> i < 0 || i == indices.length || isLine(indices, i))
                .toArray();
    }

    /** A plain ARGB colour laid over a premultiplied one. */
    static int over(int top, int bottom) {
        int alpha = (top >>> 24) + (top >>> 31);
        int redBlue = ((top & 0xff00ff) * alpha + (bottom & 0xff00ff) * (256 - alpha)) >>> 8;
        int alphaGreen = ((top >>> 8 & 0xff) | 0xff0000) * alpha + (bottom >>> 8 & 0xff00ff) * (256 - alpha);
        return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }
}
