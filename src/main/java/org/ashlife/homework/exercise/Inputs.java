package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the inputs of an exercise. One seed always gives the same ones. */
public abstract class Inputs {
    private static final int SEARCHES = 3000;

    protected final Random random;
    private final Exercise<?> exercise;

    protected Inputs(Exercise<?> exercise, long seed) {
        this.exercise = exercise;
        random = new Random(seed);
    }

    /**
     * Small inputs on which the listed mistakes show, each in its own way. Squares come first, since a program that mixes
     * up rows and columns still runs on them.
     */
    public abstract List<Problem> telling();

    /** The small extremes: the least, the thin, the empty, the full, the corners and the longest run. */
    public abstract List<Problem> extremes();

    /** Inputs that grow from small to middling, without end. */
    public abstract Stream<Problem> others();

    public abstract List<Problem> largest();

    /** A legal input of about this size, with about this share of its squares in use. */
    public abstract Problem random(int height, int width, int generations, double share);

    public abstract double usualShare();

    /** One of this size to which every listed mistake gives a wrong answer. */
    protected abstract Problem revealing(int height, int width, int generations);

    /** A teacher's tests, from small to large. Even one alone fails every listed form of every mistake. */
    public List<Problem> cases(int count) {
        return cases(count, 5);
    }

    protected final List<Problem> cases(int count, int generationsOfFirst) {
        List<Problem> telling = telling();
        List<Problem> largest = largest();
        List<Problem> first =
                new ArrayList<>(List.of(revealing(12, 12, generationsOfFirst), largest.get(largest.size() - 1)));
        first.addAll(telling.subList(2, 6));
        return Stream.of(
                        first.stream(),
                        extremes().stream(),
                        telling.stream().skip(6),
                        largest.stream().limit(largest.size() - 1),
                        others().limit(count))
                .flatMap(some -> some)
                .limit(count)
                .sorted(Comparator.comparing(problem -> problem.grid().area()))
                .toList();
    }

    protected final Stream<Problem> growing(int longestSide, DoubleSupplier share) {
        return IntStream.iterate(0, i -> i + 1)
                .map(i -> Math.min(longestSide, 6 + i / 6))
                .mapToObj(side -> random(
                        1 + random.nextInt(side),
                        2 + random.nextInt(side),
                        1 + random.nextInt(8),
                        share.getAsDouble()));
    }

    protected static Problem first(Supplier<Problem> tries, Predicate<Problem> wanted) {
        return Stream.generate(tries).limit(SEARCHES).filter(wanted).findFirst().orElseThrow();
    }

    protected final Problem of(int height, int width, int generations, Grid.Lookup squares) {
        return new Problem(exercise, Grid.filled(height, width, squares), generations);
    }
}
