package org.ashlife.life.engine.tree;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ashlife.life.engine.Law;

/**
 * Steps 16×16 cells of many states by any law. Its leaves are small, 4×4 cells with a byte each, because such cells are
 * slow to compute and it pays to remember more.
 */
final class StateLeaves implements Leaves {
    private static final int SIDE = 16;

    private final Law law;
    private final int[] middle = new int[4];
    private ByteBuffer cells = ByteBuffer.allocate(SIDE * SIDE).order(ByteOrder.LITTLE_ENDIAN);
    private ByteBuffer spare = ByteBuffer.allocate(SIDE * SIDE).order(ByteOrder.LITTLE_ENDIAN);

    StateLeaves(Law law) {
        this.law = law;
    }

    @Override
    public int step(NodeWriter writer, int node, int generations) {
        NodeStore store = writer.store;
        for (int i = 0; i < 32; i++) {
            int quarter = i / 8;
            int leaf = i / 2 % 4;
            long twoRows = store.word(store.child(store.child(node, quarter), leaf), i % 2);
            int at = corner(quarter, 8) + corner(leaf, 4) + i % 2 * 2 * SIDE;
            cells.putInt(at, (int) twoRows).putInt(at + SIDE, (int) (twoRows >>> 32));
        }
        for (int left = generations - 1; left >= 0; left--) {
            law.step(cells.array(), spare.array(), SIDE, corner(3, 4 - left), 8 + 2 * left, 8 + 2 * left);
            ByteBuffer next = spare;
            spare = cells;
            cells = next;
        }
        for (int leaf = 0; leaf < middle.length; leaf++) {
            int at = corner(3, 4) + corner(leaf, 4);
            middle[leaf] = writer.leaf(twoRows(at), twoRows(at + 2 * SIDE), 0, 0);
        }
        return writer.join(middle[0], middle[1], middle[2], middle[3]);
    }

    /** Where a quadrant starts, among four that are so many cells a side. */
    private static int corner(int quadrant, int side) {
        return (quadrant / 2 * SIDE + quadrant % 2) * side;
    }

    private long twoRows(int at) {
        return (cells.getInt(at) & 0xffffffffL) | (long) cells.getInt(at + SIDE) << 32;
    }
}
