package org.ashlife.grid;

import java.util.ArrayList;
import java.util.List;

/** The cells that a tool covers, as rectangles. */
public final class Shapes {
    private Shapes() {}

    /** A line with no gaps: one cell for each step along its longer axis, the other axis rounded. */
    public static List<Region> line(Cell from, Cell to) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        if (dx == 0 || dy == 0) {
            return List.of(Region.between(from, to));
        }
        long steps = Math.max(Math.abs(dx), Math.abs(dy));
        List<Region> cells = new ArrayList<>();
        for (long i = 0; i <= steps; i++) {
            cells.add(Region.of(from.moved(Math.round((double) dx * i / steps), Math.round((double) dy * i / steps))));
        }
        return cells;
    }

    public static List<Region> outline(Region box) {
        return List.of(
                new Region(box.x(), box.y(), box.width(), 1),
                new Region(box.x(), box.bottom() - 1, box.width(), 1),
                new Region(box.x(), box.y(), 1, box.height()),
                new Region(box.right() - 1, box.y(), 1, box.height()));
    }
}
