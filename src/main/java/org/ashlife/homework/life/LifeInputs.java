package org.ashlife.homework.life;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid.Square;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.rule.LifeLike;

/** The inputs that both exercises of Life need. */
public abstract class LifeInputs extends Inputs {
    /** Last year's program is the likeliest wrong one, so missing it counts as missing many others. */
    private static final int LIFE_SLIPS = 100;

    protected LifeInputs(Exercise exercise) {
        super(exercise);
    }

    /** The mistakes that get this input right. */
    protected abstract Stream<Mistake.Suspect> slips(Leap leap);

    /** Single steps from sparse to crowded show every count of neighbours. */
    @Override
    public List<Problem> telling() {
        return List.of(
                revealing(6, 6, 3),
                revealing(7, 7, 5),
                random(12, 12, 1, 0.35),
                random(16, 16, 1, 0.15),
                random(18, 18, 1, 0.6),
                random(20, 20, 1, 0.85),
                revealing(9, 9, 5),
                revealing(8, 8, 7),
                random(5, 8, 1, 0.4),
                revealing(6, 9, 3),
                revealing(10, 5, 5),
                random(9, 9, 2, 0.4));
    }

    /** It needs an odd number of generations, since swapping rows and columns twice undoes itself. */
    @Override
    protected Problem revealing(int height, int width, int generations) {
        return best(
                () -> random(height, width, generations, 0.35),
                (problem, enough) -> Math.min(
                        enough,
                        slips(Leap.of(problem)).limit(enough).count() + (passesAsLife(problem) ? LIFE_SLIPS : 0)));
    }

    private boolean passesAsLife(Problem problem) {
        return !exercise.rule().isLife()
                && Leap.of(problem)
                        .right()
                        .hasSameCells(problem.board().withRule(LifeLike.LIFE).advance(problem.generations()));
    }

    protected final Stream<Problem> growing(int longestSide) {
        return growing(longestSide, () -> 0.1 + 0.6 * random.nextDouble());
    }

    /** Three cells in each corner, or as many corners as a history has room for. */
    protected final Problem corners(int height, int width) {
        IntBinaryOperator depth =
                (row, column) -> Math.min(row, height - 1 - row) + Math.min(column, width - 1 - column);
        return Stream.of(height, height - 2)
                .map(rows -> board(height, width, 2, (row, column) -> row < rows && depth.applyAsInt(row, column) < 2))
                .filter(Problem::isLegal)
                .findFirst()
                .orElseThrow();
    }

    protected final Problem board(int height, int width, int generations, Cells alive) {
        return of(
                height,
                width,
                generations,
                (row, column) -> alive.isAliveAt(row, column) ? Square.ALIVE : Square.EMPTY);
    }
}
