package org.ashlife.homework.judge;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.Diagnosis;
import org.ashlife.homework.life.Leap;
import org.ashlife.homework.life.LifeTask;
import org.ashlife.homework.life.Written;
import org.ashlife.life.Board;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/** The program reads a board and a number of generations from standard input, and prints the last board. */
public final class JudgeTask implements LifeTask<JudgeTask.LastBoard> {

    /** @param boards how many were printed */
    record LastBoard(
            Board board,
            int boards,
            @Override boolean isExact,
            @Override Optional<Symbols> symbols) implements Answer {

        /** With or without the first. */
        boolean comesAfterEveryGeneration(Problem problem) {
            return boards > 1 && (boards == problem.generations() || boards == problem.generations() + 1);
        }

        @Override
        public boolean isWhole() {
            return isExact;
        }

        @Override
        public boolean isFor(Problem problem) {
            return Grid.of(board).extent().equals(problem.grid().extent());
        }

        @Override
        public List<Words> remarks(Problem problem) {
            return comesAfterEveryGeneration(problem) ? List.of() : Answer.super.remarks(problem);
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
    public Set<Field> fields() {
        return EnumSet.of(Field.RULE, Field.EDGES, Field.CELLS, Field.GENERATIONS);
    }

    @Override
    public String inputText(Problem problem) {
        Grid grid = problem.grid();
        return grid.height() + " " + grid.width() + " " + problem.generations() + "\n"
                + grid.text(problem.exercise().spelling(), "");
    }

    @Override
    public String rightAnswer(Problem problem) {
        return Grid.of(Leap.of(problem).right()).text(problem.exercise().spelling(), "");
    }

    @Override
    public boolean allows(int height, int width, long generations) {
        return LongStream.of(height, width, generations).allMatch(number -> number >= 1 && number <= 100);
    }

    @Override
    public Inputs inputs(Exercise exercise) {
        return new JudgeInputs(exercise);
    }

    @Override
    public LastBoard read(
            String name, String printed, Problem problem, Optional<Symbols> cells, Consumer<String> notices) {
        // Prompts end with no newline, so the first row follows them on their line.
        String text = printed.replaceFirst("\\A([^\\n]*\\p{L}[^\\n]*[:>?]) *(?=[^\\s\\d]\\S*\\h*\\R|[01]+\\h*\\R)", "");
        String asked = problem.exercise().text(Field.CELLS).orElse(usualCells());
        return Stream.of(cells.map(Symbols::pair).orElse(asked), asked, usualCells())
                .flatMap(pair -> packed(text, pair, problem, pair.equals(asked) && text.equals(printed)).stream())
                .findFirst()
                .orElseGet(() -> {
                    // An answer may well be all dead, under a line of text.
                    Optional<Symbols> expected = cells.or(() -> Source.read(
                            name,
                            text,
                            notices,
                            source -> new Survey(source).symbols().filter(Symbols::areUsual)));
                    Written written = Written.read(
                            name,
                            text,
                            problem,
                            expected,
                            run -> problem.hasInput()
                                    && run.get(run.size() - 1)
                                            .hasSameCells(Leap.of(problem).right()),
                            notices);
                    List<Board> run = written.boards();
                    return new LastBoard(run.get(run.size() - 1), run.size(), false, written.symbols());
                });
    }

    /** Packed rows are read here, since a row of one cell looks like no board to anyone else. */
    private static Optional<LastBoard> packed(String text, String pair, Problem problem, boolean isAsked) {
        List<String> rows =
                text.lines().map(String::strip).filter(row -> !row.isEmpty()).toList();
        if (pair.strip().length() != 2
                || rows.isEmpty()
                || !rows.stream()
                        .allMatch(row -> row.length() == rows.get(0).length()
                                && row.chars().allMatch(cell -> pair.indexOf(cell) >= 0))) {
            return Optional.empty();
        }
        int height = problem.hasInput()
                        && rows.size() % problem.grid().height() == 0
                        && rows.get(0).length() == problem.grid().width()
                ? problem.grid().height()
                : rows.size();
        boolean gapless = text.strip().lines().count() == rows.size();
        var grid = new Grid(
                height,
                rows.get(0).length(),
                (row, column) -> rows.get(rows.size() - height + row).charAt(column) == pair.charAt(1)
                        ? Grid.Square.ALIVE
                        : Grid.Square.EMPTY);
        return Optional.of(new LastBoard(
                grid.board(), rows.size() / height, isAsked && gapless && height == rows.size(), Optional.empty()));
    }

    @Override
    public boolean wasRead(Problem probe, LastBoard answer) {
        return answer.board.population().signum() > 0
                && (answer.board.hasSameCells(probe.board())
                        || answer.board.hasSameCells(Leap.of(probe).right()));
    }

    @Override
    public Examiner<LastBoard> examiner(Exercise exercise) {
        return new JudgeExaminer(Diagnosis.ofLeaps(exercise.rule(), exercise.edges()));
    }
}
