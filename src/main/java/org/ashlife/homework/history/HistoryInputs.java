package org.ashlife.homework.history;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.life.Leap;
import org.ashlife.homework.life.LifeInputs;
import org.ashlife.homework.life.Mistake;

/** Square boards that are at most 30% alive. */
final class HistoryInputs extends LifeInputs {
    /** The exercise sets no largest side. This is well past what is typed by hand. */
    private static final int LONGEST_SIDE = 40;

    private static final int USUAL_GENERATIONS = 10;

    HistoryInputs(Exercise exercise) {
        super(exercise);
    }

    @Override
    public List<Problem> extremes() {
        return List.of(
                random(5, 5, 1, 0.3), random(5, 5, 2, 0), corners(6, 6), corners(11, 11), random(10, 10, 30, 0.3));
    }

    @Override
    public Stream<Problem> others() {
        return growing(20);
    }

    @Override
    public List<Problem> largest() {
        return List.of(random(LONGEST_SIDE, LONGEST_SIDE, USUAL_GENERATIONS, 0.3));
    }

    /** An input file cannot say how many generations it wants, so all want the same. */
    @Override
    public List<Problem> cases(Predicate<Problem> fits) {
        long generations = Math.max(1, exercise.generations().orElse(USUAL_GENERATIONS));
        return cases(fits, (int) Math.min(generations, USUAL_GENERATIONS)).stream()
                .map(problem -> problem.with(generations))
                .toList();
    }

    /** A program must not pass by always writing one number of generations. */
    @Override
    public List<Problem> tests() {
        List<Problem> cases = cases();
        return IntStream.range(0, cases.size())
                .mapToObj(i -> cases.get(i)
                        .with(Math.min(Problem.MOST_GENERATIONS, cases.get(i).generations() + 3L * (i % 3))))
                .toList();
    }

    /** A crowded board is crowded in a band of rows, which is narrowed if it keeps coming out too full. */
    @Override
    public Problem random(int height, int width, int generations, double share) {
        int side = Math.max(HistoryTask.LEAST_SIDE, Math.max(height, width));
        int top = random.nextInt(side);
        for (int tries = 0; ; tries++) {
            int narrowed = tries / 1000;
            IntPredicate inBand = row -> ((row + top) % side + narrowed) * share < 0.3 * side - 0.5;
            Problem problem =
                    board(side, side, generations, (row, column) -> inBand.test(row) && random.nextDouble() < share);
            if (problem.isLegal()) {
                return problem;
            }
        }
    }

    @Override
    public double usualShare() {
        return 0.25;
    }

    @Override
    protected Stream<Mistake.Suspect> slips(Leap leap) {
        return Mistake.inHistories(exercise.rule(), exercise.edges()).stream()
                .filter(suspect -> leap.isTracedBy(suspect.program()));
    }
}
