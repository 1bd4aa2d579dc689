package org.ashlife.homework.programs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Grid.Square;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;

/** Makes the inputs of an exercise. One seed always gives the same ones. */
public final class Inputs {
    /** The history exercise sets no largest side. This is well past what is typed by hand. */
    private static final int HISTORY_SIDE = 40;

    private static final int SEARCHES = 3000;

    private final Task task;
    private final Random random;

    public Inputs(Task task, long seed) {
        this.task = task;
        random = new Random(seed);
    }

    /**
     * Small inputs on which the listed mistakes show, each in its own way. Squares come first, since a program that
     * mixes up rows and columns still runs on them. Single steps from sparse to crowded show every count of neighbours.
     */
    List<Problem> telling() {
        if (task == Task.ASH) {
            return Stream.of(new int[][] {{6, 6}, {7, 7}, {9, 9}, {5, 8}, {9, 5}, {8, 11}, {12, 7}, {12, 12}})
                    .map(size -> revealing(size[0], size[1], 0))
                    .toList();
        }
        return List.of(
                revealing(6, 6, 3),
                revealing(7, 7, 5),
                random(12, 12, 1, 0.35),
                random(16, 16, 1, 0.15),
                random(18, 18, 1, 0.6),
                random(20, 20, 1, 0.85),
                revealing(9, 9, 5),
                revealing(8, 8, 7),
                random(5, 8, 1, 0.4),
                revealing(6, 9, 3),
                revealing(10, 5, 5),
                random(9, 9, 2, 0.4));
    }

    /** The small extremes: the least, the thin, the empty, the full, the corners and the longest run. */
    List<Problem> extremes() {
        return switch (task) {
            case HISTORY ->
                List.of(
                        random(5, 5, 1, 0.3),
                        random(5, 5, 2, 0),
                        corners(6, 6),
                        corners(11, 11),
                        random(10, 10, 30, 0.3));
            case JUDGE ->
                List.of(
                        random(1, 1, 1, 1),
                        random(1, 1, 1, 0),
                        random(1, 7, 1, 0.8),
                        random(7, 1, 1, 0.8),
                        random(2, 2, 2, 1),
                        random(4, 5, 2, 0),
                        random(5, 4, 1, 1),
                        corners(6, 7),
                        random(12, 11, 100, 0.35),
                        random(1, 100, 2, 0.8),
                        random(100, 1, 2, 0.8),
                        random(3, 100, 3, 0.4),
                        random(100, 3, 3, 0.4));
            case ASH ->
                List.of(
                        across(1, 2, 0),
                        across(2, 1, 2),
                        across(5, 7, 0),
                        across(5, 7, 1),
                        across(7, 5, 2),
                        across(7, 5, 3),
                        random(6, 6, 0, 1),
                        across(1, 1000, 0),
                        across(1000, 1, 2),
                        across(3, 1000, 3),
                        across(1000, 2, 1));
        };
    }

    /** Inputs that grow from small to middling, without end. */
    Stream<Problem> others() {
        return IntStream.iterate(0, i -> i + 1).mapToObj(i -> {
            int side = Math.min(task == Task.HISTORY ? 20 : 30, 6 + i / 6);
            return random(
                    1 + random.nextInt(side),
                    2 + random.nextInt(side),
                    1 + random.nextInt(8),
                    task == Task.ASH ? 0.3 * Math.pow(random.nextDouble(), 2) : 0.1 + 0.6 * random.nextDouble());
        });
    }

    List<Problem> largest() {
        return switch (task) {
            case HISTORY -> List.of(random(HISTORY_SIDE, HISTORY_SIDE, 10, 0.3));
            case JUDGE -> List.of(random(100, 100, 1, 0.4), random(100, 100, 100, 0.35));
            case ASH -> List.of(random(150, 200, 0, 0.002), random(1000, 1000, 0, 0.7), across(1000, 1000, 0));
        };
    }

    /** A teacher's tests, from small to large. Even one alone fails every listed form of every mistake. */
    public List<Problem> cases(int count) {
        List<Problem> telling = telling();
        List<Problem> largest = largest();
        List<Problem> first = new ArrayList<>(
                List.of(revealing(12, 12, task == Task.HISTORY ? 10 : 5), largest.get(largest.size() - 1)));
        first.addAll(telling.subList(2, 6));
        return Stream.of(
                        first.stream(),
                        extremes().stream(),
                        telling.stream().skip(6),
                        largest.stream().limit(largest.size() - 1),
                        others().limit(count))
                .flatMap(some -> some)
                .limit(count)
                .map(problem -> task == Task.HISTORY ? problem.with(10) : problem)
                .sorted(Comparator.comparing(problem -> problem.grid().area()))
                .toList();
    }

    /** Life needs an odd number of generations, since swapping rows and columns twice undoes itself. */
    private Problem revealing(int height, int width, int generations) {
        return Stream.generate(() -> random(height, width, generations, task == Task.ASH ? 0.12 : 0.35))
                .limit(SEARCHES)
                .filter(Problem::catchesEveryMistake)
                .findFirst()
                .orElseThrow();
    }

    /** A legal input of about this size, with about this share of its squares in use. */
    public Problem random(int height, int width, int generations, double share) {
        if (task == Task.ASH) {
            int cloud = random.nextInt(height * width);
            int airport = (cloud + 1 + random.nextInt(height * width - 1)) % (height * width);
            return of(
                    height,
                    width,
                    0,
                    (row, column) -> row * width + column == cloud
                            ? Square.CLOUD
                            : row * width + column == airport
                                    ? Square.AIRPORT
                                    : random.nextDouble() >= share
                                            ? Square.EMPTY
                                            : random.nextBoolean() ? Square.CLOUD : Square.AIRPORT);
        }
        if (task == Task.JUDGE) {
            return of(
                    height,
                    width,
                    generations,
                    (row, column) -> random.nextDouble() < share ? Square.ALIVE : Square.EMPTY);
        }
        // A history may be only 30% alive, so a crowded one is crowded in a band of rows.
        int side = Math.max(5, Math.max(height, width));
        int top = random.nextInt(side);
        // A band that keeps coming out too full is narrowed.
        return IntStream.iterate(0, tries -> tries + 1)
                .mapToObj(tries -> of(
                        side,
                        side,
                        generations,
                        (row, column) -> ((row + top) % side + tries / 1000) * share < 0.3 * side - 0.5
                                        && random.nextDouble() < share
                                ? Square.ALIVE
                                : Square.EMPTY))
                .filter(Problem::isLegal)
                .findFirst()
                .orElseThrow();
    }

    /** Three cells in each corner, or as many corners as a history has room for. */
    private Problem corners(int height, int width) {
        return Stream.of(height, height - 2)
                .map(rows -> of(
                        height,
                        width,
                        2,
                        (row, column) ->
                                row < rows && Math.min(row, height - 1 - row) + Math.min(column, width - 1 - column) < 2
                                        ? Square.ALIVE
                                        : Square.EMPTY))
                .filter(Problem::isLegal)
                .findFirst()
                .orElseThrow();
    }

    /** A cloud in one corner, counted clockwise from the top left, and an airport in each of the others. */
    private Problem across(int height, int width, int corner) {
        int cloudRow = corner < 2 ? 0 : height - 1;
        int cloudColumn = corner % 3 == 0 ? 0 : width - 1;
        return of(
                height,
                width,
                0,
                (row, column) -> row == cloudRow && column == cloudColumn
                        ? Square.CLOUD
                        : (row == 0 || row == height - 1) && (column == 0 || column == width - 1)
                                ? Square.AIRPORT
                                : Square.EMPTY);
    }

    private Problem of(int height, int width, int generations, Grid.Lookup squares) {
        return new Problem(task, Grid.filled(height, width, squares), generations);
    }
}
