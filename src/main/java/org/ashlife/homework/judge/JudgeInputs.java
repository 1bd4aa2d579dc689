package org.ashlife.homework.judge;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.Leap;
import org.ashlife.homework.life.LifeInputs;
import org.ashlife.homework.life.Mistake;
import org.ashlife.life.Board;

/** Boards of up to 100 a side, for up to 100 generations. */
final class JudgeInputs extends LifeInputs {
    JudgeInputs(Exercise exercise) {
        super(exercise);
    }

    @Override
    public List<Problem> extremes() {
        return List.of(
                random(1, 1, 1, 1),
                random(1, 1, 1, 0),
                random(1, 7, 1, 0.8),
                random(7, 1, 1, 0.8),
                random(2, 2, 2, 1),
                random(4, 5, 2, 0),
                random(5, 4, 1, 1),
                corners(6, 7),
                random(12, 11, 100, 0.35),
                random(1, 100, 2, 0.8),
                random(100, 1, 2, 0.8),
                random(3, 100, 3, 0.4),
                random(100, 3, 3, 0.4));
    }

    @Override
    public Stream<Problem> others() {
        return growing(30);
    }

    @Override
    public List<Problem> largest() {
        return List.of(random(100, 100, 1, 0.4), random(100, 100, 100, 0.35));
    }

    @Override
    public Problem random(int height, int width, int generations, double share) {
        return board(height, width, generations, (row, column) -> random.nextDouble() < share);
    }

    @Override
    protected boolean isGuessable(Problem problem) {
        return Leap.of(problem).right().population().signum() == 0;
    }

    @Override
    public double usualShare() {
        return Board.USUAL_DENSITY;
    }

    @Override
    protected Stream<Mistake.Suspect> slips(Leap leap) {
        return Mistake.inLeaps(exercise.rule(), exercise.edges()).stream()
                .filter(suspect -> leap.answerOf(suspect.program()).hasSameCells(leap.right()));
    }
}
