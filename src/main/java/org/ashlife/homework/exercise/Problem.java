package org.ashlife.homework.exercise;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.ashlife.base.Refusal;

/** One input of an exercise. What is worked out from it is kept, because a whole class shares it. */
public final class Problem {
    private static final int LONGEST_SIDE = 1000;
    private static final int MOST_GENERATIONS = 100_000;

    private final Exercise<?> exercise;
    private final Grid grid;
    private final long generations;
    private final Map<Object, Object> workedOut = new ConcurrentHashMap<>();

    /** {@code generations} is 0 where there are none, or no number is stated. The grid is empty if it is not known. */
    public Problem(Exercise<?> exercise, Grid grid, long generations) {
        if (Math.max(grid.height(), grid.width()) > LONGEST_SIDE || generations > MOST_GENERATIONS) {
            throw Refusal.of("limit.exercise", LONGEST_SIDE, MOST_GENERATIONS);
        }
        this.exercise = exercise;
        this.grid = grid;
        this.generations = generations;
    }

    public boolean hasInput() {
        return grid.area() > 0;
    }

    public Exercise<?> exercise() {
        return exercise;
    }

    public Grid grid() {
        return grid;
    }

    public long generations() {
        return generations;
    }

    public Problem with(Grid other) {
        return new Problem(exercise, other, generations);
    }

    public Problem with(long count) {
        return new Problem(exercise, grid, count);
    }

    public boolean isLegal() {
        return exercise.allows(grid.height(), grid.width(), generations) && exercise.allows(grid);
    }

    public String input(char cloud) {
        return exercise.inputText(this, cloud);
    }

    public String rightAnswer() {
        return exercise.rightAnswer(this);
    }

    /** Does some work once for each key. */
    public <T> T workedOut(Object key, Class<T> type, Supplier<T> work) {
        return type.cast(workedOut.computeIfAbsent(key, unused -> work.get()));
    }
}
