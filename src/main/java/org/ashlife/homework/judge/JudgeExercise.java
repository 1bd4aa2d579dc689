package org.ashlife.homework.judge;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.Leap;
import org.ashlife.homework.life.LifeExercise;
import org.ashlife.life.Board;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.reading.Symbols;

/** The program reads a board and a number of generations from standard input, and prints the last board. */
public final class JudgeExercise implements LifeExercise<JudgeExercise.LastBoard> {
    record LastBoard(Board board, boolean isExact) implements Answer {
        @Override
        public boolean isWhole() {
            return isExact;
        }

        @Override
        public boolean isFor(Problem problem) {
            return Grid.of(board).extent().equals(problem.grid().extent());
        }
    }

    @Override
    public String name() {
        return "judge";
    }

    @Override
    public Generations generations() {
        return Generations.IN_INPUT;
    }

    @Override
    public String inputText(Problem problem, char cloud) {
        Grid grid = problem.grid();
        return grid.height() + " " + grid.width() + " " + problem.generations() + "\n"
                + grid.text(square -> square.symbol, "");
    }

    @Override
    public String rightAnswer(Problem problem) {
        return Grid.of(Leap.of(problem).right()).text(square -> square.symbol, "");
    }

    @Override
    public boolean allows(int height, int width, long generations) {
        return LongStream.of(height, width, generations).allMatch(number -> number >= 1 && number <= 100);
    }

    @Override
    public Inputs inputs(long seed) {
        return new JudgeInputs(this, seed);
    }

    /** Packed rows are read here, since a row of one cell looks like no board to anyone else. */
    @Override
    public LastBoard read(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        List<String> rows = text.strip().lines().map(String::strip).toList();
        String pair = cells.map(symbols -> symbols.dead() + symbols.alive()).orElse(".O");
        if (pair.strip().length() == 2
                && !rows.isEmpty()
                && rows.stream()
                        .allMatch(row -> row.length() == rows.get(0).length()
                                && row.chars().allMatch(cell -> pair.indexOf(cell) >= 0))) {
            var grid = new Grid(
                    rows.size(),
                    rows.get(0).length(),
                    (row, column) ->
                            rows.get(row).charAt(column) == pair.charAt(1) ? Grid.Square.ALIVE : Grid.Square.EMPTY);
            return new LastBoard(grid.board(), pair.equals(".O"));
        }
        // An answer may well be all dead, under a line of text.
        List<Board> run = LifeExercise.lastRun(
                name, text, cells.or(() -> Source.read(name, text, notices, LifeExercise::usualSymbols)), notices);
        return new LastBoard(run.get(run.size() - 1), false);
    }

    @Override
    public Examiner<LastBoard> examiner() {
        return new JudgeExaminer();
    }
}
