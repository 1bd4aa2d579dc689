package org.ashlife.life.engine.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** Joins two quadtrees cell by cell into a new store. Each distinct pair of nodes is visited once. */
final class TreeLogic {
    private final NodeStore left;
    private final NodeStore right;
    private final LongBinaryOperator logic;
    private final NodeStore store = new NodeStore();
    private final Map<Long, Integer> done = new HashMap<>();

    private TreeLogic(NodeStore left, NodeStore right, LongBinaryOperator logic) {
        this.left = left;
        this.right = right;
        this.logic = logic;
    }

    static Quadtree combined(Quadtree one, Quadtree other, LongBinaryOperator logic) {
        int level = Math.max(one.level, other.level);
        NodeStore left = one.level == level ? one.store : new NodeStore();
        NodeStore right = other.level == level ? other.store : new NodeStore();
        var joiner = new TreeLogic(left, right, logic);
        int root = joiner.join(
                one.level == level ? one.root : one.rootIn(left, level),
                other.level == level ? other.root : other.rootIn(right, level));
        return Quadtree.of(joiner.store, root, level);
    }

    private int join(int one, int other) {
        if ((one | other) == 0) {
            return 0;
        }
        if (Math.max(one, other) >= NodeStore.LEAF) {
            return store.leaf(word(one, other, 0), word(one, other, 1), word(one, other, 2), word(one, other, 3));
        }
        // An odd factor keeps the pairs distinct, and spreads their hashes.
        long pair = ((long) one << 32 | other) * 0x9e3779b97f4a7c15L;
        Integer known = done.get(pair);
        if (known != null) {
            return known;
        }
        int joined = store.join(quadrant -> join(left.child(one, quadrant), right.child(other, quadrant)));
        done.put(pair, joined);
        return joined;
    }

    private long word(int one, int other, int index) {
        return logic.applyAsLong(left.word(one, index), right.word(other, index));
    }
}
