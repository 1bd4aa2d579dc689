package org.ashlife.life.engine.tree;

import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Bitmap;
import org.ashlife.life.engine.packed.Stepper;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** Runs cells of the plane as packed rows, on a board whose ends nothing can reach in the time. */
final class Packing {
    private final Law law;
    private final Topology world;

    /** The world is the plane, or a strip or a tube of it. */
    Packing(Law law, Topology world) {
        this.law = law;
        this.world = world;
    }

    /** A burst is short enough that its margin adds little to the box. It is even, for laws that take turns. */
    long burstFor(Region bounds) {
        long narrowest = Math.min(bounds.width(), bounds.height());
        long margin = Stepper.PASS * Math.max(2, narrowest / (8 * Stepper.PASS));
        return Math.max(2, margin / law.range() & -2);
    }

    /** The board that cells within these bounds need for so many generations. Endless sides lie on multiples of 64. */
    Region box(Region bounds, long generations) {
        Region room = bounds.grown(generations * law.range());
        Region box = Region.between(
                new Cell(room.x() & -64, room.y() & -64), new Cell((room.right() - 1) | 63, (room.bottom() - 1) | 63));
        Region across = world.width() == 0 ? box : world.extent();
        Region down = world.height() == 0 ? box : world.extent();
        return new Region(across.x(), down.y(), across.width(), down.height());
    }

    States<Quadtree> advance(States<Quadtree> cells, long generations) {
        Region box = box(cells.bounds(), generations);
        States<Bitmap> later = Stepper.advance(
                law,
                cells.map(layer -> TreeReader.bitmap(layer, box)),
                Topology.of(world.kind(), (int) box.width(), (int) box.height()),
                generations,
                left -> {});
        return later.map(layer -> world.isPlane() ? TreeBuilder.of(layer, box) : layer.copiedTo(new TreeBuilder()));
    }
}
