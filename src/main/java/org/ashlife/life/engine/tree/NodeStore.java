package org.ashlife.life.engine.tree;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.ashlife.base.Cancellation;

/**
 * The nodes of quadtrees, each kept once, in arrays that only grow. A node is an {@code int}; 0 is empty space at
 * every level. A leaf is 16×16 cells in four words of four rows each. In the store of a {@link Weave} it is
 * 4×4 states, a byte each, in the first two words.
 *
 * <p>Nodes are added through a {@link NodeWriter}, one for each thread. Any thread may read the nodes that it has been
 * handed, since they never change. While several write, the store is <i>shared</i> and does not grow: they all stop, and
 * one of them calls {@link #grow}.
 */
final class NodeStore {
    static final int LEAF_LEVEL = 4;
    static final int STATE_LEAF_LEVEL = 2;
    static final int NW = 0;
    static final int NE = 1;
    static final int SW = 2;
    static final int SE = 3;

    /** After its four children, a node has room for two results of {@link Recursion}. */
    static final int NODE_INTS = 6;

    static final int ID_BITS = 26;
    static final int ID_MASK = (1 << ID_BITS) - 1;
    static final int LEAF = 1 << (ID_BITS - 1);
    static final int INDEX_MASK = LEAF - 1;
    private static final int NODE_BYTES = 32;
    private static final int LONGEST_BATCH = 512;
    private static final int LEAF_BYTES = 40;

    /** The largest budget that ids can address. */
    static final long LARGEST = (long) INDEX_MASK * NODE_BYTES;

    /** Thrown instead of growing past the budget. */
    static final class Full extends RuntimeException {
        Full() {
            super("a quadtree of more than " + INDEX_MASK + " nodes", null, false, false);
        }
    }

    /** Thrown instead of growing while the store is shared. */
    static final class Crowded extends RuntimeException {
        Crowded() {
            super(null, null, false, false);
        }
    }

    /** Unused indices that one writer may fill. */
    static final class Batch {
        int next;
        int end;
    }

    final NodeStats stats = new NodeStats(this);
    final NodeWriter writer = new NodeWriter(this);
    final int leafLevel;
    volatile int[] nodes = new int[16 * NODE_INTS];
    volatile long[] leaves = new long[16 * 4];

    // Open addressing. An entry is an index under some bits of its hash, which spare most looks at a wrong node.
    int[] nodeTable = new int[32];
    int[] leafTable = new int[32];

    boolean shared;
    private int nodeCount = 1;
    private int leafCount = 1;
    private long budget = LARGEST;
    private boolean working;

    NodeStore() {
        this(LEAF_LEVEL);
    }

    NodeStore(int leafLevel) {
        this.leafLevel = leafLevel;
    }

    int child(int node, int quadrant) {
        return nodes[node * NODE_INTS + quadrant];
    }

    /** Row y of a leaf, as 16 bits. */
    int row(int leaf, int y) {
        return (int) (word(leaf, y >> 2) >>> (16 * y)) & 0xffff;
    }

    /** A cell of a leaf of states. */
    int state(int leaf, int x, int y) {
        return (int) (word(leaf, y >> 1) >>> (32 * y + 8 * x)) & 0xff;
    }

    /** A bit for each cell in row y of a leaf, of either kind, that is not empty. */
    int occupied(int leaf, int y) {
        if (leafLevel == LEAF_LEVEL) {
            return row(leaf, y);
        }
        int cells = 0;
        for (int x = 0; x < 4; x++) {
            cells |= Math.min(1, state(leaf, x, y)) << x;
        }
        return cells;
    }

    long word(int leaf, int index) {
        return leaves[(leaf & INDEX_MASK) * 4 + index];
    }

    /** The fences see to it that a thread which finds a result also finds the node that it names. */
    int result(int node, int slot) {
        int result = nodes[node * NODE_INTS + 4 + slot];
        VarHandle.acquireFence();
        return result;
    }

    void setResult(int node, int slot, int result) {
        VarHandle.releaseFence();
        nodes[node * NODE_INTS + 4 + slot] = result;
    }

    /** Sets a result only if no other thread has changed it. */
    boolean replaceResult(int node, int slot, int expected, int result) {
        return NodeWriter.swap(nodes, node * NODE_INTS + 4 + slot, expected, result);
    }

    int nodeCount() {
        return nodeCount;
    }

    int leafCount() {
        return leafCount;
    }

    long bytes() {
        return (long) nodeCount * NODE_BYTES + (long) leafCount * LEAF_BYTES;
    }

    /** Whether HashLife has filled this store with more than a tree needs. */
    boolean holdsResults() {
        return working;
    }

    void setBudget(long bytes) {
        budget = Math.min(bytes, LARGEST);
        working = true;
    }

    int join(IntUnaryOperator child) {
        return join(child.applyAsInt(NW), child.applyAsInt(NE), child.applyAsInt(SW), child.applyAsInt(SE));
    }

    int join(int nw, int ne, int sw, int se) {
        return writer.join(nw, ne, sw, se);
    }

    /** The leaf whose row y is the low 16 bits of {@code rows.applyAsLong(y)}. */
    int leaf(IntToLongFunction rows) {
        return writer.leaf(rows);
    }

    int leaf(long a, long b, long c, long d) {
        return writer.leaf(a, b, c, d);
    }

    synchronized void reserveNodes(Batch batch) {
        makeRoom(spareNodes());
        nodeCount = reserve(batch, nodeCount, spareNodes());
    }

    synchronized void reserveLeaves(Batch batch) {
        makeRoom(spareLeaves());
        leafCount = reserve(batch, leafCount, spareLeaves());
    }

    /** Makes room for at least one more of each kind. */
    void grow() {
        while (spareNodes() <= 0) {
            growNodes();
        }
        while (spareLeaves() <= 0) {
            growLeaves();
        }
    }

    private void makeRoom(int spare) {
        if (!shared) {
            grow();
        } else if (spare <= 0) {
            throw new Crowded();
        }
    }

    private static int reserve(Batch batch, int count, int spare) {
        batch.next = count;
        batch.end = count + Math.min(spare, Math.min(LONGEST_BATCH, count / 64 + 1));
        return batch.end;
    }

    private int spareNodes() {
        return bytes() > budget ? 0 : Math.min(nodes.length / NODE_INTS, nodeTable.length / 8 * 5) - nodeCount;
    }

    private int spareLeaves() {
        return Math.min(leaves.length / 4, leafTable.length / 8 * 5) - leafCount;
    }

    static int hash(int nw, int ne, int sw, int se) {
        long mixed = ((long) nw << 32 | ne) * 0x9e3779b97f4a7c15L + ((long) sw << 32 | se) * 0xc2b2ae3d27d4eb4fL;
        return (int) (((mixed ^ mixed >>> 32) * 0xd6e8feb86659fd93L) >>> 32);
    }

    static int hash(long a, long b, long c, long d) {
        long mixed = Long.rotateLeft(a * 0x9e3779b97f4a7c15L, 31) + b * 0xc2b2ae3d27d4eb4fL;
        mixed = Long.rotateLeft(mixed, 29) ^ (Long.rotateLeft(c * 0x165667b19e3779f9L, 31) + d * 0x27d4eb2f165667c5L);
        return (int) (((mixed ^ mixed >>> 32) * 0xd6e8feb86659fd93L) >>> 32);
    }

    private void growNodes() {
        int room = room(nodeCount, NODE_BYTES);
        if (nodeCount * NODE_INTS == nodes.length) {
            nodes = Arrays.copyOf(nodes, room * NODE_INTS);
            return;
        }
        int[] all = nodes;
        int[] table = new int[grown(nodeTable)];
        // The unused part of a batch is all zeros.
        for (int i = 1, at = NODE_INTS; i < nodeCount; i++, at += NODE_INTS) {
            if ((all[at] | all[at + 1] | all[at + 2] | all[at + 3]) != 0) {
                enter(table, hash(all[at], all[at + 1], all[at + 2], all[at + 3]), i);
            }
        }
        nodeTable = table;
    }

    private void growLeaves() {
        int room = room(leafCount, LEAF_BYTES);
        if (leafCount * 4 == leaves.length) {
            leaves = Arrays.copyOf(leaves, room * 4);
            return;
        }
        long[] all = leaves;
        int[] table = new int[grown(leafTable)];
        for (int i = 1, at = 4; i < leafCount; i++, at += 4) {
            if ((all[at] | all[at + 1] | all[at + 2] | all[at + 3]) != 0) {
                enter(table, hash(all[at], all[at + 1], all[at + 2], all[at + 3]), i);
            }
        }
        leafTable = table;
    }

    /** Each growth enters everything again, so a table grows fourfold while the budget has plenty of room. */
    private int grown(int[] table) {
        return table.length * (working && bytes() < budget / 4 ? 4 : 2);
    }

    /** How many entries an array may grow to. */
    private int room(int count, int bytesEach) {
        long spare = (budget - bytes()) / bytesEach;
        if (spare <= 0) {
            throw new Full();
        }
        return (int) Math.min((working ? 4L : 2L) * count, count + spare);
    }

    /** Filling a large table would hold up Pause. It is not in use yet, so it can be given up. */
    private void enter(int[] table, int hash, int index) {
        if (working && index % 65_536 == 0) {
            Cancellation.check();
        }
        int slot = hash & (table.length - 1);
        while (table[slot] != 0) {
            slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = (hash & ~INDEX_MASK) | index;
    }
}
