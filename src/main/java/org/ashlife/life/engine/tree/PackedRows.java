package org.ashlife.life.engine.tree;

import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Bitmap;
import org.ashlife.life.engine.packed.Stepper;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** Runs cells of the plane as packed rows, on a board whose ends nothing can reach in the time. */
final class PackedRows implements Engine {
    /** Unpacking a tree and building the next cost about as much as this many generations. */
    private static final int CONVERSION = 48;

    private final Law law;
    private final Topology world;
    private final long memory;
    private double nanosPerCell;

    /** The world is the plane, or a strip or a tube of it. */
    PackedRows(Law law, Topology world, long memory) {
        this.law = law;
        this.world = world;
        this.memory = memory;
        nanosPerCell = 0.05 * (Stepper.runsOnWords(law) ? law.layers() : Stepper.COST_OF_BYTES);
    }

    @Override
    public Price price(Region bounds, long generations) {
        long burst = burst(bounds, generations);
        Region box = box(bounds, burst);
        boolean fits = box.area() / 8 * 4 * law.layers() < memory
                && Math.max(box.width(), box.height()) < 1 << 24
                && Quadtree.EXTENT.contains(box);
        return fits ? new Price(nanosPerCell, work(box, burst)) : Price.UNKNOWN;
    }

    @Override
    public boolean leaps() {
        return false;
    }

    @Override
    public long advance(Latest cells, long most, double credit, Price rival) {
        long started = System.nanoTime();
        long burst = burst(cells.bounds(), most);
        double work = work(box(cells.bounds(), burst), burst) * burst;
        cells.set(advance(cells.layers(), burst));
        nanosPerCell = (nanosPerCell + (System.nanoTime() - started) / work) / 2;
        return burst;
    }

    private double work(Region box, long burst) {
        return box.area() * (1 + (Stepper.runsOnWords(law) ? (double) CONVERSION / burst : 0));
    }

    /** A burst is short enough that its margin adds little to the box. It is even, for laws that take turns. */
    private long burst(Region bounds, long most) {
        long narrowest = Math.min(bounds.width(), bounds.height());
        long margin = Stepper.PASS * Math.max(2, narrowest / (8 * Stepper.PASS));
        return Math.min(most, Math.max(2, margin / law.range() & -2));
    }

    /** The board that cells within these bounds need for so many generations. Endless sides lie on multiples of 64. */
    private Region box(Region bounds, long generations) {
        Region room = bounds.grown(generations * law.range());
        Region box = Region.between(
                new Cell(room.x() & -64, room.y() & -64), new Cell((room.right() - 1) | 63, (room.bottom() - 1) | 63));
        return world.across(box);
    }

    States<Quadtree> advance(States<Quadtree> cells, long generations) {
        Region box = box(cells.bounds(), generations);
        Topology board = Topology.of(world.kind(), (int) box.width(), (int) box.height());
        States<Bitmap> rows = cells.map(layer -> TreeReader.bitmap(layer, box));
        States<Bitmap> later = Stepper.advance(law, rows, board, generations, left -> {});
        return later.map(layer -> world.isPlane() ? TreeBuilder.of(layer, box) : layer.copiedTo(new TreeBuilder()));
    }
}
