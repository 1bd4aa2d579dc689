package org.ashlife.world.picture;

import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Viewport;

/** The outlines of regions of hexagons: a zigzag, or a slanted box where they are too small for that. */
record HexShapes(Viewport view) {
    private static final double SMALLEST_ZIGZAG = 6;

    /** Around the part of the region that is in the picture or near it, if any is. */
    Optional<double[]> around(Region region) {
        Region part = region.intersection(view.visible().grown(2 + (long) (4 / view.scale())));
        return part.isEmpty() ? Optional.empty() : Optional.of(outline(part));
    }

    /** A closed line of x, y, x, y, …. */
    private double[] outline(Region part) {
        DoubleStream.Builder points = DoubleStream.builder();
        if (view.scale() < SMALLEST_ZIGZAG) {
            for (int corner = 0; corner <= 4; corner++) {
                long row = corner % 4 < 2 ? part.y() : part.bottom();
                points.add(view.x(corner == 1 || corner == 2 ? part.right() : part.x(), row))
                        .add(view.y(row));
            }
            return points.build().toArray();
        }
        // A hexagon's corners count from its lowest, against the clock. Each side of the region shows two of them.
        long last = part.right() - 1;
        long lowest = part.bottom() - 1;
        LongStream.rangeClosed(part.x(), last).forEach(x -> add(points, new Cell(x, lowest), 5, 0));
        LongStream.range(0, part.height()).forEach(up -> add(points, new Cell(last, lowest - up), 1, 2));
        LongStream.range(0, part.width()).forEach(back -> add(points, new Cell(last - back, part.y()), 2, 3));
        LongStream.rangeClosed(part.y(), lowest).forEach(y -> add(points, new Cell(part.x(), y), 4, 5));
        return points.build().toArray();
    }

    private void add(DoubleStream.Builder points, Cell cell, int first, int second) {
        double[] corners = view.hexagon(cell);
        points.add(corners[2 * first])
                .add(corners[2 * first + 1])
                .add(corners[2 * second])
                .add(corners[2 * second + 1]);
    }
}
