package org.ashlife.life.census;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Cut;
import org.ashlife.life.engine.packed.Envelope;
import org.ashlife.life.engine.packed.Mosaic;
import org.ashlife.world.Cell;

/**
 * Cells that may have to do with one another, because they come within a knight's move in some generations.
 *
 * @param cells the x and the y of each in turn, in reading order, counted from the first
 */
record Cluster(Cell first, IntBuffer cells) {
    private static final int MOST_CELLS = 1_000_000;
    private static final int MIDDLE = 1 << 29;
    private static final long NEXT_ROW = 1L << 32;

    /** What the mosaic is made of, and how many generations it was advanced to see that. */
    record Watched(List<Cluster> clusters, int generations) {}

    static Watched watch(Mosaic mosaic, int generations, Runnable check) {

        var envelope = new Places();
        int watched = Envelope.trace(mosaic, generations, check, envelope);
        long[] places = envelope.sorted();
        return new Watched(gathered(places, leaders(places)), watched);
    }

    /** A cell is one number that sorts in reading order. Its lowest bit says whether it is alive at the end. */
    private static final class Places implements Envelope.Sink {
        private long[] places = new long[256];
        private int count;

        @Override
        public void add(long x, long y, long ever, long now) {
            if (count > MOST_CELLS) {
                throw new Settling.Unsettled();
            }
            places = count + 64 <= places.length ? places : Arrays.copyOf(places, 2 * places.length);
            for (long rest = ever; rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                places[count++] = (y + MIDDLE) * NEXT_ROW + 2 * (x + column + MIDDLE) + (now >>> column & 1);
            }
        }

        long[] sorted() {
            long[] sorted = Arrays.copyOf(places, count);
            Arrays.sort(sorted);
            return sorted;
        }
    }

    /** For each cell, the first of its cluster. Those near a cell are found by a finger that moves along each row above. */
    private static int[] leaders(long[] places) {
        int[] leaders = new int[places.length];
        int[] fingers = new int[3];
        for (int i = 0; i < places.length; i++) {
            leaders[i] = i;
            for (int up = 0; up < fingers.length; up++) {
                long above = (places[i] & ~1) - up * NEXT_ROW;
                int reach = up == 2 ? 2 : 4;
                while (places[fingers[up]] < above - reach) {
                    fingers[up]++;
                }
                for (int near = fingers[up]; near < i && places[near] <= above + reach + 1; near++) {
                    int one = leader(leaders, near);
                    int other = leader(leaders, i);
                    leaders[Math.max(one, other)] = Math.min(one, other);
                }
            }
        }
        return leaders;
    }

    private static int leader(int[] leaders, int cell) {
        int at = cell;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    private static List<Cluster> gathered(long[] places, int[] leaders) {
        int[] sizes = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            sizes[leader(leaders, i)] += (int) places[i] & 1;
        }
        List<Cluster> clusters = new ArrayList<>();
        var ofLeader = new Cluster[places.length];
        for (int i = 0; i < places.length; i++) {
            if ((places[i] & 1) == 0) {
                continue;
            }
            int leader = leader(leaders, i);
            int x = ((int) places[i] >>> 1) - MIDDLE;
            int y = (int) (places[i] >> 32) - MIDDLE;
            if (ofLeader[leader] == null) {
                ofLeader[leader] = new Cluster(new Cell(x, y), IntBuffer.allocate(2 * sizes[leader]));
                clusters.add(ofLeader[leader]);
            }
            Cluster cluster = ofLeader[leader];
            cluster.cells.put(x - (int) cluster.first.x()).put(y - (int) cluster.first.y());
        }
        for (Cluster cluster : clusters) {
            cluster.cells.flip();
        }
        return clusters;
    }

    int population() {
        return cells.limit() / 2;
    }

    /** Counted from the first. */
    Set<Cell> shape() {
        return IntStream.range(0, population())
                .mapToObj(i -> new Cell(cells.get(2 * i), cells.get(2 * i + 1)))
                .collect(Collectors.toSet());
    }

    /** The same, with nothing else on the plane. */
    Mosaic alone(Law law) {
        var mosaic = new Mosaic(law, Cut.of(law, Topology.PLANE), 1);
        long[] block = {1};
        for (int i = 0; i < population(); i++) {
            mosaic.flip(0, cells.get(2 * i), cells.get(2 * i + 1), block);
        }
        return mosaic;
    }
}
