package org.ashlife.homework.ash;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Grid.Square;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;

/** Maps with at least one square of cloud and one airport. */
final class AshInputs extends Inputs {
    AshInputs(Exercise exercise) {
        super(exercise);
    }

    @Override
    public List<Problem> telling() {
        return Stream.of(new int[][] {{6, 6}, {7, 7}, {9, 9}, {5, 8}, {9, 5}, {8, 11}, {12, 7}, {12, 12}})
                .map(size -> revealing(size[0], size[1], 0))
                .toList();
    }

    @Override
    public List<Problem> extremes() {
        return List.of(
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
    }

    @Override
    public Stream<Problem> others() {
        return growing(30, () -> 0.3 * Math.pow(random.nextDouble(), 2));
    }

    @Override
    public List<Problem> largest() {
        return List.of(
                random(150, 200, 0, 0.002),
                crowded(Square.CLOUD, Square.AIRPORT),
                crowded(Square.AIRPORT, Square.CLOUD),
                across(1000, 1000, 0));
    }

    @Override
    public Problem random(int height, int width, int generations, double share) {
        Problem map = scattered(height, width, share);
        return exercise.winds().isEmpty() || random.nextInt(8) == 0 ? map : withinReach(map);
    }

    /** In a wind, some airport is nearly always spared, and an answer of "never" shows little. So those go, if any is left. */
    private Problem withinReach(Problem map) {
        if (exercise.winds().isEmpty()) {
            return map;
        }
        Forecast forecast = Spreading.RIGHT.on(map);
        Grid grid = map.grid();
        return forecast.firstAirport() == Forecast.NEVER || forecast.allAirports() != Forecast.NEVER
                ? map
                : map.with(Grid.filled(
                        grid.height(),
                        grid.width(),
                        (row, column) ->
                                forecast.arrival(column, row) == Forecast.NEVER ? Square.EMPTY : grid.at(row, column)));
    }

    private Problem scattered(int height, int width, double share) {
        int cloud = random.nextInt(height * width);
        int airport = (cloud + 1 + random.nextInt(height * width - 1)) % (height * width);
        return of(height, width, 0, (row, column) -> {
            int square = row * width + column;
            if (square == cloud || square == airport) {
                return square == cloud ? Square.CLOUD : Square.AIRPORT;
            }
            return random.nextDouble() >= share ? Square.EMPTY : random.nextBoolean() ? Square.CLOUD : Square.AIRPORT;
        });
    }

    @Override
    protected boolean isGuessable(Problem problem) {
        return !exercise.winds().isEmpty() && Spreading.RIGHT.on(problem).firstAirport() == Forecast.NEVER;
    }

    @Override
    public double usualShare() {
        return 0.04;
    }

    @Override
    protected Problem revealing(int height, int width, int generations) {
        return best(() -> random(height, width, 0, 0.12), AshInputs::slips);
    }

    /** A program that cannot reach an airport may never end, and so tell nothing, unless reaching it is the very mistake. */
    private static long slips(Problem problem, long enough) {
        Forecast right = Spreading.RIGHT.on(problem);
        if (right.firstAirport() == right.allAirports() || right.allAirports() == Forecast.NEVER) {
            return Integer.MAX_VALUE;
        }
        return AshMistake.possibleIn(problem)
                .flatMap(mistake -> mistake.forms.stream())
                .filter(form -> form.on(problem).allAirports() == Forecast.NEVER
                        ? !form.skipsAnEdge()
                        : form.answers(form.on(problem), right.firstAirport(), right.allAirports()))
                .limit(enough)
                .count();
    }

    /** Many of one kind overflow a small queue or list. With many of both, a program that measures every pair would be right, and yet fail. */
    private Problem crowded(Square many, Square one) {
        int place = random.nextInt(1000 * 1000);
        return of(
                1000,
                1000,
                0,
                (row, column) -> row * 1000 + column == place ? one : random.nextDouble() < 0.3 ? many : Square.EMPTY);
    }

    /** A cloud in one corner, counted clockwise from the top left, and an airport in each of the others. */
    private Problem across(int height, int width, int corner) {
        int cloudRow = corner < 2 ? 0 : height - 1;
        int cloudColumn = corner % 3 == 0 ? 0 : width - 1;
        return withinReach(of(height, width, 0, (row, column) -> {
            boolean isCorner = (row == 0 || row == height - 1) && (column == 0 || column == width - 1);
            return row == cloudRow && column == cloudColumn ? Square.CLOUD : isCorner ? Square.AIRPORT : Square.EMPTY;
        }));
    }
}
