package org.ashlife.life.engine.tree;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import org.ashlife.base.Cancellation;

/** Writes each distinct node of a quadtree once, children first. */
final class MacrocellWriter {
    private final NodeStore store;
    private final Writer out;
    private final Map<Integer, Integer> nodes = new HashMap<>();
    /** The nodes that are smaller than a leaf, by their line. */
    private final Map<String, Integer> small = new HashMap<>();

    private int count;

    MacrocellWriter(NodeStore store, Writer out) {
        this.store = store;
        this.out = out;
    }

    /** The number of the node's line, which is written now if it is new. */
    int number(int node, int level) throws IOException {
        if (node == 0 || nodes.containsKey(node)) {
            return nodes.getOrDefault(node, 0);
        }
        var line = new StringBuilder().append(level);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int child = level > store.leafLevel
                    ? number(store.child(node, quadrant), level - 1)
                    : level == NodeStore.LEAF_LEVEL ? bitmap(node, quadrant) : fourStates(node, quadrant);
            line.append(' ').append(child);
        }
        nodes.put(node, emit(line.toString()));
        return count;
    }

    private int bitmap(int leaf, int quadrant) throws IOException {
        var rows = new StringBuilder();
        int length = 0;
        for (int y = 0; y < 8; y++) {
            int row = store.row(leaf, quadrant / 2 * 8 + y) >> (quadrant % 2 * 8) & 0xff;
            for (int rest = row; rest != 0; rest >>= 1) {
                rows.append((rest & 1) == 0 ? '.' : '*');
            }
            rows.append('$');
            length = row == 0 ? length : rows.length();
        }
        return length == 0 ? 0 : emitOnce(rows.substring(0, length));
    }

    private int fourStates(int leaf, int quadrant) throws IOException {
        var line = new StringBuilder("1");
        for (int i = 0; i < 4; i++) {
            line.append(' ').append(store.state(leaf, quadrant % 2 * 2 + i % 2, quadrant / 2 * 2 + i / 2));
        }
        return "1 0 0 0 0".contentEquals(line) ? 0 : emitOnce(line.toString());
    }

    private int emitOnce(String line) throws IOException {
        if (!small.containsKey(line)) {
            small.put(line, emit(line));
        }
        return small.getOrDefault(line, 0);
    }

    private int emit(String line) throws IOException {
        Cancellation.check();
        out.write(line + "\n");
        return ++count;
    }
}
