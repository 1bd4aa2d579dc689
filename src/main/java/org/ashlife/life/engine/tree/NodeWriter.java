package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.INDEX_MASK;
import static org.ashlife.life.engine.tree.NodeStore.LEAF;
import static org.ashlife.life.engine.tree.NodeStore.NE;
import static org.ashlife.life.engine.tree.NodeStore.NODE_INTS;
import static org.ashlife.life.engine.tree.NodeStore.NW;
import static org.ashlife.life.engine.tree.NodeStore.SE;
import static org.ashlife.life.engine.tree.NodeStore.SW;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * One thread's way to find or add the nodes of a store. It takes a lock only to reserve a batch of indices. It writes a
 * new node into its batch, and then swaps its index into the empty slot of the table. If another thread has filled that
 * slot meanwhile, perhaps with the same node, it wipes its own and looks again.
 */
final class NodeWriter {
    /** Apart, so that a program that never shares a store does not link it. */
    private static final class Atomic {
        static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    }

    final NodeStore store;
    private final NodeStore.Batch nodes = new NodeStore.Batch();
    private final NodeStore.Batch leaves = new NodeStore.Batch();

    NodeWriter(NodeStore store) {
        this.store = store;
    }

    static boolean swap(int[] array, int at, int expected, int value) {
        return Atomic.INTS.compareAndSet(array, at, expected, value);
    }

    int join(int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        int hash = NodeStore.hash(nw, ne, sw, se);
        int[] table = store.nodeTable;
        int[] all = store.nodes;
        int slot = hash & (table.length - 1);
        for (int entry; (entry = table[slot]) != 0; slot = (slot + 1) & (table.length - 1)) {
            VarHandle.acquireFence();
            int at = (entry & INDEX_MASK) * NODE_INTS;
            if (((entry ^ hash) & ~INDEX_MASK) == 0
                    && all[at] == nw
                    && all[at + 1] == ne
                    && all[at + 2] == sw
                    && all[at + 3] == se) {
                return entry & INDEX_MASK;
            }
        }
        if (nodes.next == nodes.end) {
            store.reserveNodes(nodes);
            return join(nw, ne, sw, se);
        }
        int at = nodes.next * NODE_INTS;
        all[at] = nw;
        all[at + 1] = ne;
        all[at + 2] = sw;
        all[at + 3] = se;
        if (enter(table, slot, (hash & ~INDEX_MASK) | nodes.next)) {
            return nodes.next++;
        }
        Arrays.fill(all, at, at + 4, 0);
        return join(nw, ne, sw, se);
    }

    /** The leaf whose row y is the low 16 bits of {@code rows.applyAsLong(y)}. */
    int leaf(IntToLongFunction rows) {
        return leaf(fourRows(rows, 0), fourRows(rows, 4), fourRows(rows, 8), fourRows(rows, 12));
    }

    private static long fourRows(IntToLongFunction rows, int y) {
        long word = 0;
        for (int i = 0; i < 4; i++) {
            word |= (rows.applyAsLong(y + i) & 0xffff) << (16 * i);
        }
        return word;
    }

    int leaf(long a, long b, long c, long d) {
        if ((a | b | c | d) == 0) {
            return 0;
        }
        int hash = NodeStore.hash(a, b, c, d);
        int[] table = store.leafTable;
        long[] all = store.leaves;
        int slot = hash & (table.length - 1);
        for (int entry; (entry = table[slot]) != 0; slot = (slot + 1) & (table.length - 1)) {
            VarHandle.acquireFence();
            int at = (entry & INDEX_MASK) * 4;
            if (((entry ^ hash) & ~INDEX_MASK) == 0
                    && all[at] == a
                    && all[at + 1] == b
                    && all[at + 2] == c
                    && all[at + 3] == d) {
                return LEAF | (entry & INDEX_MASK);
            }
        }
        if (leaves.next == leaves.end) {
            store.reserveLeaves(leaves);
            return leaf(a, b, c, d);
        }
        int at = leaves.next * 4;
        all[at] = a;
        all[at + 1] = b;
        all[at + 2] = c;
        all[at + 3] = d;
        if (enter(table, slot, (hash & ~INDEX_MASK) | leaves.next)) {
            return LEAF | leaves.next++;
        }
        Arrays.fill(all, at, at + 4, 0);
        return leaf(a, b, c, d);
    }

    /** The square in the middle of four that are no leaves. */
    int centre(int nw, int ne, int sw, int se) {
        return join(store.child(nw, SE), store.child(ne, SW), store.child(sw, NE), store.child(se, NW));
    }

    private boolean enter(int[] table, int slot, int entry) {
        if (store.shared) {
            return swap(table, slot, 0, entry);
        }
        table[slot] = entry;
        return true;
    }
}
