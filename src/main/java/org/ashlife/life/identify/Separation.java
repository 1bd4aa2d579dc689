package org.ashlife.life.identify;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Cell;

/**
 * Takes a pattern apart into objects that run the same alone as together. Every cell starts as a part of its own,
 * and passes its part on to the cells that it gives birth to. Parts are joined when they touch, or wherever a cell
 * does something else than they would make it do separately. So a pulsar's islands become one object, and two
 * blocks side by side stay two.
 */
final class Separation {
    private final TwoState rule;
    private final int[] parents;
    private final Map<Cell, Integer> first = new HashMap<>();
    private Map<Cell, Integer> parts = first;
    private boolean joined;

    /** Watches the shape for so many generations. */
    private Separation(Shape shape, TwoState rule, int generations) {
        this.rule = rule;
        parents = IntStream.range(0, shape.cells().size()).toArray();
        shape.cells().forEach(cell -> first.put(cell, first.size()));
        run(generations);
    }

    /** The parts, and how many generations later than the given shape they are. */
    record Result(List<Shape> parts, int generations) {}

    /** Runs for as many rounds of so many generations as it takes for one to join nothing. */
    static Result of(Shape shape, TwoState rule, int round) {
        var separation = new Separation(shape, rule, round);
        int generations = round;
        for (; separation.joined && generations < 4 * round; generations += round) {
            separation.run(round);
        }
        List<Shape> parts = separation.joined
                ? List.of(new Shape(separation.parts.keySet()))
                : List.copyOf(separation.grouped(separation.parts).values());
        return new Result(parts, generations);
    }

    /** The shape itself, cut into parts that leave one another alone for so many generations. */
    static List<Shape> apartFor(Shape shape, TwoState rule, int generations) {
        var separation = new Separation(shape, rule, generations);
        return List.copyOf(separation.grouped(separation.first).values());
    }

    /** The parts that are back after so many generations, and have taken in nothing else on the way. */
    static List<Shape> untouchedFor(Shape shape, TwoState rule, int generations) {
        var separation = new Separation(shape, rule, generations);
        Map<Integer, Shape> before = separation.grouped(separation.first);
        // A part may end with more than it had: a spark that it began with was a part of its own.
        return separation.grouped(separation.parts).entrySet().stream()
                .filter(part -> shape.holds(part.getValue())
                        && part.getValue().holds(requireNonNull(before.get(part.getKey()))))
                .map(Map.Entry::getValue)
                .toList();
    }

    private Map<Integer, Shape> grouped(Map<Cell, Integer> cells) {
        return cells.keySet().stream()
                .collect(Collectors.groupingBy(
                        cell -> root(requireNonNull(cells.get(cell))),
                        Collectors.collectingAndThen(Collectors.toSet(), Shape::new)));
    }

    private void run(int generations) {
        joined = false;
        for (int i = 0; i < generations; i++) {
            step();
        }
    }

    private void step() {
        Cancellation.check();
        // For each cell, the part of each of the nine around it, plus one.
        Map<Cell, int[]> blocks = new HashMap<>();
        parts.forEach((cell, part) -> {
            for (int i = 0; i < 9; i++) {
                blocks.computeIfAbsent(cell.moved(1 - i % 3, 1 - i / 3), unused -> new int[9])[i] = part + 1;
            }
        });
        parts.keySet().forEach(cell -> joinAll(requireNonNull(blocks.get(cell))));
        Map<Cell, Integer> next = new HashMap<>();
        blocks.forEach((cell, block) -> {
            if (rule.lives(bits(block, part -> true))) {
                next.put(cell, joinAll(block));
            } else if (isMixed(block) && wouldBeBornOfOne(block)) {
                joinAll(block);
            }
        });
        parts = next;
    }

    private boolean isMixed(int[] block) {
        int seen = -1;
        for (int one : block) {
            if (one != 0 && seen >= 0 && root(one - 1) != seen) {
                return true;
            }
            seen = one == 0 ? seen : root(one - 1);
        }
        return false;
    }

    private boolean wouldBeBornOfOne(int[] block) {
        for (int one : block) {
            if (one != 0 && rule.lives(bits(block, part -> root(part) == root(one - 1)))) {
                return true;
            }
        }
        return false;
    }

    private static int bits(int[] block, IntPredicate parts) {
        int bits = 0;
        for (int i = 0; i < 9; i++) {
            bits |= block[i] != 0 && parts.test(block[i] - 1) ? 1 << i : 0;
        }
        return bits;
    }

    /** Gives the part that they all become. */
    private int joinAll(int[] block) {
        int some = 0;
        for (int other : block) {
            some = some == 0 ? other : some;
            if (other != 0) {
                joined |= root(some - 1) != root(other - 1);
                parents[root(some - 1)] = root(other - 1);
            }
        }
        return some - 1;
    }

    private int root(int part) {
        int root = part;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
