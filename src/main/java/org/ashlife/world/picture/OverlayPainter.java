package org.ashlife.world.picture;

import java.util.Arrays;
import java.util.List;
import org.ashlife.world.Box;
import org.ashlife.world.Lattice;
import org.ashlife.world.Marker;
import org.ashlife.world.MarkerLayout;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;

/** Draws what is not cells: the land under them, and the markers over them. */
public record OverlayPainter(Pen pen, Viewport view, Theme theme) {

    static final double TEXT = MarkerLayout.TEXT;

    public Guides guides() {
        return new Guides(pen, view, theme);
    }

    public void land(List<double[]> rings) {
        pen.fill(0, 0, view.width(), view.height(), 0, theme.choose(0xffe6eff6, 0xff0c1622));
        double left = view.x(0);
        double top = view.y(0);
        for (double[] ring : rings) {
            if (isOutOfSight(ring)) {
                continue;
            }
            double[] points = new double[ring.length];
            int count = 0;
            for (int i = 0; i < ring.length; i += 2) {
                // Points off the picture are pulled to just outside it, and those on top of one another dropped.
                double x = Math.max(-view.width(), Math.min(2 * view.width(), left + ring[i] * view.scale()));
                double y = Math.max(-view.height(), Math.min(2 * view.height(), top + ring[i + 1] * view.scale()));
                if (count == 0 || Math.abs(x - points[count - 2]) + Math.abs(y - points[count - 1]) > 1.5) {
                    points[count++] = x;
                    points[count++] = y;
                }
            }
            if (count >= 6) {
                pen.polygon(
                        Arrays.copyOf(points, count),
                        theme.choose(0xfffcfbf7, 0xff1c232c),
                        theme.choose(0xffbfc8d2, 0xff46515f));
            }
        }
    }

    private boolean isOutOfSight(double[] ring) {
        int sides = 0b1111;
        double left = -view.x(0) / view.scale();
        double top = -view.y(0) / view.scale();
        double right = left + view.width() / view.scale();
        double bottom = top + view.height() / view.scale();
        for (int i = 0; i < ring.length && sides != 0; i += 2) {
            sides &= (ring[i] < left ? 1 : 0)
                    | (ring[i] > right ? 2 : 0)
                    | (ring[i + 1] < top ? 4 : 0)
                    | (ring[i + 1] > bottom ? 8 : 0);
        }
        return sides != 0;
    }

    public void markers(List<Marker> markers) {
        MarkerLayout layout = MarkerLayout.of(markers, view);
        for (int i = 0; i < markers.size(); i++) {
            Marker marker = markers.get(i);
            Box sign = layout.signs().get(i);
            sign(
                    marker,
                    Box.of(marker.region(), view),
                    sign.middle().x(),
                    sign.middle().y(),
                    sign.width() / 2);
        }
        for (MarkerLayout.Label label : layout.labels()) {
            Box box = label.box();
            pen.fill(box.x(), box.y(), box.width(), box.height(), 3, Theme.faded(theme.paper, 0.75));
            pen.text(label.text(), box.x() + 2, box.middle().y(), TEXT, theme.ink);
        }
    }

    /** A marker's sign alone, as in a legend. */
    void sign(Marker marker, double x, double y) {
        sign(marker, new Box(x - 5, y - 5, 9, 9), x, y, 4.5);
    }

    private void sign(Marker marker, Box box, double x, double y, double radius) {
        double thickness = Math.max(1.5, radius * 0.42);
        switch (marker.sign()) {
            case RING -> {
                double outer = radius + thickness / 2;
                double inner = radius - thickness / 2;
                pen.fill(x - outer, y - outer, 2 * outer, 2 * outer, outer, marker.colour());
                pen.fill(x - inner, y - inner, 2 * inner, 2 * inner, inner, theme.paper);
            }
            case CROSS -> {
                cross(x, y, radius * 0.9, thickness * 1.4 + 1.5, theme.paper);
                cross(x, y, radius * 0.9, thickness, marker.colour());
            }
            case TICK -> {
                double[] tick = {x - radius, y, x - radius / 3, y + 0.7 * radius, x + radius, y - 0.8 * radius};
                pen.stroke(tick, thickness * 1.4 + 1.5, theme.paper);
                pen.stroke(tick, thickness, marker.colour());
            }
            case TRIANGLE -> {
                double reach = 1.5 * radius;
                double base = y + 1.1 * radius;
                pen.polygon(
                        new double[] {x, y - reach, x + reach, base, x - reach, base}, marker.colour(), theme.paper);
            }
            case FRAME -> {
                if (view.lattice() == Lattice.HEXAGONAL) {
                    frame(marker.region(), 2, marker.colour());
                } else {
                    pen.frame(box.x() - 0.5, box.y() - 0.5, box.width() + 2, box.height() + 2, 2, marker.colour());
                }
            }
            case SHADE -> fill(marker.region(), marker.colour());
        }
    }

    private void cross(double x, double y, double arm, double thickness, int colour) {
        pen.stroke(new double[] {x - arm, y - arm, x + arm, y + arm}, thickness, colour);
        pen.stroke(new double[] {x - arm, y + arm, x + arm, y - arm}, thickness, colour);
    }

    public void fill(Region region, int colour) {
        if (view.lattice() == Lattice.HEXAGONAL) {
            new HexShapes(view).around(region).ifPresent(outline -> pen.polygon(outline, colour, 0));
            return;
        }
        Box box = Box.of(region, view);
        if (box.width() > 0 && box.height() > 0) {
            pen.fill(box.x(), box.y(), Math.max(1, box.width()), Math.max(1, box.height()), 0, colour);
        }
    }

    public void frame(Region region, double thickness, int colour) {
        if (view.lattice() == Lattice.HEXAGONAL) {
            new HexShapes(view).around(region).ifPresent(outline -> pen.stroke(outline, thickness, colour));
            return;
        }
        Box box = Box.of(region, view);
        if (box.width() > 0 && box.height() > 0) {
            double left = Math.round(box.x()) + 0.5;
            double top = Math.round(box.y()) + 0.5;
            pen.frame(left, top, Math.rint(box.width()), Math.rint(box.height()), thickness, colour);
        }
    }
}
