package org.ashlife.ash.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;

/**
 * Works out the step at which the cloud reaches each square, in time linear in the map.
 *
 * <p>Under a steady wind only the newest cloud can reach anything new, so each square is expanded once, breadth
 * first. A new wind lets old cloud move again; that one step shifts the whole cloud, 64 squares at a time.
 */
final class Spread {
    private final int width;
    private final int height;
    private final char[] arrivals;
    private final long[][] covered;
    private int[] front = new int[64];
    private int frontSize;

    private Spread(Scenario scenario) {
        width = scenario.width();
        height = scenario.height();
        arrivals = new char[width * height];
        covered = new long[height][Bits.words(width)];
        Arrays.fill(arrivals, Forecast.NEVER);
    }

    static char[] arrivals(Scenario scenario) {
        var spread = new Spread(scenario);
        if (scenario.winds().isEmpty() && scenario.eruptions().isEmpty()) {
            spread.calm(scenario.cloud());
        } else {
            spread.blown(scenario);
        }
        return spread.arrivals;
    }

    /** In calm air the day is the distance to the nearest cloud, which one sweep down and one up will find. */
    private void calm(Squares cloud) {
        for (int y = 0; y < height; y++) {
            long[] row = cloud.rows[y];
            int west = Forecast.NEVER;
            for (int x = 0, i = y * width; x < width; x++, i++) {
                int north = y == 0 ? Forecast.NEVER : arrivals[i - width];
                west = Math.min(Forecast.NEVER, Math.min(west, north) + 1) & ((int) (row[x >> 6] >>> x & 1) - 1);
                arrivals[i] = (char) west;
            }
        }
        Cancellation.check();
        for (int y = height - 1; y >= 0; y--) {
            int east = Forecast.NEVER;
            for (int i = (y + 1) * width - 1; i >= y * width; i--) {
                int south = y == height - 1 ? Forecast.NEVER : arrivals[i + width];
                east = Math.min(arrivals[i], Math.min(east, south) + 1);
                arrivals[i] = (char) east;
            }
        }
    }

    private void blown(Scenario scenario) {
        NavigableMap<Long, Wind> winds = new TreeMap<>(Map.of(0L, Wind.CALM));
        scenario.winds().forEach((day, wind) -> winds.put(scenario.schedule().stepFrom(day), wind));
        long lastEvent = scenario.lastEvent();
        List<Cell> offsets = List.of();
        for (int step = 0; step <= lastEvent || frontSize > 0; step++) {
            Cancellation.check();
            Squares eruption =
                    step == 0 ? scenario.cloud() : scenario.eruptions().get(step);
            if (eruption != null) {
                cover(eruption.rows, new Cell(0, 0), step);
            }
            int[] newest = Arrays.copyOf(front, frontSize);
            frontSize = 0;
            Wind wind = winds.get((long) step);
            if (wind != null) {
                offsets = wind.offsets();
                long[][] before = Stream.of(covered).map(long[]::clone).toArray(long[][]::new);
                for (Cell offset : offsets) {
                    cover(before, offset, step + 1);
                }
            } else {
                for (Cell offset : offsets) {
                    expand(newest, (int) offset.x(), (int) offset.y(), step + 1);
                }
            }
        }
    }

    private void expand(int[] squares, int dx, int dy, int step) {
        for (int square : squares) {
            int x = (square & 0xffff) + dx;
            int y = (square >> 16) + dy;
            if (x >= 0 && x < width && y >= 0 && y < height && !Bits.get(covered[y], x)) {
                reach(x, y, step);
            }
        }
    }

    private void cover(long[][] cloud, Cell offset, int step) {
        for (int y = (int) Math.max(0, offset.y()); y < Math.min(height, height + offset.y()); y++) {
            for (int x = 0; x < width; x += 64) {
                long fresh = Bits.at(cloud[y - (int) offset.y()], x - (int) offset.x())
                        & ~covered[y][x >> 6]
                        & Bits.lowest(width - x);
                for (; fresh != 0; fresh &= fresh - 1) {
                    reach(x + Long.numberOfTrailingZeros(fresh), y, step);
                }
            }
        }
    }

    private void reach(int x, int y, int step) {
        covered[y][x >> 6] |= 1L << x;
        arrivals[y * width + x] = (char) step;
        front = frontSize == front.length ? Arrays.copyOf(front, 2 * frontSize) : front;
        front[frontSize++] = y << 16 | x;
    }
}
