package org.ashlife.world.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;

/** Draws what is not cells: the land under them, and the markers over them. */
public record OverlayPainter(Pen pen, Viewport view, Theme theme) {

    static final double TEXT = 11;
    /** Of more markers than this, only so many of the first are labelled, and a label may hide the others. */
    private static final int MOST_LABELS = 150;

    private record Box(double x, double y, double width, double height) {
        boolean meets(Box other) {
            return x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height;
        }
    }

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
        double radius = Math.max(markers.size() > MOST_LABELS ? 2.5 : 4.5, Math.min(16, view.scale() * 0.27));
        List<Box> taken = new ArrayList<>();
        for (Marker marker : markers) {
            Box box = box(marker.region());
            Cell corner = marker.region().corner();
            double x = box.x + box.width / 2 + view.middleX(corner) - view.x(corner.x()) - view.scale() / 2;
            double y = box.y + box.height / 2;
            sign(marker, box, x, y, radius);
            taken.add(new Box(x - radius, y - radius, 2 * radius, 2 * radius));
        }
        List<Box> signs = List.copyOf(taken);
        if (markers.size() > MOST_LABELS) {
            taken.clear();
        }
        for (int i = 0; i < Math.min(MOST_LABELS, markers.size()); i++) {
            if (!markers.get(i).label().isEmpty()) {
                label(markers.get(i).label(), signs.get(i), taken);
            }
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
                    pen.frame(box.x - 0.5, box.y - 0.5, box.width + 2, box.height + 2, 2, marker.colour());
                }
            }
            case SHADE -> fill(marker.region(), marker.colour());
        }
    }

    private void cross(double x, double y, double arm, double thickness, int colour) {
        pen.stroke(new double[] {x - arm, y - arm, x + arm, y + arm}, thickness, colour);
        pen.stroke(new double[] {x - arm, y + arm, x + arm, y - arm}, thickness, colour);
    }

    /** Puts a label in the first free place around its marker. Where there is none, zooming in will make one. */
    private void label(String text, Box sign, List<Box> taken) {
        double width = Pen.widthOf(text, TEXT) + 4;
        double height = TEXT + 3;
        double middleX = sign.x + (sign.width - width) / 2;
        double middleY = sign.y + (sign.height - height) / 2;
        List<Box> places = List.of(
                new Box(sign.x + sign.width + 3, middleY, width, height),
                new Box(sign.x - width - 3, middleY, width, height),
                new Box(middleX, sign.y - height - 2, width, height),
                new Box(middleX, sign.y + sign.height + 2, width, height));
        for (Box place : places) {
            boolean inSight = place.x >= 0
                    && place.y >= 0
                    && place.x + width <= view.width()
                    && place.y + height <= view.height();
            if (inSight && taken.stream().noneMatch(place::meets)) {
                taken.add(place);
                pen.fill(place.x, place.y, width, height, 3, Theme.faded(theme.paper, 0.75));
                pen.text(text, place.x + 2, place.y + height / 2, TEXT, theme.ink);
                return;
            }
        }
    }

    /** A region in pixels, cut off not far outside the picture. */
    private Box box(Region region) {
        double left = Math.max(-1e4, view.x(region.x()));
        double top = Math.max(-1e4, view.y(region.y()));
        return new Box(
                left,
                top,
                Math.min(1e4 + view.width(), view.x(region.right())) - left,
                Math.min(1e4 + view.height(), view.y(region.bottom())) - top);
    }

    public void fill(Region region, int colour) {
        if (view.lattice() == Lattice.HEXAGONAL) {
            new HexShapes(view).around(region).ifPresent(outline -> pen.polygon(outline, colour, 0));
            return;
        }
        Box box = box(region);
        if (box.width > 0 && box.height > 0) {
            pen.fill(box.x, box.y, Math.max(1, box.width), Math.max(1, box.height), 0, colour);
        }
    }

    public void frame(Region region, double thickness, int colour) {
        if (view.lattice() == Lattice.HEXAGONAL) {
            new HexShapes(view).around(region).ifPresent(outline -> pen.stroke(outline, thickness, colour));
            return;
        }
        Box box = box(region);
        if (box.width > 0 && box.height > 0) {
            double left = Math.round(box.x) + 0.5;
            double top = Math.round(box.y) + 0.5;
            pen.frame(left, top, Math.rint(box.width), Math.rint(box.height), thickness, colour);
        }
    }
}
