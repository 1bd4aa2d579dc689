package org.ashlife.homework.exercise;

import java.util.Optional;
import java.util.OptionalLong;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/** The three exercises. */
public enum Task {
    HISTORY,
    JUDGE,
    ASH;

    /** Reads what the exercise's program would read. A count of generations that is given beats the file's own.
     * Symbols that are given may be meant for the outputs alone, so an input in the usual ones ignores them. */
    public Problem input(Source source, OptionalLong generations, Optional<Symbols> cells) {
        if (this == ASH) {
            Scenario map = MapFile.read(source);
            if (map.airports().isEmpty() || map.cloud().isEmpty()) {
                throw Refusal.of("exercise.needsBoth").in(source.name());
            }
            return source.whole(() -> new Problem(this, Grid.of(map), 0));
        }
        if (LifeKind.USUAL.yieldsTo(PuzzleKind.SCENARIO, source)) {
            throw Refusal.of("exercise.ashMap").in(source.name());
        }
        LifeFile file = LifeFile.read(
                source,
                Overrides.ofCells(cells.filter(pair -> new Survey(source)
                                .symbols()
                                .filter(Symbols::areUsual)
                                .isEmpty()))
                        .withEdges(Edges.WALLED));
        OptionalLong count = generations.isPresent() ? generations : file.asked();
        if (this == JUDGE && count.isEmpty()) {
            throw Refusal.of("exercise.noCount").in(source.name());
        }
        return source.whole(
                () -> new Problem(this, Grid.of(((Board) file.world()).withRule(LifeLike.LIFE)), count.orElse(0)));
    }

    /** Whether the exercise allows an input of this size. */
    public boolean allows(int height, int width, long generations) {
        int longer = Math.max(height, width);
        return switch (this) {
            case HISTORY -> height >= 5 && height == width && generations >= 1;
            case JUDGE -> Math.min(height, width) >= 1 && longer <= 100 && generations >= 1 && generations <= 100;
            case ASH -> longer <= 1000 && height * width >= 2;
        };
    }

    /** One that has seen nothing yet. */
    public Examiner examiner() {
        return switch (this) {
            case HISTORY -> new HistoryExaminer();
            case JUDGE -> new JudgeExaminer();
            case ASH -> new AshExaminer();
        };
    }
}
