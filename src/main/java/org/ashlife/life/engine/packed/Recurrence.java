package org.ashlife.life.engine.packed;

/**
 * Spots that a mosaic repeats, so that whole periods can be skipped. It is Brent's method: one generation is marked, each
 * later pass is compared with it, and the mark moves on after twice as long each time.
 */
final class Recurrence {
    private static final long FIRST_MARK = 512;

    private final Mosaic mosaic;
    private long generation;
    private long markedAt;

    Recurrence(Mosaic mosaic) {
        this.mosaic = mosaic;
    }

    void forget() {
        markedAt = 0;
    }

    /** Takes the generations of a pass and those still to run, and gives the latter without any whole periods. */
    long shorten(int passed, long left) {
        generation += passed;
        // Where two laws take turns, the same cells have the same future only under the same law.
        int turn = mosaic.law().alternates() ? 2 : 1;
        if (left == 0 || (generation - markedAt) % turn != 0) {
            return left;
        }
        if (mosaic.awake() == 0 && passed % turn == 0) {
            return left % passed;
        }
        if (markedAt > 0 && isBack()) {
            long period = generation - markedAt;
            forget();
            return left % period;
        }
        // A mark is a copy of every tile, so a short run does without.
        if (generation >= Math.max(FIRST_MARK, 2 * markedAt) && left / 16 > generation) {
            mosaic.clearMarks();
            mosaic.tiles().all().forEach(Tile::markCells);
            markedAt = generation;
        }
        return left;
    }

    /** One tile that is awake nearly always tells that it is not. */
    private boolean isBack() {
        return (mosaic.awake() == 0 || mosaic.awakeTiles().get(0).isAsMarked())
                && mosaic.tiles().all().stream().allMatch(Tile::isAsMarked);
    }
}
