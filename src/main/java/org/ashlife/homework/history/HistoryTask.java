package org.ashlife.homework.history;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.LifeTask;
import org.ashlife.homework.life.Written;
import org.ashlife.life.Board;
import org.ashlife.life.rule.Generations;
import org.ashlife.world.reading.Symbols;

/** The program reads a square board from a file, asks for a number of generations, and writes them all. */
public final class HistoryTask implements LifeTask<HistoryTask.Boards> {

    static final int LEAST_SIDE = 5;

    /** The last run of a history. */
    record Boards(List<Board> all, @Override Optional<Symbols> symbols) implements Answer {

        Board first() {
            return all.get(0);
        }

        /** Whether it starts with what should be its second board. */
        boolean startsAfter(Problem problem) {
            return problem.hasInput()
                    && !isFor(problem)
                    && first().hasSameCells(problem.board().advance(1));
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
            return first().hasSameCells(problem.board());
        }

        @Override
        public OptionalLong generations(Problem problem) {
            return OptionalLong.of(all.size() - (startsAfter(problem) ? 0 : 1));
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
    public Set<Field> fields() {
        return EnumSet.of(Field.RULE, Field.EDGES, Field.CELLS, Field.GENERATIONS, Field.INPUT_FILE, Field.OUTPUT_FILE);
    }

    @Override
    public String usualCells() {
        return "01";
    }

    @Override
    public String inputText(Problem problem) {
        return InputLayout.SPACED_WITH_SIZE.text(problem.grid(), problem.exercise());
    }

    @Override
    public String rightAnswer(Problem problem) {
        var text = new StringBuilder();
        Board board = problem.board();
        for (long number = 0; number <= problem.generations(); number++, board = board.advance(1)) {
            Cancellation.check();
            text.append(History.label(number))
                    .append(InputLayout.SPACED.text(Grid.of(board), problem.exercise()))
                    .append('\n');
        }
        return text.toString();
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
    public Inputs inputs(Exercise exercise) {
        return new HistoryInputs(exercise);
    }

    /** The first board shows which symbol is alive: it is the input, or with none to go by, it leads to the second. */
    @Override
    public Boards read(String name, String text, Problem problem, Optional<Symbols> cells, Consumer<String> notices) {
        UnaryOperator<Board> framing = problem.exercise().framing();
        UnaryOperator<List<Board>> parted =
                run -> History.parted(run).stream().map(framing).toList();
        Predicate<List<Board>> makesSense = run -> {
            var boards = new Boards(parted.apply(run), cells);
            return problem.hasInput()
                    ? wasRead(problem, boards)
                    : boards.isWhole() && boards.first().advance(1).hasSameCells(boards.all.get(1));
        };
        Written written = Written.read(name, text, problem, cells, makesSense, notices);
        return new Boards(History.lastLap(parted.apply(written.boards())), written.symbols());
    }

    @Override
    public Examiner<Boards> examiner(Exercise exercise) {
        return new HistoryExaminer(exercise.rule(), exercise.edges());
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
    public boolean wasRead(Problem probe, Boards answer) {
        return answer.isFor(probe)
                || (answer.startsAfter(probe) && answer.first().population().signum() > 0);
    }

    /** Its input looks like a history that was cut short. */
    @Override
    public boolean isInput(Problem problem, String text) {
        return false;
    }
}
