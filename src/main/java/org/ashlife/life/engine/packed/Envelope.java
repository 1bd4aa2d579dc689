package org.ashlife.life.engine.packed;

/** The cells that are alive in any of some generations, for two states on 3×3. */
public final class Envelope {
    public interface Sink {
        /** Takes 64 cells from one rightwards: those that were ever alive, and those that are at the end. */
        void add(long x, long y, long ever, long now);
    }

    private Envelope() {}

    /** Advances the mosaic one generation at a time, or until it is still, and says how far that was. {@code check} may throw at each. */
    public static int trace(Mosaic mosaic, int generations, Runnable check, Sink sink) {
        mosaic.clearMarks();
        int done = 0;
        while (done < generations && (done == 0 || mosaic.awake() > 0)) {
            check.run();
            mosaic.pass(1);
            for (Tile tile : done++ == 0 ? mosaic.tiles().all() : mosaic.awakeTiles()) {
                tile.markCells();
            }
        }
        for (Tile tile : mosaic.tiles().all()) {
            for (int y = 0; tile.isMarked && y < tile.height; y++) {
                if (tile.marked[y] != 0) {
                    sink.add(tile.x, tile.y + y, tile.marked[y], tile.cells[y]);
                }
            }
        }
        return done;
    }
}
