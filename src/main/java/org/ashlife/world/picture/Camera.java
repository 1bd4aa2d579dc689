package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Look;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;

/**
 * Takes pictures of one region of a world, all at one size.
 *
 * @param density the file's pixels to each of the view's
 */
public record Camera(Viewport view, double density, Theme theme, boolean withLegend, String title) {
    static final int USUAL_SIDE = 900;

    private static final int LARGEST_CELL = 40;
    private static final int LONGEST_SIDE = 16_384;
    private static final int WIDEST_UNMAGNIFIED = 1200;

    /** With no cell size given, the longer side is about {@code side} pixels. */
    public static Camera on(
            Region region, Lattice lattice, OptionalInt cell, int side, Theme theme, boolean withLegend) {
        double fitting = (double) side / Math.max(lattice.width(region), lattice.height(region));
        double scale = cell.isPresent()
                ? cell.getAsInt()
                : fitting < 1 ? fitting : Math.min(LARGEST_CELL, Math.floor(fitting));
        double width = Math.max(1, Math.rint(lattice.width(region) * scale));
        double height = Math.max(1, Math.rint(lattice.height(region) * scale));
        if (scale <= 0 || Math.max(width, height) > LONGEST_SIDE) {
            throw Refusal.of("limit.picture", LONGEST_SIDE);
        }
        Viewport view = lattice == Lattice.SQUARE
                ? new Viewport(region.corner(), 0, 0, scale, width, height)
                : Viewport.showing(region, scale, width, height, lattice);
        return new Camera(view, 1, theme, withLegend, "");
    }

    /** A smooth map of this width, and no taller than that. A very wide one is magnified, so its words can still be read. */
    static Camera across(Region region, int pixels, Theme theme, boolean withLegend) {
        double width = Math.min(WIDEST_UNMAGNIFIED, pixels);
        double scale = width / Math.max(region.width(), region.height());
        double height = Math.ceil(Math.max(width / 3, region.height() * scale - 1e-6));
        Viewport view = Viewport.showing(region, scale, width, height, Lattice.SQUARE);
        return new Camera(view, pixels / width, theme, withLegend, "");
    }

    Camera titled(String name) {
        return new Camera(view, density, theme, withLegend, name);
    }

    /** What the looks show between them, with a little room around a pattern on the plane. */
    static Region framing(Stream<Look> looks) {
        return looks.map(look -> look.content().grown(2).intersection(look.extent()))
                .reduce(Region::union)
                .orElseThrow();
    }

    public BufferedImage image(Look look) {
        Footer footer = footer(look);
        var image = new BufferedImage(
                (int) (Math.max(view.width(), footer.width()) * density + 1e-6),
                (int) ((view.height() + footer.height()) * density),
                BufferedImage.TYPE_INT_RGB);
        ImagePen pen = ImagePen.on(image);
        pen.graphics().scale(density, density);
        draw(
                look,
                pen,
                () -> pen.graphics().drawImage(pixels(look), 0, 0, (int) view.width(), (int) view.height(), null));
        return image;
    }

    /** A smooth map has too many shades for rectangles, and goes in as an image. */
    Content svg(Look look) {
        Footer footer = footer(look);
        int width = (int) Math.max(view.width(), footer.width());
        int height = (int) (view.height() + footer.height());
        return SvgPen.document(width, height, density, pen -> {
            Runnable cells = look instanceof Look.OfGrid grid
                    ? () -> cells(grid, pen)
                    : () -> pen.image(pixels(look), view.width(), view.height());
            draw(look, pen, cells);
        });
    }

    private BufferedImage pixels(Look look) {
        Viewport fine = view.magnified(density);
        var cells = new BufferedImage((int) fine.width(), (int) fine.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = ((DataBufferInt) cells.getRaster().getDataBuffer()).getData();
        Raster.paint(look, fine, theme, look.land().isEmpty(), pixels, new int[0]);
        return cells;
    }

    private void draw(Look look, Pen pen, Runnable cells) {
        var painter = new OverlayPainter(pen, view, theme);
        Footer footer = footer(look);
        pen.fill(0, 0, view.width(), view.height(), 0, theme.paper);
        if (!look.land().isEmpty()) {
            painter.land(look.land());
        }
        cells.run();
        look.annotate(pen, view);
        painter.markers(look.markers(view));
        if (footer.width() > view.width()) {
            pen.fill(view.width(), 0, footer.width() - view.width(), view.height(), 0, theme.paper);
        }
        footer.draw(painter, view.height());
    }

    private Footer footer(Look look) {
        return withLegend ? Footer.of(look, title, true, view.width()) : Footer.NONE;
    }

    private void cells(Look.OfGrid look, SvgPen pen) {
        Tiles tiles = Raster.tiles(look, view);
        int[] colours = new int[tiles.count()];
        look.shade(tiles, colours);
        double side = Math.scalb(view.scale(), tiles.level());
        double left = view.x(tiles.cells().x());
        double top = view.y(tiles.cells().y());
        for (int y = 0; y < tiles.rows(); y++) {
            for (int x = 0, end = 0; x < tiles.columns(); x = end) {
                int colour = colours[y * tiles.columns() + x];
                while (end < tiles.columns() && colours[y * tiles.columns() + end] == colour) {
                    end++;
                }
                if (view.lattice() == Lattice.HEXAGONAL) {
                    long size = 1L << tiles.level();
                    Cell first = tiles.cells().corner().moved(x * size, y * size);
                    hexagons(new Region(first.x(), first.y(), (end - x) * size, size), colour, pen);
                } else if (look.beaded() ? Raster.isOpaque(colour) : colour != 0) {
                    pen.tile(left + x * side, top + y * side, (end - x) * side, side, colour);
                }
            }
        }
        int line = look.beaded() ? theme.gridLine : Theme.faded(theme.border, 0.35);
        boolean ruled = view.scale() >= 4 && look.land().isEmpty() && view.lattice() == Lattice.SQUARE;
        for (double at = side; ruled && at < Math.max(view.width(), view.height()); at += side) {
            if (at < view.width()) {
                pen.tile(at, 0, 1, view.height(), line);
            }
            if (at < view.height()) {
                pen.tile(0, at, view.width(), 1, line);
            }
        }
    }

    private void hexagons(Region run, int colour, SvgPen pen) {
        if (view.scale() < 4) {
            if (Raster.isOpaque(colour)) {
                double top = view.y(run.y());
                pen.tile(view.x(run.x(), run.y()), top, run.width() * view.scale(), view.y(run.bottom()) - top, colour);
            }
            return;
        }
        for (int i = 0; i < run.width(); i++) {
            Cell cell = run.corner().moved(i, 0);
            if (Math.abs(view.middleX(cell) - view.width() / 2) < (view.width() + view.scale()) / 2) {
                pen.polygon(view.hexagon(cell), Raster.isOpaque(colour) ? colour : theme.paper, theme.gridLine);
            }
        }
    }
}
