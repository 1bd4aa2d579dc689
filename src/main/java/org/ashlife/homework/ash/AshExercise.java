package org.ashlife.homework.ash;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Messages;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.reading.Symbols;

/** The program reads a map from standard input, and prints the days of the first and the last airport, or every day's map. */
public final class AshExercise implements Exercise<AshAnswer> {
    @Override
    public String name() {
        return "ash";
    }

    @Override
    public Generations generations() {
        return Generations.NONE;
    }

    @Override
    public Problem input(Source source, OptionalLong generations, Optional<Symbols> cells) {
        Scenario map = MapFile.read(source);
        if (map.airports().isEmpty() || map.cloud().isEmpty()) {
            throw source.refusal("exercise.needsBoth");
        }
        return source.whole(() -> new Problem(this, Grid.of(map), 0));
    }

    @Override
    public String inputText(Problem problem, char cloud) {
        Grid grid = problem.grid();
        return grid.height() + " " + grid.width() + "\n"
                + grid.text(square -> square == Grid.Square.CLOUD ? cloud : square.symbol, "");
    }

    @Override
    public String rightAnswer(Problem problem) {
        Forecast right = Spreading.RIGHT.on(problem);
        return right.firstAirport() + " " + right.allAirports() + "\n";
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
    public Inputs inputs(long seed) {
        return new AshInputs(this, seed);
    }

    @Override
    public AshAnswer read(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        return AshAnswer.read(name, text, notices);
    }

    @Override
    public Examiner<AshAnswer> examiner() {
        return new AshExaminer();
    }

    /** Two numbers may be a class and a group. */
    @Override
    public boolean isProse(String text) {
        String words = Messages.folded(text);
        return words.matches("(?s).*[a-z]{3}.*") && !words.matches("(?s).*(dia|day|port|first|primeir).*");
    }
}
