package org.ashlife.world.picture;

import java.util.List;
import java.util.stream.LongStream;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Ruler;
import org.ashlife.world.Symmetry;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;

/** Draws what helps to read a small board: firm lines, the numbers of rows and columns, and a number on each cell. */
public record Guides(Pen pen, Viewport view, Theme theme) {
    /** Pixels a cell. A smaller one has no room for a number. */
    public static final double LEGIBLE = 14;

    private static final double SMALLEST_RULED = 6;

    public void firmLines(Region extent) {
        if (view.scale() < SMALLEST_RULED || view.lattice() != Lattice.SQUARE) {
            return;
        }
        Region part = view.visible().intersection(extent);
        int colour = Theme.mix(theme.border, theme.ink, 0.3);
        double thickness = view.scale() < 30 ? 1 : 2;
        double left = Math.rint(view.x(part.x()));
        double top = Math.rint(view.y(part.y()));
        for (long column = part.x(); column <= part.right(); column++) {
            pen.fill(Math.rint(view.x(column)), top, thickness, part.height() * view.scale() + thickness, 0, colour);
        }
        for (long row = part.y(); row <= part.bottom(); row++) {
            pen.fill(left, Math.rint(view.y(row)), part.width() * view.scale() + thickness, thickness, 0, colour);
        }
    }

    /**
     * Numbers beside the world, or along the picture's edge where the world goes past it. Where they would crowd, only
     * round ones are written.
     *
     * @param zero the cell whose row and column are called 0
     */
    public void rulers(Region extent, Cell zero, double font) {
        Region part = view.visible().intersection(extent);
        if (part.isEmpty()) {
            return;
        }
        Region counted = part.moved(-zero.x(), -zero.y());
        double wide = widest(counted.y(), counted.bottom(), font) + font / 2;
        double tall = 1.6 * font;
        double left = Math.max(0, view.x(part.x(), part.bottom()) - wide - 1);
        double top = Math.max(0, view.y(part.y()) - tall - 1);
        int backing = Theme.faded(theme.outside, 0.85);
        pen.fill(left, top, view.x(part.right(), part.y()) - left, tall, 0, backing);
        pen.fill(left, top + tall, wide, view.y(part.bottom()) - top - tall, 0, backing);

        for (long number : ticks(counted.x(), counted.right(), widest(counted.x(), counted.right(), font) + 3)) {
            double x = view.middleX(new Cell(zero.x() + number, part.y()));
            if (x > left + wide) {
                pen.centred(Long.toString(number), x, top + tall / 2, font, theme.ink);
            }
        }
        for (long number : ticks(counted.y(), counted.bottom(), font + 2)) {
            double y = view.middleY(zero.moved(0, number));
            if (y > top + tall) {
                pen.centred(Long.toString(number), left + wide / 2, y, font, theme.ink);
            }
        }
    }

    /** The markers' labels, each in the middle of its cell, or in a corner where a sign needs the middle. */
    public void numbers(List<Marker> markers, boolean inCorner) {
        double font = Math.max(9, view.scale() * (inCorner ? 0.24 : 0.42));
        double back = inCorner ? view.scale() * view.lattice().pitch / 2 - 0.6 * font - 2 : 0;
        for (Marker marker : markers) {
            double x = view.middleX(marker.region().corner()) - back;
            double y = view.middleY(marker.region().corner()) - back;
            if (inCorner) {
                pen.fill(x - 0.6 * font, y - 0.6 * font, 1.2 * font, 1.2 * font, 0.3 * font, theme.paper);
            }
            pen.centred(marker.label(), x, y, font, inCorner ? theme.ink : marker.colour());
        }
    }

    /** The mirrors across the whole picture, or a cross on the centre of a turn. */
    public void axes(Symmetry.Centred centred) {
        Region box = centred.box();
        double x = (view.x(box.x(), box.y()) + view.x(box.right(), box.bottom())) / 2;
        double y = (view.y(box.y()) + view.y(box.bottom())) / 2;
        boolean turns = centred.mirrors().isEmpty();
        for (Cell line : turns ? List.of(new Cell(1, 0), new Cell(0, 1)) : centred.mirrors()) {
            double dx = line.x() - view.lattice().shear * line.y();
            double dy = line.y() * view.lattice().pitch;
            // Only the part near the picture is drawn, however far off the centre is.
            double along =
                    turns ? 0 : ((view.width() / 2 - x) * dx + (view.height() / 2 - y) * dy) / (dx * dx + dy * dy);
            double reach = turns ? 12 : view.width() + view.height();
            double from = along - reach;
            double to = along + reach;
            double[] ends = {x + from * dx, y + from * dy, x + to * dx, y + to * dy};
            pen.stroke(ends, 1.5, Theme.faded(theme.alarm, 0.6));
        }
    }

    private long[] ticks(long from, long to, double room) {
        long every = (long) Ruler.roundStep(Math.max(1, room / view.scale()));
        return LongStream.iterate(from + Math.floorMod(-from, every), number -> number < to, number -> number + every)
                .toArray();
    }

    private static double widest(long from, long to, double font) {
        return Math.max(Pen.widthOf(Long.toString(from), font), Pen.widthOf(Long.toString(to - 1), font));
    }
}
