package org.ashlife.homework.life;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.base.Messages;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.format.Layout;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.rule.Generations;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/** A task whose input is a finite board of Life, or of a rule like it. */
public interface LifeTask<A extends Answer> extends Task<A> {

    /** Symbols that are stated may be meant for the outputs alone, so an input in the usual ones ignores them. */
    @Override
    default Problem input(Source source, Exercise exercise) {
        if (LifeKind.USUAL.yieldsTo(PuzzleKind.SCENARIO, source)) {
            throw source.refusal("exercise.ashMap");
        }
        Layout layout = Layout.of(source);
        Optional<Symbols> own = layout == Layout.BOARDS ? new Survey(source).symbols() : Optional.empty();
        Optional<Symbols> cells =
                exercise.cells().filter(pair -> own.filter(Symbols::areUsual).isEmpty());
        boolean mayHaveEdges =
                Set.of(Layout.RLE, Layout.MACROCELL, Layout.MCELL).contains(layout);
        Optional<Edges> edges = mayHaveEdges ? exercise.statedEdges() : Optional.of(exercise.edges());
        LifeFile file = LifeFile.read(
                source, new Overrides(exercise.text(Field.RULE), edges, cells, RuleFinder.USUAL, LifeLike.LIFE, false));
        OptionalLong count = exercise.generations().isPresent() ? exercise.generations() : file.asked();
        if (generations() == Generations.IN_INPUT && count.isEmpty()) {
            throw source.refusal("exercise.noCount");
        }
        return source.whole(() -> {
            World drawn = Marks.removed(file.world());
            World board = drawn.topology().isPlane() ? drawn.withEdges(Edges.WALLED) : drawn;
            Exercise told = exercise.orWith(Field.RULE, LifeLike.required(board.rule()))
                    .orWith(Field.EDGES, Cause.codeOf(Edges.plain(board.topology())))
                    .orWith(
                            Field.CELLS,
                            own.map(Symbols::pair)
                                    .filter(pair -> !pair.equals(usualCells()))
                                    .orElse(""));
            return new Problem(told, Grid.of((Board) board), count.orElse(0));
        });
    }

    @Override
    default Map<String, Grid> pictures(Problem problem) {
        Map<String, Grid> pictures = new LinkedHashMap<>();
        for (long number = 0; number <= problem.generations(); number++) {
            pictures.put(
                    Messages.get("compare.generation", number),
                    Grid.of(problem.board().advance(number)));
        }
        return pictures;
    }

    /** A still life, so that most mistakes leave it alone, and lopsided, so that a misreading does not. */
    @Override
    default Problem probe(Exercise exercise) {
        return new Problem(
                exercise, Grid.drawn(".......", "..OO...", "..O.O..", "...O...", ".......", ".......", "......."), 2);
    }

    @Override
    default List<Exercise> respelled(Exercise exercise) {
        return Stream.of(".O", "01", ".#", ".*", ".X")
                .filter(pair -> !pair.equals(exercise.text(Field.CELLS).orElse(usualCells())))
                .map(pair -> exercise.with(Field.CELLS, pair))
                .toList();
    }
}
