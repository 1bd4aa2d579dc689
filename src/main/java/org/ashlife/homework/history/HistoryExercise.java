package org.ashlife.homework.history;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.LifeExercise;
import org.ashlife.life.Board;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.reading.Symbols;

/** The program reads a square board from a file, asks for a number of generations, and writes them all. */
public final class HistoryExercise implements LifeExercise<HistoryExercise.Boards> {
    /** A still life, so that most mistakes leave it alone, and lopsided, so that a misreading does not. */
    private static final List<String> PROBE =
            List.of(".......", "..OO...", "..O.O..", "...O...", ".......", ".......", ".......");

    static final int LEAST_SIDE = 5;

    /** The last run of a history. */
    record Boards(List<Board> all) implements Answer {
        Board first() {
            return all.get(0);
        }

        @Override
        public boolean isWhole() {
            return all.size() > 1;
        }

        @Override
        public boolean isCutShort() {
            return !isWhole();
        }

        @Override
        public boolean isFor(Problem problem) {
            return first().hasSameCells(problem.grid().board());
        }

        @Override
        public List<Words> remarks(Problem problem) {
            return problem.generations() > 0 && all.size() > problem.generations() + 1
                    ? List.of(Words.of("exercise.tooLong"))
                    : List.of();
        }
    }

    @Override
    public String name() {
        return "history";
    }

    @Override
    public Generations generations() {
        return Generations.ASKED;
    }

    @Override
    public String inputText(Problem problem, char cloud) {
        return InputLayout.SPACED_WITH_SIZE.text(problem.grid());
    }

    @Override
    public String rightAnswer(Problem problem) {
        return History.content(problem.grid().board(), problem.generations(), (number, board) -> {})
                .asText();
    }

    @Override
    public boolean allows(int height, int width, long generations) {
        return height >= LEAST_SIDE && height == width && generations >= 1;
    }

    /** Real programs refuse a board that is more than 30% alive. */
    @Override
    public boolean allows(Grid grid) {
        return 10 * grid.count(Grid.Square.ALIVE) <= 3L * grid.area();
    }

    @Override
    public Inputs inputs(long seed) {
        return new HistoryInputs(this, seed);
    }

    @Override
    public Boards read(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        return new Boards(History.lastLap(History.parted(LifeExercise.lastRun(name, text, cells, notices))));
    }

    @Override
    public Examiner<Boards> examiner() {
        return new HistoryExaminer();
    }

    @Override
    public Optional<Problem> withoutInput(long generations) {
        return Optional.of(new Problem(this, new Grid(0, 0, (row, column) -> Grid.Square.EMPTY), generations));
    }

    /** A board that is not named as an input must lead to the history. */
    @Override
    public Optional<Grid> ownInput(Boards answer, List<Boards> named, List<Boards> others) {
        Board first = answer.first();
        List<Board> all = Stream.concat(
                        named.stream().map(Boards::first),
                        others.stream()
                                .map(Boards::first)
                                .filter(board -> board.population().signum() > 0))
                .toList();
        return all.stream()
                .filter(first::hasSameCells)
                .findFirst()
                .or(() -> all.stream()
                        .filter(board -> board.advance(1).hasSameCells(first))
                        .findFirst())
                .or(() -> named.stream()
                        .map(Boards::first)
                        .min(Comparator.comparing(board -> !board.extent().equals(first.extent()))))
                .map(Grid::of);
    }

    @Override
    public Optional<Problem> probe() {
        return Optional.of(new Problem(
                this,
                Grid.filled(
                        7,
                        7,
                        (row, column) -> PROBE.get(row).charAt(column) == 'O' ? Grid.Square.ALIVE : Grid.Square.EMPTY),
                2));
    }

    /** Its input looks like a history that was cut short. */
    @Override
    public boolean isInput(Problem problem, String text) {
        return false;
    }
}
