package org.ashlife.homework.exercise;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.ashlife.base.Refusal;
import org.ashlife.life.Board;

/** One input of an exercise. What is worked out from it is kept, because a whole class shares it. */
public final class Problem {
    private static final int MUCH_WORK = 20_000;
    private static final int LONGEST_SIDE = 1000;
    public static final int MOST_GENERATIONS = 100_000;

    private final Exercise exercise;
    private final Grid grid;
    private final long generations;
    private final Map<Object, Object> workedOut = new ConcurrentHashMap<>();

    /** {@code generations} is 0 where there are none, or no number is stated. The grid is empty if it is not known. */
    public Problem(Exercise exercise, Grid grid, long generations) {
        if (Math.max(grid.height(), grid.width()) > LONGEST_SIDE) {
            throw tooLarge();
        }
        this.exercise = exercise;
        this.grid = grid;
        this.generations = checkGenerations(generations);
    }

    /** The problem whose input is not known. */
    public static Problem unknown(Exercise exercise) {
        return new Problem(
                exercise,
                new Grid(0, 0, (row, column) -> Grid.Square.EMPTY),
                exercise.generations().orElse(0));
    }

    static long checkGenerations(long count) {
        if (count > MOST_GENERATIONS) {
            throw tooLarge();
        }
        return count;
    }

    private static Refusal tooLarge() {
        return Refusal.of("limit.exercise", LONGEST_SIDE, MOST_GENERATIONS);
    }

    public boolean hasInput() {
        return grid.area() > 0;
    }

    public Exercise exercise() {
        return exercise;
    }

    public Task<?> task() {
        return exercise.task();
    }

    /** The grid under the exercise's rule, and within its edges. */
    public Board board() {
        return workedOut(Board.class, Board.class, () -> exercise.framing().apply(grid.board()));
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

    /** The same problem, in the symbols of another form of its exercise. */
    public Problem spelledAs(Exercise other) {
        return other.equals(exercise)
                ? this
                : workedOut(other, Problem.class, () -> new Problem(other, grid, generations));
    }

    /** Whether a program that is right may yet be too slow for it. */
    public boolean isMuchWork() {
        return grid.area() * Math.max(1, generations) > MUCH_WORK;
    }

    public boolean isLegal() {
        return task().allows(grid.height(), grid.width(), generations) && task().allows(grid);
    }

    public String input() {
        return workedOut("input", String.class, () -> task().inputText(this));
    }

    public String rightAnswer() {
        return task().rightAnswer(this);
    }

    /** Keeps the result of some work under a key. That work may ask for other results, which rules out {@code computeIfAbsent}. */
    public <T> T workedOut(Object key, Class<T> type, Supplier<T> work) {
        if (!workedOut.containsKey(key)) {
            workedOut.putIfAbsent(key, work.get());
        }
        return type.cast(requireNonNull(workedOut.get(key)));
    }
}
