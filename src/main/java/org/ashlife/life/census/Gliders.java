package org.ashlife.life.census;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.packed.Mosaic;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Cell;

/**
 * Keeps a soup's lone gliders out of its mosaic, where they would be half of the work. One is lifted when nothing is near,
 * flies by arithmetic, and is put back as soon as anything could reach it before the next look.
 */
final class Gliders {
    /** Generations between two looks. */
    static final int STRIDE = 16;

    private static final int CELLS = 5;

    /** From a glider's middle: as far as news and the glider can both go in a stride, and a cell's reach. */
    private static final int CLEARANCE = STRIDE + STRIDE / 4 + 4;

    /** How far each shape of 3 × 3 cells flies in a stride, if it is a glider under one rule. */
    static final class Drifts {
        private final TwoState rule;
        private final Map<Integer, Optional<Cell>> byShape = new ConcurrentHashMap<>();

        Drifts(TwoState rule) {
            this.rule = rule;
        }

        private Optional<Cell> of(int shape) {
            return byShape.computeIfAbsent(shape, this::flown);
        }

        private Optional<Cell> flown(int shape) {
            World start = Plane.empty()
                    .withRule(rule)
                    .filledBy(cells -> IntStream.range(0, 3).forEach(y -> cells.addWord(0, y, shape >> (3 * y) & 7)));
            World later = start.advance(4);
            return Stream.of(new Cell(-1, -1), new Cell(1, -1), new Cell(-1, 1), new Cell(1, 1))
                    .filter(way -> start.holding(start, start.liveBounds(), way.x(), way.y())
                            .equals(later))
                    .findFirst()
                    .map(way -> new Cell(way.x() * STRIDE / 4, way.y() * STRIDE / 4));
        }
    }

    private static final class Glider {
        final long[] rows;
        final Cell drift;
        long x;
        long y;

        Glider(long[] rows, Cell drift, long x, long y) {
            this.rows = rows;
            this.drift = drift;
            this.x = x;
            this.y = y;
        }
    }

    private final Mosaic mosaic;
    private final Drifts drifts;
    private final List<Glider> flying = new ArrayList<>();

    Gliders(Mosaic mosaic, Drifts drifts) {
        this.mosaic = mosaic;
        this.drifts = drifts;
    }

    int population() {
        return CELLS * flying.size();
    }

    /** Catches up with the mosaic, which has gone a stride. */
    void fly() {
        for (Glider glider : flying) {
            glider.x += glider.drift.x();
            glider.y += glider.drift.y();
        }
        for (int i = 0; i < flying.size(); i++) {
            if (isCrowded(i)) {
                flip(flying.remove(i));
                // It may be near one that was clear.
                i = -1;
            }
        }
        mosaic.forEachAwakeWith(CELLS, this::lift);
    }

    void land() {
        flying.forEach(this::flip);
        flying.clear();
    }

    private boolean isCrowded(int index) {
        Glider glider = flying.get(index);
        for (int i = 0; i < index; i++) {
            if (Math.max(Math.abs(flying.get(i).x - glider.x), Math.abs(flying.get(i).y - glider.y)) < CLEARANCE) {
                return true;
            }
        }
        return populationNear(glider) > 0;
    }

    private long populationNear(Glider glider) {
        return mosaic.tiles().populationNear(glider.x + 1, glider.y + 1, CLEARANCE);
    }

    private void lift(long left, long top, long[] tile) {
        int y = 0;
        while (y + 3 < tile.length && tile[y] == 0) {
            y++;
        }
        int x = Long.numberOfTrailingZeros(tile[y] | tile[y + 1] | tile[y + 2]);
        long[] rows = {tile[y] >>> x & 7, tile[y + 1] >>> x & 7, tile[y + 2] >>> x & 7};
        int shape = (int) (rows[0] | rows[1] << 3 | rows[2] << 6);
        Optional<Cell> drift = Integer.bitCount(shape) == CELLS ? drifts.of(shape) : Optional.empty();
        if (drift.isPresent()) {
            var glider = new Glider(rows, drift.get(), left + x, top + y);
            if (populationNear(glider) == CELLS) {
                flip(glider);
                flying.add(glider);
            }
        }
    }

    private void flip(Glider glider) {
        mosaic.flip(0, glider.x, glider.y, glider.rows);
    }
}
