package org.ashlife.life.format;

import java.util.Arrays;
import org.ashlife.life.engine.tree.NodeStore;
import org.ashlife.life.engine.tree.Quadtree;
import org.ashlife.life.engine.tree.TreeBuilder;
import org.ashlife.life.engine.tree.TreeEditor;
import org.ashlife.world.Bits;

/** One binary digit of the states in a macrocell file's nodes. A node of level 3 or less is an 8×8 bitmap, a byte a row. */
final class MacrocellNodes {
    static final int BITMAP_LEVEL = 3;

    private final NodeStore store = new NodeStore();
    /** By the node's number. Those that came before this digit was first seen are empty. */
    private long[] values = {};

    long get(int number) {
        return number < values.length ? values[number] : 0;
    }

    void set(int number, long value) {
        values = number < values.length ? values : Arrays.copyOf(values, 2 * number + 64);
        values[number] = value;
    }

    long join(long[] children, int level) {
        if (level <= BITMAP_LEVEL) {
            int half = 1 << (level - 1);
            return children[0] | children[1] << half | children[2] << (8 * half) | children[3] << (9 * half);
        }
        if (level == NodeStore.LEAF_LEVEL) {
            return store.leaf(y ->
                    (children[y / 8 * 2] >>> (8 * y) & 0xff) | (children[y / 8 * 2 + 1] >>> (8 * y) & 0xff) << 8);
        }
        return store.join((int) children[0], (int) children[1], (int) children[2], (int) children[3]);
    }

    /** Golly starts the root's south-east child at (0, 1), one row below where a quadtree has it. */
    Quadtree tree(int number, int level) {
        long root = get(number);
        if (level > NodeStore.LEAF_LEVEL) {
            return TreeEditor.nudged(Quadtree.of(store, (int) root, level), true);
        }
        var cells = new TreeBuilder();
        int half = (1 << level) / 2;
        for (int y = 0; y < 2 * half; y++) {
            Bits.runs(
                    level == NodeStore.LEAF_LEVEL ? store.row((int) root, y) : root >>> (8 * y) & 0xff,
                    -half,
                    y - half + 1,
                    cells);
        }
        return cells.build();
    }
}
