package org.ashlife.life.engine.tree;

import static org.ashlife.life.engine.tree.NodeStore.NE;
import static org.ashlife.life.engine.tree.NodeStore.NW;
import static org.ashlife.life.engine.tree.NodeStore.SE;
import static org.ashlife.life.engine.tree.NodeStore.SW;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ashlife.life.engine.Law;

/**
 * Gosper's HashLife, as one thread walks it. News travels one cell a generation, so a square 2<sup>k</sup> a side decides its own middle
 * half for 2<sup>k-2</sup> generations. That <i>result</i> comes from smaller ones: nine overlapping squares of
 * half the side go half the time, and the four squares that their results make go the other half. Equal squares
 * are one node and remember their result, so whatever recurs, in space or in time, is computed once.
 *
 * <p>A shorter leap skips the second half at the upper levels. A node remembers its full result and its latest
 * short one, so a change of stride loses little.
 */
final class Recursion {
    private static final int RESULTS_BETWEEN_CHECKS = 1 << 8;

    /** Levels above the leaves. A smaller square is done before another thread could learn of it. */
    private static final int LOWEST_SHARED = 5;

    /** In place of a result, with a tag that no stride has. */
    static final int CLAIMED = -1 << NodeStore.ID_BITS;

    private final Leaves leaves;
    private final int leafLevel;
    private final Crew crew;

    /** A level holds a node and its thirteen squares, which are asked for twice when it is shared. */
    private final int[] trail = new int[27 * (Quadtree.HIGHEST_LEVEL + 4)];

    private NodeWriter writer;
    private int trailLength;
    private int power;
    private int untilCheck;

    Recursion(Law law, Crew crew) {
        leaves = Leaves.of(law);
        this.crew = crew;
        leafLevel = Leaves.level(law);
        writer = new NodeStore(leafLevel).writer;
    }

    /** Gets ready to leap 2<sup>power</sup> generations. */
    void prepare(NodeStore store, int power) {
        writer = writer.store == store ? writer : new NodeWriter(store);
        this.power = power;
        trailLength = 0;
    }

    /** The nodes that it was working on when it was stopped, and those beside them that it had finished. */
    IntStream trail() {
        return Arrays.stream(trail, 0, trailLength);
    }

    int result(int node, int level) {
        if (node == 0) {
            return 0;
        }
        trail[trailLength++] = node;
        int known = writer.store.result(node, slot(level));
        return known >>> NodeStore.ID_BITS == tag(level) ? known & NodeStore.ID_MASK : compute(node, level);
    }

    private int compute(int node, int level) {
        int mark = trailLength;
        NodeStore s = writer.store;
        int nw = s.child(node, NW);
        int ne = s.child(node, NE);
        int sw = s.child(node, SW);
        int se = s.child(node, SE);
        if (--untilCheck < 0) {
            untilCheck = RESULTS_BETWEEN_CHECKS;
            crew.check(RESULTS_BETWEEN_CHECKS);
        }
        if (level == leafLevel + 2) {
            return remember(node, level, mark, leaves.step(writer, node, 1 << Math.min(level - 2, power)));
        }
        int north = writer.join(s.child(nw, NE), s.child(ne, NW), s.child(nw, SE), s.child(ne, SW));
        int west = writer.join(s.child(nw, SW), s.child(nw, SE), s.child(sw, NW), s.child(sw, NE));
        int middle = writer.join(s.child(nw, SE), s.child(ne, SW), s.child(sw, NE), s.child(se, NW));
        int east = writer.join(s.child(ne, SW), s.child(ne, SE), s.child(se, NW), s.child(se, NE));
        int south = writer.join(s.child(sw, NE), s.child(se, NW), s.child(sw, SE), s.child(se, SW));
        int below = level - 1;
        boolean worthSharing = s.shared && below >= leafLevel + LOWEST_SHARED;
        if (worthSharing) {
            offer(nw, ne, sw, se);
            offer(north, west, east, south);
            trail[trailLength++] = middle;
            takeUnclaimed(below, trailLength - 9);
        }
        int a = result(nw, below);
        int b = result(north, below);
        int c = result(ne, below);
        int d = result(west, below);
        int e = result(middle, below);
        int f = result(east, below);
        int g = result(sw, below);
        int h = result(south, below);
        int i = result(se, below);
        if (!isFull(level)) {
            return remember(
                    node,
                    level,
                    mark,
                    writer.join(
                            writer.centre(a, b, d, e),
                            writer.centre(b, c, e, f),
                            writer.centre(d, e, g, h),
                            writer.centre(e, f, h, i)));
        }
        int first = writer.join(a, b, d, e);
        int second = writer.join(b, c, e, f);
        int third = writer.join(d, e, g, h);
        int fourth = writer.join(e, f, h, i);
        if (worthSharing) {
            offer(first, second, third, fourth);
            takeUnclaimed(below, trailLength - 4);
        }
        return remember(
                node,
                level,
                mark,
                writer.join(result(first, below), result(second, below), result(third, below), result(fourth, below)));
    }

    private int remember(int node, int level, int mark, int result) {
        trailLength = mark;
        writer.store.setResult(node, slot(level), tag(level) << NodeStore.ID_BITS | result);
        return result;
    }

    private void offer(int a, int b, int c, int d) {
        trail[trailLength++] = a;
        trail[trailLength++] = b;
        trail[trailLength++] = c;
        trail[trailLength++] = d;
    }

    /** Works out those of the trail's latest squares that no other thread has begun. {@link Crew} tells why that is enough. */
    private void takeUnclaimed(int level, int first) {
        for (int i = first, end = trailLength; i < end; i++) {
            int node = trail[i];
            int known = writer.store.result(node, slot(level));
            boolean isOpen = node != 0 && known >>> NodeStore.ID_BITS != tag(level) && known != CLAIMED;
            if (isOpen && writer.store.replaceResult(node, slot(level), known, CLAIMED)) {
                try {
                    compute(node, level);
                } catch (RuntimeException stopped) {
                    // Or the next round would pass it over, and a collection would drop the work done in it.
                    writer.store.replaceResult(node, slot(level), CLAIMED, 0);
                    throw stopped;
                }
            }
        }
    }

    /** Whether a square of this level goes as far as it can see. */
    private boolean isFull(int level) {
        return power >= level - 2;
    }

    private int slot(int level) {
        return isFull(level) ? 0 : 1;
    }

    /** Which stride a remembered result is for. It is 0 where there is none. */
    private int tag(int level) {
        return isFull(level) ? 1 : power + 1;
    }
}
