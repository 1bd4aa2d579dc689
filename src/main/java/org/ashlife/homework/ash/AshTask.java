package org.ashlife.homework.ash;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Messages;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Grid.Square;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.Cell;
import org.ashlife.world.reading.Symbols;

/** The program reads a map from standard input, and prints the days of the first and the last airport, or every day's map. */
public final class AshTask implements Task<AshAnswer> {
    @Override
    public String name() {
        return "ash";
    }

    @Override
    public Generations generations() {
        return Generations.NONE;
    }

    @Override
    public Set<Field> fields() {
        return EnumSet.of(Field.CLOUD, Field.WINDS);
    }

    @Override
    public Problem input(Source source, Exercise exercise) {
        Scenario map = PuzzleKind.SCENARIO.read(source).scenario();
        if (map.airports().isEmpty() || map.cloud().isEmpty()) {
            throw source.refusal("exercise.needsBoth");
        }
        if (!map.eruptions().isEmpty()
                || map.schedule().hoursPerStep() != 24
                || map.airports().stream().map(Airport::cell).anyMatch(map.cloud()::contains)) {
            throw source.refusal("exercise.plainMap");
        }
        String winds = map.winds().entrySet().stream()
                .map(wind ->
                        wind.getValue().east() + "," + wind.getValue().south() + "@" + Table.number(wind.getKey(), 4))
                .collect(Collectors.joining(" "));
        boolean hashes = source.headLines().anyMatch(line -> MapFile.isRow(line) && line.contains("#"));
        return source.whole(() -> new Problem(
                exercise.orWith(Field.WINDS, winds).orWith(Field.CLOUD, hashes ? "#" : ""), Grid.of(map), 0));
    }

    @Override
    public String inputText(Problem problem) {
        Grid grid = problem.grid();
        return grid.height() + " " + grid.width() + "\n"
                + grid.text(problem.exercise().spelling(), "");
    }

    @Override
    public String rightAnswer(Problem problem) {
        Forecast right = Spreading.RIGHT.on(problem);
        return right.dayText(right.firstAirport()) + " " + right.dayText(right.allAirports()) + "\n";
    }

    @Override
    public Map<String, Grid> pictures(Problem problem) {
        Forecast right = Spreading.RIGHT.on(problem);
        Map<String, Grid> pictures = new LinkedHashMap<>();
        IntStream.of(0, 1, right.firstAirport(), right.allAirports())
                .filter(day -> day != Forecast.NEVER)
                .forEach(day -> pictures.put(
                        Messages.get("compare.day", day), problem.grid().under(right, day)));
        return pictures;
    }

    @Override
    public boolean allows(int height, int width, long generations) {
        return Math.max(height, width) <= 1000 && height * width >= 2;
    }

    @Override
    public boolean allows(Grid grid) {
        return grid.count(Grid.Square.CLOUD) > 0 && grid.count(Grid.Square.AIRPORT) > 0;
    }

    @Override
    public Inputs inputs(Exercise exercise) {
        return new AshInputs(exercise);
    }

    @Override
    public AshAnswer read(
            String name, String text, Problem problem, Optional<Symbols> cells, Consumer<String> notices) {
        return AshAnswer.read(name, text, notices);
    }

    @Override
    public Examiner<AshAnswer> examiner(Exercise exercise) {
        return new AshExaminer();
    }

    /** The airports lie off the edges, straight above the cloud and to its left, where nearly any way of spreading takes as long. */
    @Override
    public Problem probe(Exercise exercise) {

        return new Problem(
                exercise,
                Grid.filled(
                        9,
                        9,
                        (row, column) -> row == 7 && column == 7
                                ? Square.CLOUD
                                : (row == 4 && column == 7) || (row == 7 && column == 1)
                                        ? Square.AIRPORT
                                        : Square.EMPTY),
                0);
    }

    @Override
    public boolean wasRead(Problem probe, AshAnswer answer) {
        return answer.maps().isEmpty()
                ? Stream.of(Spreading.RIGHT, Spreading.DAY_ONE, Spreading.NO_WIND)
                        .anyMatch(way -> way.on(probe).firstAirport() != Forecast.NEVER
                                && way.answers(
                                        way.on(probe),
                                        answer.days().get(0),
                                        answer.days().get(1)))
                : answer.maps().get(answer.maps().size() - 1).cloud().contains(new Cell(7, 6));
    }

    @Override
    public List<Exercise> respelled(Exercise exercise) {
        return List.of(exercise.with(Field.CLOUD, exercise.cloud().equals("*") ? "#" : "*"));
    }

    /** Two numbers may be a class and a group. */
    @Override
    public boolean isProse(String text) {
        String words = Messages.folded(text);
        return words.matches("(?s).*[a-z]{3}.*") && !words.matches("(?s).*(dia|day|port|first|primeir).*");
    }
}
