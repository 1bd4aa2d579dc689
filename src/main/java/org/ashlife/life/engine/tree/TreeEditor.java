package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.LEAF_LEVEL;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;

/** Makes changed copies of a quadtree, each in a store of its own, without listing any cells. */
final class TreeEditor {
    private enum Brush {
        DRAW,
        ERASE,
        INVERT;

        long apply(long cells, long mask) {
            return switch (this) {
                case DRAW -> cells | mask;
                case ERASE -> cells & ~mask;
                case INVERT -> cells ^ mask;
            };
        }
    }

    private record Job(int node, int level, Region region) {}

    private final NodeStore store = new NodeStore();
    private final Map<Job, Integer> filled = new HashMap<>();
    private final Map<Long, Integer> shifted = new HashMap<>();
    private int root;
    private int level;

    private TreeEditor(Quadtree tree) {
        root = tree.copyTo(store).root;
        level = tree.level;
    }

    static Quadtree painted(Quadtree tree, List<Region> regions, boolean alive) {
        var editor = new TreeEditor(tree);
        Brush brush = alive ? Brush.DRAW : Brush.ERASE;
        // Small regions may come in millions, so they are gathered into a tree and painted all at once.
        var small = new TreeBuilder();
        regions.stream()
                .map(Quadtree.EXTENT::intersection)
                .sorted(Comparator.comparingLong(Region::y))
                .forEach(region -> {
                    // Even the narrowest region costs the builder a word for each row.
                    if ((double) region.height() * Math.max(region.width(), 64) > TreeBuilder.LONG_RUN) {
                        editor.paint(region, brush);
                        return;
                    }
                    for (long y = region.y(); y < region.bottom(); y++) {
                        small.add(region.x(), y, region.width());
                    }
                });
        editor.paint(small.build(), brush);
        Quadtree painted = Quadtree.of(editor.store, editor.root, editor.level);
        // Each large region leaves behind the nodes that it replaced, and undo would keep them all.
        return painted.bytes() > 2 * tree.bytes() ? painted.compact() : painted;
    }

    /** The tree with live and dead cells swapped in a region. */
    static Quadtree inverted(Quadtree tree, Region region) {
        var editor = new TreeEditor(tree);
        editor.paint(Quadtree.EXTENT.intersection(region), Brush.INVERT);
        return Quadtree.of(editor.store, editor.root, editor.level);
    }

    /** The tree moved one row down, or up. */
    static Quadtree nudged(Quadtree tree, boolean down) {
        var editor = new TreeEditor(tree);
        editor.pad();
        return Quadtree.of(
                editor.store,
                down ? editor.shift(0, editor.root, true) : editor.shift(editor.root, 0, false),
                editor.level);
    }

    private void pad() {
        root = Quadtree.padded(store, root);
        level++;
    }

    private void paint(Region region, Brush brush) {
        Cancellation.check();
        while (!square(level).moved(-half(level), -half(level)).contains(region)) {
            pad();
        }
        filled.clear();
        root = fill(root, level, region.moved(half(level), half(level)), brush);
    }

    private void paint(Quadtree stencil, Brush brush) {
        int node = stencil.rootIn(store, level);
        while (level < stencil.level) {
            pad();
        }
        root = merge(root, node, brush);
    }

    private int merge(int node, int stencil, Brush brush) {
        if (node == 0 || stencil == 0) {
            return node == 0 && brush != Brush.ERASE ? stencil : node;
        }
        if (node >= NodeStore.LEAF) {
            return store.leaf(y -> brush.apply(store.row(node, y), store.row(stencil, y)));
        }
        return store.join(quadrant -> merge(store.child(node, quadrant), store.child(stencil, quadrant), brush));
    }

    /** The region counts from the node's corner, so the many alike nodes along a long edge are filled once. */
    private int fill(int node, int at, Region region, Brush brush) {
        Region inside = region.intersection(square(at));
        if (inside.isEmpty() || (node == 0 && brush == Brush.ERASE)) {
            return node;
        }
        if (at == LEAF_LEVEL) {
            long columns = Bits.lowest(inside.right()) & ~Bits.lowest(inside.x());
            return store.leaf(
                    y -> brush.apply(store.row(node, y), y >= inside.y() && y < inside.bottom() ? columns : 0));
        }
        // What is painted over entirely might as well have been empty.
        var job = new Job(brush != Brush.INVERT && inside.equals(square(at)) ? 0 : node, at, inside);
        Integer done = filled.get(job);
        if (done != null) {
            return done;
        }
        int result = store.join(quadrant -> fill(
                store.child(job.node, quadrant),
                at - 1,
                inside.moved(-(quadrant & 1) * half(at), -(quadrant >> 1) * half(at)),
                brush));
        filled.put(job, result);
        return result;
    }

    /** Of two nodes one above the other, the lower moved a row down, or the upper a row up. */
    private int shift(int upper, int lower, boolean down) {
        if (upper == 0 && lower == 0) {
            return 0;
        }
        // An odd factor keeps the pairs distinct, and spreads their hashes.
        long pair = ((long) upper << 32 | lower) * 0x9e3779b97f4a7c15L;
        Integer done = shifted.get(pair);
        if (done != null) {
            return done;
        }
        int result;
        if (Math.max(upper, lower) >= NodeStore.LEAF) {

            long[] words = new long[4];
            for (int i = 0; i < words.length; i++) {
                int at = i + (down ? 3 : 0);
                int skipped = down ? 48 : 16;
                words[i] = store.word(at < 4 ? upper : lower, at & 3) >>> skipped
                        | store.word(at < 3 ? upper : lower, (at + 1) & 3) << -skipped;
            }
            result = store.leaf(words[0], words[1], words[2], words[3]);
        } else {
            // Each column of children is four high; a child of the result comes from two that touch.
            int[] children = new int[4];
            for (int i = 0, at = down ? 2 : 0; i < children.length; i++, at++) {
                children[i] = shift(
                        store.child(at < 4 ? upper : lower, at & 3),
                        store.child(at < 2 ? upper : lower, (at + 2) & 3),
                        down);
            }
            result = store.join(children[0], children[1], children[2], children[3]);
        }
        shifted.put(pair, result);
        return result;
    }

    private static long half(int level) {
        return 1L << (level - 1);
    }

    private static Region square(int level) {
        return new Region(0, 0, 1L << level, 1L << level);
    }
}
