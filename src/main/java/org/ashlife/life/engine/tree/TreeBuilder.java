package org.ashlife.life.engine.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.Layer;
import org.ashlife.world.Bits;
import org.ashlife.world.Region;

/** Gathers runs of cells into a quadtree. Runs in reading order are cheapest: only one band is ever unpacked. */
public final class TreeBuilder implements Layer.Builder<Quadtree> {
    /** A longer run is cheaper to paint from the root down than a word at a time. */
    static final long LONG_RUN = 1 << 14;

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
        if (y >> Blocks.LEVEL != band) {
            closeBand();
            band = y >> Blocks.LEVEL;
        }
        set(x >> Blocks.LEVEL, y, word << x);
        set((x >> Blocks.LEVEL) + 1, y, word >>> 1 >>> ~x);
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
        int level = Blocks.LEVEL;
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

    private void closeBand() {
        open.forEach((at, rows) -> addBlock(at, band, rows));
        open.clear();
        column = Long.MIN_VALUE;
    }

    /** Adds 64 rows of a word, at a place that counts in such blocks. It may change the rows. */
    void addBlock(long at, long row, long[] rows) {
        int earlier = blocks.getOrDefault(row, Map.of()).getOrDefault(at, 0);
        if (earlier != 0) {
            long[] others = new long[64];
            Blocks.unpack(store, earlier, others);
            Arrays.setAll(rows, y -> rows[y] | others[y]);
        }
        int[] quarters = new int[4];
        for (int i = 0; i < quarters.length; i++) {
            quarters[i] = Blocks.square(store.writer, rows, i % 2 * 32, i / 2 * 32);
        }
        int node = store.join(quarters[0], quarters[1], quarters[2], quarters[3]);
        if (node != 0) {
            rowOf(blocks, row).put(at, node);
        }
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
