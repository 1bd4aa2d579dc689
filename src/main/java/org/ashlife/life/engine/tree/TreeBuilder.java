package org.ashlife.life.engine.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Layer;
import org.ashlife.life.engine.packed.Bitmap;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;

/** Gathers runs of cells into a quadtree. Runs in reading order are cheapest: only one band is ever unpacked. */
public final class TreeBuilder implements Layer.Builder<Quadtree> {
    /** A longer run is cheaper to paint from the root down than a word at a time. */
    static final long LONG_RUN = 1 << 14;

    private static final int BLOCK_LEVEL = 6;

    private final NodeStore store = new NodeStore();
    private final Map<Long, Map<Long, Integer>> blocks = new HashMap<>();
    private final Map<Long, long[]> open = new HashMap<>();
    private final List<Region> longRuns = new ArrayList<>();
    private long band;
    private long column = Long.MIN_VALUE;
    private long[] block = {};

    @Override
    public void add(long x, long y, long length) {
        if (length > LONG_RUN) {
            if (!Quadtree.EXTENT.contains(new Region(x, y, length, 1))) {
                throw Refusal.of("limit.plane");
            }
            longRuns.add(new Region(x, y, length, 1));
            return;
        }
        for (long done = 0; done < length; done += 64) {
            addWord(x + done, y, Bits.lowest(length - done));
        }
    }

    @Override
    public void addWord(long x, long y, long word) {
        if (word == 0) {
            return;
        }
        if (x + Long.numberOfTrailingZeros(word) < -Limits.PLANE_REACH
                || x + 64 - Long.numberOfLeadingZeros(word) > Limits.PLANE_REACH
                || y < -Limits.PLANE_REACH
                || y >= Limits.PLANE_REACH) {
            throw Refusal.of("limit.plane");
        }
        if (y >> BLOCK_LEVEL != band) {
            closeBand();
            band = y >> BLOCK_LEVEL;
        }
        set(x >> BLOCK_LEVEL, y, word << x);
        set((x >> BLOCK_LEVEL) + 1, y, word >>> 1 >>> ~x);
    }

    private void set(long at, long y, long word) {
        if (word != 0) {
            block = at == column ? block : open.computeIfAbsent(at, unused -> new long[64]);
            column = at;
            block[(int) y & 63] |= word;
        }
    }

    @Override
    public Quadtree build() {
        closeBand();
        Map<Long, Map<Long, Integer>> nodes = blocks;
        int level = BLOCK_LEVEL;
        for (; !touchesOrigin(nodes); level++) {
            Map<Long, Map<Long, Integer>> children = nodes;
            Map<Long, Map<Long, Integer>> parents = new HashMap<>();
            children.forEach((y, row) -> row.keySet()
                    .forEach(x ->
                            rowOf(parents, y >> 1).computeIfAbsent(x >> 1, unused -> join(children, x & ~1, y & ~1))));
            nodes = parents;
        }
        Quadtree tree = Quadtree.of(store, join(nodes, -1, -1), level + 1);
        return longRuns.isEmpty() ? tree : TreeEditor.painted(tree, longRuns, true);
    }

    /** The tree of packed rows that lie on a box whose sides are on multiples of 64. */
    static Quadtree of(Bitmap rows, Region box) {
        var builder = new TreeBuilder();
        long[] block = new long[64];
        for (int top = 0; top < box.height(); top += 64) {
            Cancellation.check();
            builder.band = (box.y() + top) >> BLOCK_LEVEL;
            for (int word = 0; word < Bits.words(box.width()); word++) {
                for (int y = 0; y < 64; y++) {
                    block[y] = rows.word(top + y, 64 * word);
                }
                builder.close((box.x() >> BLOCK_LEVEL) + word, block);
            }
        }
        return builder.build();
    }

    private void closeBand() {
        open.forEach(this::close);
        open.clear();
        column = Long.MIN_VALUE;
    }

    private void close(long at, long[] rows) {
        int node = merged(blocks.getOrDefault(band, Map.of()).getOrDefault(at, 0), rows, 0, 0, BLOCK_LEVEL);
        if (node != 0) {
            rowOf(blocks, band).put(at, node);
        }
    }

    private int merged(int node, long[] rows, int x, int y, int level) {
        if (level == NodeStore.LEAF_LEVEL) {
            return store.leaf(
                    word(node, rows, x, y, 0),
                    word(node, rows, x, y, 1),
                    word(node, rows, x, y, 2),
                    word(node, rows, x, y, 3));
        }
        int half = 1 << (level - 1);
        return store.join(
                merged(store.child(node, 0), rows, x, y, level - 1),
                merged(store.child(node, 1), rows, x + half, y, level - 1),
                merged(store.child(node, 2), rows, x, y + half, level - 1),
                merged(store.child(node, 3), rows, x + half, y + half, level - 1));
    }

    private long word(int leaf, long[] rows, int x, int y, int index) {
        long word = store.word(leaf, index);
        for (int i = 0; i < 4; i++) {
            word |= (rows[y + 4 * index + i] >>> x & 0xffff) << (16 * i);
        }
        return word;
    }

    private int join(Map<Long, Map<Long, Integer>> nodes, long x, long y) {
        Map<Long, Integer> upper = nodes.getOrDefault(y, Map.of());
        Map<Long, Integer> lower = nodes.getOrDefault(y + 1, Map.of());
        return store.join(
                upper.getOrDefault(x, 0),
                upper.getOrDefault(x + 1, 0),
                lower.getOrDefault(x, 0),
                lower.getOrDefault(x + 1, 0));
    }

    private static Map<Long, Integer> rowOf(Map<Long, Map<Long, Integer>> nodes, long y) {
        return nodes.computeIfAbsent(y, unused -> new HashMap<>());
    }

    private static boolean touchesOrigin(Map<Long, Map<Long, Integer>> nodes) {
        Predicate<Long> near = place -> place == 0 || place == -1;
        return nodes.keySet().stream().allMatch(near)
                && nodes.values().stream().allMatch(row -> row.keySet().stream().allMatch(near));
    }
}
