package org.ashlife.world;

import java.util.List;
import java.util.stream.LongStream;

/** The cells that a tool covers, as rectangles. */
public final class Shapes {
    private Shapes() {}

    /**
     * A line with no gaps: one cell for each step along its longer axis, the other axis rounded. Only the steps that
     * can fall inside the clip are taken, so it costs no more than the clip is wide.
     */
    private static List<Region> straight(Cell from, Cell to, Region clip) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        Region box = Region.between(from, to).intersection(clip);
        if (box.isEmpty() || dx == 0 || dy == 0) {
            return box.isEmpty() ? List.of() : List.of(box);
        }
        boolean flat = Math.abs(dx) >= Math.abs(dy);
        long steps = Math.abs(flat ? dx : dy);
        long one = Math.abs(flat ? box.x() - from.x() : box.y() - from.y());
        long other = Math.abs(flat ? box.right() - 1 - from.x() : box.bottom() - 1 - from.y());
        return LongStream.rangeClosed(Math.min(one, other), Math.max(one, other))
                .mapToObj(i -> from.moved(Math.round((double) dx * i / steps), Math.round((double) dy * i / steps)))
                .filter(clip::contains)
                .map(Region::of)
                .toList();
    }

    /** Hexagons do not touch along the rising diagonal, so a line that way is a staircase. */
    public static List<Region> line(Cell from, Cell to, Region clip, Lattice lattice) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        Region box = Region.between(from, to).intersection(clip);
        if (lattice == Lattice.SQUARE || Long.signum(dx) * Long.signum(dy) >= 0 || box.isEmpty()) {
            return straight(from, to, clip);
        }
        long steps = Math.abs(dx) + Math.abs(dy);
        long one = Math.abs(box.x() - from.x()) + Math.abs(box.bottom() - 1 - from.y());
        long other = Math.abs(box.right() - 1 - from.x()) + Math.abs(box.y() - from.y());
        return LongStream.rangeClosed(Math.min(one, other), Math.max(one, other))
                .mapToObj(i -> {
                    long across = Math.round((double) dx * i / steps);
                    return from.moved(across, Long.signum(dy) * (i - Math.abs(across)));
                })
                .filter(clip::contains)
                .map(Region::of)
                .toList();
    }

    public static List<Region> outline(Region box) {
        return List.of(
                new Region(box.x(), box.y(), box.width(), 1),
                new Region(box.x(), box.bottom() - 1, box.width(), 1),
                new Region(box.x(), box.y(), 1, box.height()),
                new Region(box.right() - 1, box.y(), 1, box.height()));
    }
}
