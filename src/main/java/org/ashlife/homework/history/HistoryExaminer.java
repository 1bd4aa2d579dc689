package org.ashlife.homework.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.history.HistoryTask.Boards;
import org.ashlife.homework.life.BoardComparison;
import org.ashlife.homework.life.Diagnosis;
import org.ashlife.homework.life.Past;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.rule.LifeLike;

/**
 * Judges histories. One that does not begin with its input may have left out generation 0, or may have misread the
 * input. So the steps are diagnosed twice, as written and with the input put before them, and the better story wins.
 */
final class HistoryExaminer implements Examiner<Boards> {
    private final Diagnosis asWritten;
    private final Diagnosis afterInput;

    /** Runs with their input put first. They are diagnosed only once some run has not begun with its input. */
    private final Queue<List<Board>> waiting = new ArrayDeque<>();

    private boolean otherStart;
    private boolean alwaysDead = true;
    private boolean fitsAfterInput = true;
    private boolean startsWithNext = true;
    private boolean shortAsWritten;
    private boolean shortAfterInput;
    private boolean deadWithoutInput;

    HistoryExaminer(LifeLike rule, Edges edges) {
        asWritten = Diagnosis.ofHistories(rule, edges);
        afterInput = Diagnosis.ofHistories(rule, edges);
    }

    @Override
    public boolean examine(Problem problem, Boards answer) {
        List<Board> boards = answer.all();
        Board first = boards.get(0);
        boolean right = asWritten.addRun(boards.iterator(), () -> {}).isEmpty();
        boolean tooShort = isShort(boards, problem.generations()) && !(problem.hasInput() && isDead(first));
        shortAsWritten |= tooShort;
        if (!problem.hasInput()) {
            deadWithoutInput = !tooShort && boards.stream().allMatch(HistoryExaminer::isDead);
            return right && !tooShort && !deadWithoutInput;
        }
        Board input = problem.board();
        boolean starts = first.hasSameCells(input);
        otherStart |= !starts;
        alwaysDead &= boards.stream().allMatch(HistoryExaminer::isDead);
        startsWithNext &= first.hasSameCells(input.advance(1));
        fitsAfterInput &= first.extent().equals(input.extent());
        if (fitsAfterInput) {
            waiting.add(after(input, boards));
            shortAfterInput |= isShort(after(input, boards), problem.generations());
        }
        while (otherStart && !waiting.isEmpty()) {
            afterInput.addRun(waiting.remove().iterator(), () -> {});
        }
        return right && starts && !tooShort;
    }

    /** The share of the steps that are right before the first that is not. A first board that is left out costs as much as a step. */
    @Override
    public double credit(Problem problem, Boards answer) {
        boolean noStart = answer.startsAfter(problem);
        List<Board> boards = noStart ? after(problem.board(), answer.all()) : answer.all();
        if (deadWithoutInput || (otherStart && !noStart)) {
            return 0;
        }
        long right = IntStream.range(1, boards.size())
                .takeWhile(i -> boards.get(i - 1).advance(1).hasSameCells(boards.get(i)))
                .count();
        return (double) right / (Math.max(1, Math.max(problem.generations(), boards.size() - 1)) + (noStart ? 1 : 0));
    }

    @Override
    public Review review(Problem problem, Boards answer) {
        List<Board> boards = answer.all();
        Board input = problem.hasInput() ? problem.board() : boards.get(0);
        boolean noStart = leavesOutStart();
        Diagnosis diagnosis = noStart ? afterInput : asWritten;
        List<Cause> facts = new ArrayList<>();
        if (otherStart) {
            facts.add(Cause.of(noStart ? "no-start" : "other-input"));
        }
        if (noStart ? shortAfterInput : shortAsWritten) {
            facts.add(Cause.of("too-short").with(Words.of("mistake.written", boards.size())));
        }
        Finding finding = deadWithoutInput ? Finding.hint(Words.of("hint.allDead")) : diagnosis.finding();
        List<Comparison> all =
                BoardComparison.ofRun(input, noStart ? after(input, boards) : boards, diagnosis.likelyProgram());
        return Review.of(noStart ? all.subList(1, all.size()) : all, finding.withFacts(facts));
    }

    /** Examines a run of any length as it is read, with no input, and tells when it comes to the first wrong board. */
    Optional<Past> follow(Iterator<Board> boards, Runnable atFirstWrong) {
        return asWritten.addRun(boards, atFirstWrong);
    }

    /** Shows that step, in the light of the whole run. */
    Review review(Past wrong) {
        return Review.of(
                List.of(BoardComparison.ofStep(
                        wrong.generation() - 1, wrong.earlier(), wrong.before(), asWritten.likelyProgram())),
                asWritten.finding());
    }

    /** Many mistakes "explain" a run of dead boards, and some rule explains almost any one step. Neither is enough. */
    private boolean leavesOutStart() {
        if (!otherStart || !fitsAfterInput) {
            return false;
        }
        String causes = afterInput.finding().codes();
        return startsWithNext || (!alwaysDead && !causes.isEmpty() && (!causes.equals("rule") || asWritten.isWrong()));
    }

    /** A program may stop once the board is dead or repeats. */
    private static boolean isShort(List<Board> boards, long generations) {
        int last = boards.size() - 1;
        return last == 0
                || (last < generations
                        && !(isDead(boards.get(last)) && isDead(boards.get(last).advance(1)))
                        && !boards.subList(0, last).contains(boards.get(last)));
    }

    private static boolean isDead(Board board) {
        return board.population().signum() == 0;
    }

    private static List<Board> after(Board input, List<Board> boards) {
        return Stream.concat(Stream.of(input), boards.stream()).toList();
    }
}
