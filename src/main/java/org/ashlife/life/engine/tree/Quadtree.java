package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.LEAF_LEVEL;
import static org.ashlife.life.engine.tree.NodeStore.NE;
import static org.ashlife.life.engine.tree.NodeStore.NW;
import static org.ashlife.life.engine.tree.NodeStore.SE;
import static org.ashlife.life.engine.tree.NodeStore.SW;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Layer;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;
import org.ashlife.world.Tiles;
import org.jspecify.annotations.Nullable;

/** A layer of the plane: the smallest square around the origin, 2<sup>level</sup> a side, that holds its cells. */
public final class Quadtree implements Layer<Quadtree> {
    static final Region EXTENT =
            new Region(-Limits.PLANE_REACH, -Limits.PLANE_REACH, 2 * Limits.PLANE_REACH, 2 * Limits.PLANE_REACH);

    static final int HIGHEST_LEVEL = 61;

    final NodeStore store;
    final int root;
    final int level;
    private volatile @Nullable Region bounds;

    private Quadtree(NodeStore store, int root, int level) {
        this.store = store;
        this.root = root;
        this.level = level;
    }

    public static Quadtree empty() {
        return of(new NodeStore(), 0, LEAF_LEVEL + 1);
    }

    /** The tree with this node, above leaf level, centred on the origin. It may add nodes to the store. */
    static Quadtree of(NodeStore store, int node, int level) {
        if (level > LEAF_LEVEL + 1 && isBorderEmpty(store, node)) {
            int middle = store.writer.centre(
                    store.child(node, NW), store.child(node, NE), store.child(node, SW), store.child(node, SE));
            return of(store, middle, level - 1);
        }
        if (level > HIGHEST_LEVEL) {
            throw Refusal.of("limit.plane");
        }
        return new Quadtree(store, node, level);
    }

    private static boolean isBorderEmpty(NodeStore store, int node) {
        for (int outer = 0; outer < 4; outer++) {
            for (int inner = 0; inner < 4; inner++) {
                if (inner != 3 - outer && store.child(store.child(node, outer), inner) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The node a level up that has this one in its middle. */
    static int padded(NodeStore store, int node) {
        return store.join(
                store.join(0, 0, 0, store.child(node, NW)),
                store.join(0, 0, store.child(node, NE), 0),
                store.join(0, store.child(node, SW), 0, 0),
                store.join(store.child(node, SE), 0, 0, 0));
    }

    /** Whether its store holds what HashLife has worked out, besides the tree. */
    public boolean holdsResults() {
        return store.holdsResults();
    }

    /** The x and the y of the root's top-left cell. */
    long corner() {
        return -(1L << (level - 1));
    }

    @Override
    public long bytes() {
        return store.bytes();
    }

    @Override
    public BigInteger population() {
        return store.stats.exactPopulation(root, new HashMap<>());
    }

    /** The same cells in a store of their own. */
    public Quadtree compact() {
        return copyTo(new NodeStore());
    }

    Quadtree copyTo(NodeStore other) {
        return new Quadtree(other, new Copier(store, other, false).copy(root), level);
    }

    /** The same cells under a root of at least this level, for reading only. */
    Quadtree withLevel(int least) {
        var other = new NodeStore();
        return level >= least ? this : new Quadtree(other, rootIn(other, least), least);
    }

    /** Copies the tree into a store, as a node of this level or its own, whichever is higher. */
    int rootIn(NodeStore other, int wanted) {
        int node = copyTo(other).root;
        for (int at = level; at < wanted; at++) {
            node = padded(other, node);
        }
        return node;
    }

    @Override
    public Builder<Quadtree> builder() {
        return new TreeBuilder();
    }

    @Override
    public boolean isEmpty() {
        return root == 0;
    }

    @Override
    public void forEachRun(Region region, SpanSink runs) {
        RunReader.read(this, region, runs);
    }

    @Override
    public void density(Tiles tiles, float[] shares) {
        TreeReader.density(this, tiles, shares);
    }

    @Override
    public Quadtree painted(List<Region> regions, boolean set) {
        return TreeEditor.painted(this, regions, set);
    }

    @Override
    public Quadtree inverted(Region region) {
        return TreeEditor.inverted(this, region);
    }

    @Override
    public Quadtree combined(Quadtree other, LongBinaryOperator logic) {
        return TreeLogic.combined(this, other, logic);
    }

    @Override
    public int sixteen(long x, long y) {
        int skipped = (int) x & 15;
        return (leafRow(x, y) >> skipped | (skipped == 0 ? 0 : leafRow(x + 16, y) << (16 - skipped))) & 0xffff;
    }

    private int leafRow(long x, long y) {
        long column = x - corner();
        long row = y - corner();
        int node = (column | row) >>> level == 0 ? root : 0;
        for (int bit = level - 1; bit >= LEAF_LEVEL; bit--) {
            node = store.child(node, (int) ((column >> bit & 1) + 2 * (row >> bit & 1)));
        }
        return store.row(node, (int) row & 15);
    }

    @Override
    public Region bounds() {
        Region known = bounds;
        if (known == null) {
            known = TreeReader.bounds(this);
            bounds = known;
        }
        return known;
    }

    /** How many squares of a level hold any cell. It stops counting soon after {@code enough}. */
    long occupied(int squareLevel, long enough) {
        return occupied(root, level - squareLevel, enough);
    }

    private long occupied(int node, int levelsDown, long enough) {
        long count = node == 0 || levelsDown > 0 ? 0 : 1;
        for (int quadrant = 0; node != 0 && levelsDown > 0 && quadrant < 4 && count <= enough; quadrant++) {
            count += occupied(store.child(node, quadrant), levelsDown - 1, enough - count);
        }
        return count;
    }

    interface Visitor {
        void visit(int node, long x, long y);
    }

    /** Visits the nodes of one level, below the root's, that touch the region and are not empty. */
    void visit(Region region, int wanted, Visitor visitor) {
        visit(root, level, corner(), corner(), region, wanted, visitor);
    }

    private void visit(int node, int at, long x, long y, Region region, int wanted, Visitor visitor) {
        long side = 1L << at;
        if (node == 0
                || x >= region.right()
                || y >= region.bottom()
                || x + side <= region.x()
                || y + side <= region.y()) {
            return;
        }
        if (at == wanted) {
            visitor.visit(node, x, y);
            return;
        }
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            long left = x + (quadrant & 1) * side / 2;
            long top = y + (quadrant >> 1) * side / 2;
            visit(store.child(node, quadrant), at - 1, left, top, region, wanted, visitor);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quadtree tree
                && level == tree.level
                && (store == tree.store
                        ? root == tree.root
                        : hashCode() == tree.hashCode() && same(root, tree.store, tree.root, new HashMap<>()));
    }

    private boolean same(int mine, NodeStore theirs, int other, Map<Integer, Integer> matched) {
        if (mine == 0 || other == 0) {
            return mine == other;
        }
        Integer match = matched.put(mine, other);
        if (match != null) {
            return match == other;
        }
        for (int i = 0; i < 4; i++) {
            if (mine >= NodeStore.LEAF
                    ? store.word(mine, i) != theirs.word(other, i)
                    : !same(store.child(mine, i), theirs, theirs.child(other, i), matched)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return store.stats.hash(root);
    }
}
