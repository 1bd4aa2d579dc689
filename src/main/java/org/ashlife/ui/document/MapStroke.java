package org.ashlife.ui.document;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.world.Cell;
import org.ashlife.world.Point;
import org.ashlife.world.Region;

/** A stroke over a map: the points that the pointer has touched, in their order. */
record MapStroke<S>(Brush.OfPoints<S> brush, List<Brush.Touch> way) implements Stroke<S> {
    /** Pixels to each side of the pointer. */
    private static final double FINGER = 7;

    @Override
    public Stroke<S> draggedTo(Cell cell, boolean hollow, Document<S> document) {
        var touch = new Brush.Touch(
                Point.middleOf(cell),
                Math.floor(FINGER / document.viewport().now().scale()) + 0.5);
        return !way.isEmpty() && last().point().equals(touch.point())
                ? this
                : new MapStroke<>(
                        brush, Stream.concat(way.stream(), Stream.of(touch)).toList());
    }

    @Override
    public S applyTo(S world) {
        return brush.paint().apply(world, way);
    }

    @Override
    public List<Region> sketch() {
        return List.of(Region.at(last().point()).grown((long) last().reach()));
    }

    private Brush.Touch last() {
        return way.get(way.size() - 1);
    }
}
