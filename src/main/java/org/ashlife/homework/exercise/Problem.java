package org.ashlife.homework.exercise;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.base.Refusal;
import org.ashlife.homework.ash.AshMistake;
import org.ashlife.homework.ash.Spreading;
import org.ashlife.homework.life.Leap;
import org.ashlife.homework.life.Mistake;
import org.jspecify.annotations.Nullable;

/** One input of an exercise. What is worked out from it is kept, because a whole class shares it. */
public final class Problem {
    private static final int LONGEST_SIDE = 1000;
    private static final int MOST_GENERATIONS = 100_000;

    private final Task task;
    private final Grid grid;
    private final long generations;
    private final Map<Spreading, Forecast> forecasts = new ConcurrentHashMap<>();
    private @Nullable Leap leap;

    /** {@code generations} is 0 for ash, and for a history of no stated length. */
    public Problem(Task task, Grid grid, long generations) {
        if (Math.max(grid.height(), grid.width()) > LONGEST_SIDE || generations > MOST_GENERATIONS) {
            throw Refusal.of("limit.exercise", LONGEST_SIDE, MOST_GENERATIONS);
        }
        this.task = task;
        this.grid = grid;
        this.generations = generations;
    }

    /** A history whose input is not known. */
    public static Problem withoutInput(long generations) {
        return new Problem(Task.HISTORY, new Grid(0, 0, (row, column) -> Grid.Square.EMPTY), generations);
    }

    public boolean hasInput() {
        return grid.area() > 0;
    }

    public Task task() {
        return task;
    }

    public Grid grid() {
        return grid;
    }

    public long generations() {
        return generations;
    }

    public Problem with(Grid other) {
        return new Problem(task, other, generations);
    }

    public Problem with(long count) {
        return new Problem(task, grid, count);
    }

    /** Whether the exercise allows it. A history is at most 30% alive, because real programs refuse more. */
    public boolean isLegal() {
        return task.allows(grid.height(), grid.width(), generations)
                && switch (task) {
                    case HISTORY -> 10 * grid.count(Grid.Square.ALIVE) <= 3L * grid.area();
                    case JUDGE -> true;
                    case ASH -> grid.count(Grid.Square.CLOUD) > 0 && grid.count(Grid.Square.AIRPORT) > 0;
                };
    }

    /** The input as the exercise spells it. */
    public String input(char cloud) {
        return switch (task) {
            case HISTORY -> grid.height() + "\n" + grid.text(square -> square == Grid.Square.ALIVE ? '1' : '0', " ");
            case JUDGE ->
                grid.height() + " " + grid.width() + " " + generations + "\n" + grid.text(square -> square.symbol, "");
            case ASH ->
                grid.height() + " " + grid.width() + "\n"
                        + grid.text(square -> square == Grid.Square.CLOUD ? cloud : square.symbol, "");
        };
    }

    public String rightAnswer() {
        return switch (task) {
            case HISTORY ->
                History.content(grid.board(), generations, (number, board) -> {})
                        .asText();
            case JUDGE -> Grid.of(leap().right()).text(square -> square.symbol, "");
            case ASH -> forecast().firstAirport() + " " + forecast().allAirports() + "\n";
        };
    }

    /** Whether the map of each day makes an output of a size that is read. */
    public boolean isBriefAsMaps() {
        return (forecast().lastChange() + 1L) * grid.area() <= 7_000_000;
    }

    /** Whether every listed mistake gives a wrong answer to it. */
    public boolean catchesEveryMistake() {
        if (task == Task.ASH) {
            return Stream.of(AshMistake.values())
                    .flatMap(mistake -> mistake.forms.stream())
                    .allMatch(form -> forecast(form).allAirports() != Forecast.NEVER
                            && !form.answers(
                                    forecast(form),
                                    forecast().firstAirport(),
                                    forecast().allAirports()));
        }
        return task == Task.HISTORY
                ? Mistake.IN_HISTORIES.stream().noneMatch(suspect -> leap().isTracedBy(suspect.program()))
                : Mistake.IN_LEAPS.stream()
                        .noneMatch(suspect -> leap().answerOf(suspect.program()).hasSameCells(leap().right()));
    }

    public Forecast forecast() {
        return forecast(Spreading.RIGHT);
    }

    Forecast forecast(Spreading spreading) {
        return forecasts.computeIfAbsent(spreading, way -> way.forecast(grid.map()));
    }

    synchronized Leap leap() {
        if (leap == null) {
            leap = new Leap(grid.board(), generations);
        }
        return leap;
    }
}
