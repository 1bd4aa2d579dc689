package org.ashlife.life.engine.tree;

import org.ashlife.base.Cancellation;

/** Copies nodes from one store to another, each once. This is also how garbage is collected. */
final class Copier {
    private final NodeStore from;
    private final NodeStore to;
    private final boolean withResults;
    private final int[] nodes;
    private final int[] leaves;

    Copier(NodeStore from, NodeStore to, boolean withResults) {
        this.from = from;
        this.to = to;
        this.withResults = withResults;
        nodes = new int[from.nodeCount()];
        leaves = new int[from.leafCount()];
    }

    int copy(int node) {
        if (node == 0) {
            return 0;
        }
        if (node >= NodeStore.LEAF) {
            int index = node - NodeStore.LEAF;
            if (leaves[index] == 0) {
                leaves[index] = to.leaf(from.word(node, 0), from.word(node, 1), from.word(node, 2), from.word(node, 3));
            }
            return leaves[index];
        }
        if (nodes[node] == 0) {
            if (withResults) {
                // A collection can take longer than Pause may. The old store is still whole.
                Cancellation.check();
            }
            int copy = to.join(
                    copy(from.child(node, 0)),
                    copy(from.child(node, 1)),
                    copy(from.child(node, 2)),
                    copy(from.child(node, 3)));
            nodes[node] = copy;
            for (int slot = 0; slot < 2 && withResults; slot++) {
                int result = from.result(node, slot);
                if (result != Recursion.CLAIMED) {
                    to.setResult(copy, slot, (result & ~NodeStore.ID_MASK) | copy(result & NodeStore.ID_MASK));
                }
            }
        }
        return nodes[node];
    }
}
