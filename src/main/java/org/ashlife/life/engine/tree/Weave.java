package org.ashlife.life.engine.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.engine.States;

/**
 * Weaves the layers of many states into the one tree that {@link HashLife} needs, and takes such a tree apart again.
 * Each distinct node is visited once, so both cost what the trees are large, not what their patterns are.
 */
final class Weave {
    private static final long LOW_BITS = 0x0101010101010101L;

    private Weave() {}

    /** One tree whose leaves are 4×4 states. */
    static Quadtree together(States<Quadtree> cells) {
        int level = cells.layers().stream().mapToInt(layer -> layer.level).max().orElseThrow();
        var layers = new NodeStore();
        List<Integer> roots = cells.layers().stream()
                .map(layer -> layer.rootIn(layers, level))
                .toList();
        var woven = new NodeStore(NodeStore.STATE_LEAF_LEVEL);
        return Quadtree.of(woven, together(layers, roots, level, woven, new HashMap<>()), level);
    }

    private static int together(
            NodeStore from, List<Integer> nodes, int level, NodeStore to, Map<List<Integer>, Integer> done) {
        Integer known = done.get(nodes);
        if (known != null) {
            return known;
        }
        Cancellation.check();
        int woven = level == NodeStore.LEAF_LEVEL
                ? square(from, nodes, 0, 0, 16, to)
                : to.join(quadrant -> {
                    List<Integer> children = new ArrayList<>(nodes);
                    children.replaceAll(node -> from.child(node, quadrant));
                    return together(from, children, level - 1, to, done);
                });
        done.put(nodes, woven);
        return woven;
    }

    private static int square(NodeStore from, List<Integer> leaves, int x, int y, int side, NodeStore to) {
        if (side > 4) {
            int half = side / 2;
            return to.join(
                    quadrant -> square(from, leaves, x + quadrant % 2 * half, y + quadrant / 2 * half, half, to));
        }
        long[] words = new long[2];
        for (int digit = 0; digit < leaves.size(); digit++) {
            for (int row = 0; row < 4; row++) {
                long four = from.row(leaves.get(digit), y + row) >> x & 15;
                words[row / 2] |= (four * 0x204081 & LOW_BITS) << (32 * (row % 2) + digit);
            }
        }
        return to.leaf(words[0], words[1], 0, 0);
    }

    /** So many layers of a woven tree, each in a store of its own. */
    static States<Quadtree> apart(Quadtree woven, int layers) {
        List<NodeStore> stores = Stream.generate(NodeStore::new).limit(layers).toList();
        int[] roots = apart(woven.store, woven.root, woven.level, stores, new HashMap<>());
        return new States<>(IntStream.range(0, layers)
                .mapToObj(digit -> Quadtree.of(stores.get(digit), roots[digit], woven.level))
                .toList());
    }

    private static int[] apart(NodeStore from, int node, int level, List<NodeStore> to, Map<Integer, int[]> done) {
        int[] known = done.get(node);
        if (known != null) {
            return known;
        }
        Cancellation.check();
        int[] nodes = new int[to.size()];
        if (level == NodeStore.LEAF_LEVEL) {
            long[][] words = new long[to.size()][4];
            for (int i = 0; i < 16; i++) {
                int leaf = from.child(from.child(node, i / 8 * 2 + i % 4 / 2), i / 4 % 2 * 2 + i % 2);
                for (int digit = 0; leaf != 0 && digit < words.length; digit++) {
                    words[digit][i / 4] |= fourRows(from, leaf, digit) << (4 * (i % 4));
                }
            }
            Arrays.setAll(nodes, i -> to.get(i).leaf(words[i][0], words[i][1], words[i][2], words[i][3]));
        } else {
            int[][] children = new int[4][];
            Arrays.setAll(children, quadrant -> apart(from, from.child(node, quadrant), level - 1, to, done));
            Arrays.setAll(nodes, i -> to.get(i).join(children[0][i], children[1][i], children[2][i], children[3][i]));
        }
        done.put(node, nodes);
        return nodes;
    }

    /** One digit of a leaf's states, as the low four bits of four rows of 16. */
    private static long fourRows(NodeStore store, int leaf, int digit) {
        long rows = 0;
        for (int y = 0; y < 4; y++) {
            long four = store.word(leaf, y / 2) >>> (32 * (y % 2) + digit) & 0x01010101;
            rows |= ((four * 0x01020408) >>> 24 & 15) << (16 * y);
        }
        return rows;
    }
}
