package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.LEAF_LEVEL;
import static org.ashlife.life.engine.tree.NodeStore.NW;
import static org.ashlife.life.engine.tree.NodeStore.SW;

import java.util.ArrayList;
import java.util.List;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;
import org.ashlife.world.RunJoiner;
import org.ashlife.world.SpanSink;

/**
 * Reports a quadtree's cells in reading order. A strip is the nodes that lie side by side at one height. It is cut into
 * its upper and its lower half, and so on until it is one leaf high. Equal nodes have the same number, so a strip is
 * itself run-length encoded: the inside of a long run is one {@link Stretch} at every level, and only its ends cost time.
 */
final class RunReader {
    private static final int FULL_ROW = 0xffff;

    /** Copies of one node, side by side between two columns. */
    private record Stretch(int node, long left, long right) {}

    private final NodeStore store;
    private final Region region;
    private final SpanSink pieces;

    private RunReader(NodeStore store, Region region, SpanSink pieces) {
        this.store = store;
        this.region = region;
        this.pieces = pieces;
    }

    /** Reports the runs inside the region, each whole. */
    static void read(Quadtree tree, Region region, SpanSink runs) {
        Region inside = region.intersection(Quadtree.EXTENT);
        List<Stretch> root = List.of(new Stretch(tree.root, tree.corner(), -tree.corner()));
        RunJoiner.join(
                pieces -> new RunReader(tree.store, inside, pieces).readStrip(root, tree.level, tree.corner()), runs);
    }

    private void readStrip(List<Stretch> strip, int level, long top) {
        if (strip.isEmpty() || top >= region.bottom() || top + (1L << level) <= region.y()) {
            return;
        }
        Cancellation.check();
        if (level == LEAF_LEVEL) {
            for (long y = Math.max(top, region.y()); y < Math.min(top + 16, region.bottom()); y++) {
                for (Stretch leaves : strip) {
                    readRow(leaves, y);
                }
            }
            return;
        }
        long side = 1L << (level - 1);
        readStrip(half(strip, NW, side), level - 1, top);
        readStrip(half(strip, SW, side), level - 1, top + side);
    }

    private void readRow(Stretch leaves, long y) {
        int cells = store.row(leaves.node, (int) y & 15);
        if (cells == FULL_ROW) {
            long left = Math.max(leaves.left, region.x());
            pieces.add(left, y, Math.min(leaves.right, region.right()) - left);
        } else if (cells != 0) {
            for (long x = leaves.left; x < leaves.right; x += 16) {
                pieces.addWord(x, y, cells & Bits.lowest(region.right() - x) & ~Bits.lowest(region.x() - x));
            }
        }
    }

    /** The strip of the children in this western quadrant and the one east of it, which are so many cells a side. */
    private List<Stretch> half(List<Stretch> strip, int quadrant, long side) {
        List<Stretch> half = new ArrayList<>();
        for (Stretch parents : strip) {
            int west = store.child(parents.node, quadrant);
            int east = store.child(parents.node, quadrant + 1);
            if (west == east) {
                append(half, west, parents.left, parents.right, side);
                continue;
            }
            for (long x = parents.left; x < parents.right; x += 2 * side) {
                append(half, west, x, x + side, side);
                append(half, east, x + side, x + 2 * side, side);
            }
        }
        return half;
    }

    /** Adds the copies of a node that touch the region's columns. */
    private void append(List<Stretch> strip, int node, long from, long to, long side) {
        long left = Math.max(from, region.x() & -side);
        long right = Math.min(to, (region.right() + side - 1) & -side);
        if (node == 0 || left >= right) {
            return;
        }
        int last = strip.size() - 1;
        if (last >= 0 && strip.get(last).node == node && strip.get(last).right == left) {
            left = strip.remove(last).left;
        }
        strip.add(new Stretch(node, left, right));
    }
}
