package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;

/** Makes the inputs of an exercise. One seed always gives the same ones. */
public abstract class Inputs {
    protected final Random random;
    protected final Exercise exercise;

    protected Inputs(Exercise exercise) {
        this.exercise = exercise;
        random = new Random(exercise.seed());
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

    /** One that is small enough to follow by hand, and on which the mistakes still show. */
    public final Problem sample() {
        return revealing(6, 6, 3);
    }

    /** A teacher's tests, from small to large. Even one alone fails every listed form of every mistake. */
    public final List<Problem> cases() {
        return cases(problem -> true);
    }

    /** As {@link #cases()}, with smaller ones in place of those that are too much for a judge. */
    public List<Problem> cases(Predicate<Problem> fits) {
        return cases(fits, 5);
    }

    protected final List<Problem> cases(Predicate<Problem> fits, int generationsOfFirst) {
        int count = exercise.tests();
        List<Problem> telling = telling();
        List<Problem> largest = largest();
        List<Problem> first =
                new ArrayList<>(List.of(revealing(12, 12, generationsOfFirst), largest.get(largest.size() - 1)));
        first.addAll(telling.subList(2, 6));
        List<Problem> all = Stream.of(
                        first.stream(),
                        extremes().stream(),
                        telling.stream().skip(6),
                        largest.stream().limit(largest.size() - 1),
                        others().limit(3L * count))
                .flatMap(some -> some)
                .filter(fits)
                .toList();
        Set<Problem> spare = all.stream().filter(this::isGuessable).skip(1).collect(Collectors.toSet());
        return all.stream()
                .sorted(Comparator.comparing(spare::contains))
                .limit(count)
                .sorted(Comparator.comparing(problem -> problem.grid().area()))
                .toList();
    }

    /** Whether a program that computes nothing would pass it. One such test is enough. */
    protected boolean isGuessable(Problem problem) {
        return false;
    }

    /** What a program is run on. They are the {@link #cases()}, unless a case's file cannot say all that it should. */
    public List<Problem> tests() {
        return cases();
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

    /**
     * The first that no mistake slips through. Under some rules and winds a mistake can never show, so there the search
     * is short, and gives the best that it has met.
     */
    protected final Problem best(Supplier<Problem> tries, ToLongBiFunction<Problem, Long> slipsUpTo) {
        Problem best = tries.get();
        long fewest = slipsUpTo.applyAsLong(best, Long.MAX_VALUE);
        for (int left = exercise.isUsual() ? 20_000 : 100; left > 0 && fewest > 0; left--) {
            Cancellation.check();
            Problem next = tries.get();
            long slips = slipsUpTo.applyAsLong(next, fewest);
            best = slips < fewest ? next : best;
            fewest = Math.min(slips, fewest);
        }
        return best;
    }

    protected final Problem of(int height, int width, int generations, Grid.Lookup squares) {
        return new Problem(exercise, Grid.filled(height, width, squares), generations);
    }
}
