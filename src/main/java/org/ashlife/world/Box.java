package org.ashlife.world;

/** A rectangle of pixels. */
public record Box(double x, double y, double width, double height) {
    public static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    /** A region in pixels, cut off not far outside the picture. */
    public static Box of(Region region, Viewport view) {
        double left = Math.max(-1e4, view.x(region.x()));
        double top = Math.max(-1e4, view.y(region.y()));
        return new Box(
                left,
                top,
                Math.min(1e4 + view.width(), view.x(region.right())) - left,
                Math.min(1e4 + view.height(), view.y(region.bottom())) - top);
    }

    public Point middle() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** Whether it is wholly in sight, and meets none of the others. */
    public boolean isFree(Viewport view, Iterable<Box> taken) {
        if (x < 0 || y < 0 || x + width > view.width() || y + height > view.height()) {
            return false;
        }
        for (Box other : taken) {
            if (x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height) {
                return false;
            }
        }
        return true;
    }
}
