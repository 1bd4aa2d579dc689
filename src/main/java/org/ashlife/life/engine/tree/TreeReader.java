package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.LEAF_LEVEL;
import static org.ashlife.life.engine.tree.NodeStore.NE;
import static org.ashlife.life.engine.tree.NodeStore.NW;
import static org.ashlife.life.engine.tree.NodeStore.SE;
import static org.ashlife.life.engine.tree.NodeStore.SW;

import java.util.HashSet;
import java.util.Set;
import org.ashlife.world.Region;
import org.ashlife.world.Tiles;

/** Reads the cells of a quadtree out as packed rows, as their bounds, or as a density for each tile of a picture. */
final class TreeReader {
    private TreeReader() {}

    static Region bounds(Quadtree tree) {
        if (tree.isEmpty()) {
            return Region.EMPTY;
        }
        long side = 1L << tree.level;
        long left = gap(tree, NW, SW);
        long top = gap(tree, NW, NE);
        return new Region(
                tree.corner() + left,
                tree.corner() + top,
                side - left - gap(tree, NE, SE),
                side - top - gap(tree, SW, SE));
    }

    /** How many empty rows or columns lie along the side with these two quadrants. */
    private static long gap(Quadtree tree, int first, int second) {
        NodeStore store = tree.store;
        long gap = 0;
        Set<Integer> nearest = Set.of(tree.root);
        for (int below = tree.level - 1; below >= store.leafLevel; below--) {
            Set<Integer> near = children(store, nearest, first, second);
            gap += near.isEmpty() ? 1L << below : 0;
            nearest = near.isEmpty() ? children(store, nearest, 3 - first, 3 - second) : near;
        }
        int side = 1 << store.leafLevel;
        int used = 0;
        for (int leaf : nearest) {
            for (int y = 0; y < side; y++) {
                int row = store.occupied(leaf, y);
                used |= second - first == 2 ? row : row == 0 ? 0 : 1 << y;
            }
        }
        return gap
                + (first == NW ? Integer.numberOfTrailingZeros(used) : Integer.numberOfLeadingZeros(used) - 32 + side);
    }

    private static Set<Integer> children(NodeStore store, Set<Integer> nodes, int first, int second) {
        Set<Integer> children = new HashSet<>();
        for (int node : nodes) {
            children.add(store.child(node, first));
            children.add(store.child(node, second));
        }
        children.remove(0);
        return children;
    }

    /** Sets each tile to the share of its cells that are alive. */
    static void density(Quadtree tree, Tiles tiles, float[] shares) {
        int level = tiles.level();
        double cellShare = Math.scalb(1.0, -2 * level);
        if (level >= LEAF_LEVEL) {
            tree.visit(tiles.cells(), Math.min(level, tree.level - 1), (node, x, y) -> {
                int index = (int) ((y >> level) - tiles.y()) * tiles.columns() + (int) ((x >> level) - tiles.x());
                shares[index] += (float) (tree.store.stats.population(node) * cellShare);
            });
            return;
        }
        tree.visit(tiles.cells(), LEAF_LEVEL, (leaf, x, y) -> {
            int left = (int) ((x >> level) - tiles.x());
            int top = (int) ((y >> level) - tiles.y());
            for (int word = 0; word < 4; word++) {
                for (long rest = tree.store.word(leaf, word); rest != 0; rest &= rest - 1) {
                    int bit = Long.numberOfTrailingZeros(rest);
                    int column = left + ((bit & 15) >> level);
                    int row = top + ((4 * word + (bit >> 4)) >> level);
                    if (column >= 0 && column < tiles.columns() && row >= 0 && row < tiles.rows()) {
                        shares[row * tiles.columns() + column] += (float) cellShare;
                    }
                }
            }
        });
    }
}
