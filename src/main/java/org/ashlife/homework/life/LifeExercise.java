package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.rule.Generations;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/** An exercise whose input is a walled board of Life. */
public interface LifeExercise<A extends Answer> extends Exercise<A> {
    /** Symbols that are given may be meant for the outputs alone, so an input in the usual ones ignores them. */
    @Override
    default Problem input(Source source, OptionalLong generations, Optional<Symbols> cells) {
        if (LifeKind.USUAL.yieldsTo(PuzzleKind.SCENARIO, source)) {
            throw source.refusal("exercise.ashMap");
        }
        LifeFile file = LifeFile.read(
                source,
                Overrides.ofCells(cells.filter(pair -> usualSymbols(source).isEmpty()))
                        .withEdges(Edges.WALLED));
        OptionalLong count = generations.isPresent() ? generations : file.asked();
        if (generations() == Generations.IN_INPUT && count.isEmpty()) {
            throw source.refusal("exercise.noCount");
        }
        return source.whole(
                () -> new Problem(this, Grid.of(((Board) file.world()).withRule(LifeLike.LIFE)), count.orElse(0)));
    }

    @Override
    default Optional<Symbols> unusualSymbols(String text) {
        return Source.read("", text, notice -> {}, BoardReader::unusualSymbols);
    }

    static Optional<Symbols> usualSymbols(Source source) {
        return new Survey(source).symbols().filter(Symbols::areUsual);
    }

    /** The last run that has a step, or else the last board. */
    static List<Board> lastRun(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        return Source.read(name, text, notices, source -> {
            var reader = new BoardReader(source, cells);
            List<Board> chosen = List.of();
            List<Board> run = new ArrayList<>();
            for (BoardReader.Stored stored = reader.next(); stored != null; stored = reader.next()) {
                run = stored.startsRun() ? new ArrayList<>() : run;
                run.add(stored.board());
                chosen = run.size() > 1 || chosen.size() <= 1 ? run : chosen;
            }
            return chosen;
        });
    }
}
