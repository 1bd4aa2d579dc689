package org.ashlife.life.engine.tree;

import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Cut;
import org.ashlife.life.engine.packed.Mosaic;

/** Runs the cells of an endless world as a {@link Mosaic}. */
final class Tiling implements Engine {
    private static final long BURST = 20_000_000;

    // In nanoseconds, for a tile of 64 × 64 cells.
    private static final double ON_WORDS = 80;
    private static final double ON_BYTES = 1500;
    private static final double TO_TREE = 3000;

    private final Law law;
    private final Cut cut;
    private final long mostTiles;
    private final double toTree;

    private final double nanosPerTile;
    private double shareAwake = 0.5;
    private double spent;

    /** The world is the plane, or a strip or a tube of it. */
    Tiling(Law law, Topology world, long memory) {
        this.law = law;
        cut = Cut.of(law, world);
        mostTiles = memory / cut.tileBytes();
        double blocks = (double) cut.side() * cut.side() / 4096;
        nanosPerTile = blocks * (law.hasCircuit() ? ON_WORDS * law.layers() : ON_BYTES);
        toTree = blocks * TO_TREE * law.layers();
    }

    @Override
    public Price price(Latest cells) {
        // Tiles do not line up with squares of about their size, and more of them lie around the cells.
        int level = 32 - Integer.numberOfLeadingZeros(cut.side());
        long tiles = cells.mosaic().isPresent()
                ? cells.mosaic().get().tiles().size()
                : 2 * cells.occupied(Math.max(Blocks.LEVEL, level), mostTiles / 2);
        return tiles > mostTiles ? Price.UNKNOWN : new Price(toTree * (tiles + 8), nanosPerTile * shareAwake * tiles);
    }

    @Override
    public double spent() {
        return spent;
    }

    @Override
    public boolean leaps() {
        return false;
    }

    @Override
    public long advance(Latest cells, long most, double credit, Price rival) {
        Mosaic mosaic = cells.mosaic().orElseGet(() -> unpacked(cells.layers()));
        cells.set(mosaic);
        long started = System.nanoTime();
        long work = mosaic.work();
        // Where two laws take turns, the next engine starts with the first.
        long gone = mosaic.advance(most, left -> System.nanoTime() - started < BURST || (most - left) % 2 != 0);
        spent += nanosPerTile * (mosaic.work() - work) * Math.min(gone, cut.pass());
        shareAwake = (mosaic.awake() + 1.0) / (mosaic.tiles().size() + 1);
        return gone;
    }

    private Mosaic unpacked(States<Quadtree> cells) {
        var mosaic = new Mosaic(law, cut, Cores.spare());
        long[] block = new long[64];
        for (int digit = 0; digit < cells.layers().size(); digit++) {
            int layer = digit;
            Quadtree tree = cells.layer(digit).withLevel(Blocks.LEVEL + 1);
            tree.visit(Quadtree.EXTENT, Blocks.LEVEL, (node, x, y) -> {
                Cancellation.check();
                Blocks.unpack(tree.store, node, block);
                mosaic.flip(layer, x, y, block);
            });
        }
        return mosaic;
    }
}
