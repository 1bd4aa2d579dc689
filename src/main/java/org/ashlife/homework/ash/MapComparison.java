package org.ashlife.homework.ash;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.world.Cell;

/** A day of the ash cloud as a program has it, beside the right one. */
final class MapComparison implements Comparison {
    /** The program printed a map, or one of the two days of the short answer. */
    private enum Kind {
        MAP,
        FIRST,
        LAST
    }

    private final Kind kind;
    private final Forecast forecast;
    private final Grid start;
    private final long day;
    private final long theirDay;
    private final Grid theirs;
    private final Grid right;

    private MapComparison(Kind kind, Forecast forecast, Grid start, long day, long theirDay, Grid theirs) {
        this.kind = kind;
        this.forecast = forecast;
        this.start = start;
        this.day = day;
        this.theirDay = theirDay;
        this.theirs = theirs;
        right = start.under(forecast, day);
    }

    static List<Comparison> ofMaps(Forecast forecast, int firstDay, List<Scenario> maps) {
        Grid start = Grid.of(forecast.scenario());
        return Comparison.madeWhenAsked(
                maps.size(),
                i -> new MapComparison(Kind.MAP, forecast, start, firstDay + i, firstDay + i, Grid.of(maps.get(i))));
    }

    static List<Comparison> ofDays(Forecast forecast, long first, long last) {
        return List.of(
                ofDay(Kind.FIRST, forecast, forecast.firstAirport(), first),
                ofDay(Kind.LAST, forecast, forecast.allAirports(), last));
    }

    /** The day that was answered is shown as the cloud really is on that day. */
    private static Comparison ofDay(Kind kind, Forecast forecast, long day, long theirs) {
        Grid start = Grid.of(forecast.scenario());
        return new MapComparison(kind, forecast, start, day, theirs, start.under(forecast, Math.max(0, theirs)));
    }

    @Override
    public Grid grid(Side side) {
        return switch (side) {
            case BEFORE -> start.under(forecast, kind == Kind.MAP ? Math.max(0, day - 1) : 0);
            case THEIRS -> theirs;
            case RIGHT -> right;
        };
    }

    @Override
    public String title(Side side) {
        return switch (side) {
            case BEFORE ->
                kind == Kind.MAP && day > 0 ? Messages.get("compare.day", day - 1) : Messages.get("compare.input");
            case THEIRS ->
                kind == Kind.MAP
                        ? Messages.get("compare.theirDay", theirDay)
                        : Messages.get("compare.theirAnswer", when(theirDay));
            case RIGHT ->
                kind == Kind.MAP
                        ? Messages.get("compare.rightDay", day)
                        : Messages.get("compare.rightAnswer", when(day));
        };
    }

    @Override
    public long number() {
        return day;
    }

    @Override
    public boolean isRight() {
        return kind == Kind.MAP
                ? hasRightSize() && wrongSquares().findAny().isEmpty()
                : Spreading.isDay(theirDay, (int) day, 0);
    }

    @Override
    public boolean isWrong(Cell cell) {
        return kind == Kind.MAP && hasRightSize() && on(theirs, cell) != on(right, cell);
    }

    @Override
    public Cell focus() {
        return (kind == Kind.MAP
                        ? wrongSquares()
                        : forecast.scenario().airports().stream()
                                .map(Airport::cell)
                                .filter(cell -> arrival(cell) == day))
                .findFirst()
                .orElse(right.extent().centre());
    }

    @Override
    public String summary() {
        if (kind != Kind.MAP) {
            return day == Forecast.NEVER
                    ? Messages.get(Messages.key("compare", kind) + "Never", when(theirDay))
                    : Messages.get(
                            Messages.key("compare", kind) + (isRight() ? "Right" : "Wrong"), day, when(theirDay));
        }
        if (!hasRightSize()) {
            return Messages.get("compare.size", theirs.height(), theirs.width(), right.height(), right.width());
        }
        long wrong = wrongSquares().count();
        return Messages.get(wrong == 0 ? "compare.dayRight" : "compare.dayWrong", day, wrong, right.area());
    }

    @Override
    public String explain(Cell cell, int countFrom) {
        boolean airport = start.at((int) cell.y(), (int) cell.x()) == Grid.Square.AIRPORT;
        String spread = !forecast.scenario().winds().isEmpty()
                ? "explain.inWind"
                : airport ? "explain.airport" : "explain.square";
        String key = arrival(cell) == 0 ? "explain.cloud" : arrival(cell) == Forecast.NEVER ? "explain.never" : spread;
        return Messages.get(key, Comparison.place(cell, countFrom), arrival(cell))
                + (isWrong(cell) ? " " + Messages.get(Messages.key("explain.butMap", on(theirs, cell)), day) : "");
    }

    @Override
    public String key() {
        return Messages.get(kind == Kind.MAP ? "compare.key.map" : "compare.key.days");
    }

    @Override
    public OptionalInt label(Cell cell) {
        return arrival(cell) == 0 || arrival(cell) == Forecast.NEVER
                ? OptionalInt.empty()
                : OptionalInt.of(arrival(cell));
    }

    @Override
    public List<Cell> neighbours(Cell cell) {
        return kind != Kind.MAP || !forecast.scenario().winds().isEmpty()
                ? List.of()
                : Stream.of(cell.moved(0, -1), cell.moved(-1, 0), cell.moved(1, 0), cell.moved(0, 1))
                        .filter(right.extent()::contains)
                        .toList();
    }

    private String when(long some) {
        boolean never = some == Forecast.NEVER
                || (some == -1 && !forecast.scenario().winds().isEmpty());
        return never ? Messages.get("compare.never") : Messages.get("compare.onDay", some);
    }

    private int arrival(Cell cell) {
        return forecast.arrival((int) cell.x(), (int) cell.y());
    }

    private Stream<Cell> wrongSquares() {
        return IntStream.range(0, right.area())
                .mapToObj(i -> new Cell(i % right.width(), i / right.width()))
                .filter(this::isWrong);
    }

    private boolean hasRightSize() {
        return theirs.extent().equals(right.extent());
    }

    private static Grid.Square on(Grid grid, Cell cell) {
        return grid.at((int) cell.y(), (int) cell.x());
    }
}
