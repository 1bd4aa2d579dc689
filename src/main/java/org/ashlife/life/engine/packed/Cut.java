package org.ashlife.life.engine.packed;

import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Bits;

/**
 * How a world is cut into tiles under a law. A tile is stepped in a <i>window</i>: a copy of it with a margin as wide as
 * news can travel in one pass. Errors creep in from the window's edge no faster, so they never reach the tile.
 *
 * @param pass the most generations that a window is good for
 * @param words in a row of a window, and of a tile
 */
public record Cut(Topology world, int pass, int margin, int words, int layers, Division columns, Division rows) {
    /** A circuit's window is one word wide, so this leaves a tile of 48 × 48. */
    static final int NARROW_PASS = 8;

    /** A multiple of the periods of common oscillators, so that their tiles count as settled. */
    private static final int WIDE_PASS = 24;

    private static final int WIDE_WINDOW = 384;

    public static Cut of(Law law, Topology world) {
        int wantedPass = law.hasCircuit() ? NARROW_PASS : Math.max(1, WIDE_PASS / law.range());
        boolean wraps = world.kind() == Topology.Kind.TORUS && !world.isTwisted();
        // A margin reaches only to the next tile, which on a small torus is the same one.
        long room = Math.min(world.extent().width(), world.extent().height()) / law.range();
        int pass = world.isTwisted() ? 1 : (int) Math.min(wantedPass, room);
        int margin = pass * law.range();
        int widest = 64 * (law.hasCircuit() ? 1 : Bits.words(Math.max(WIDE_WINDOW, 6 * margin))) - 2 * margin;
        Division columns = Division.of(world.width(), widest, wraps);
        Division rows = Division.of(world.height(), widest, wraps);
        return new Cut(world, pass, margin, Bits.words(columns.side() + 2L * margin), law.layers(), columns, rows);
    }

    /** The longer side of a tile. */
    public int side() {
        return Math.max(columns.side(), rows.side());
    }

    /** The words in one layer of a tile. */
    int layerSize() {
        return words * rows.side();
    }

    /** What a tile takes, with its next generation. */
    public long tileBytes() {
        return 16L * layers * layerSize() + 200;
    }
}
