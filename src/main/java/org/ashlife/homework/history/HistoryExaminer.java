package org.ashlife.homework.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.history.HistoryExercise.Boards;
import org.ashlife.homework.life.BoardComparison;
import org.ashlife.homework.life.Diagnosis;
import org.ashlife.homework.life.Past;
import org.ashlife.life.Board;

/**
 * Judges histories. One that does not begin with its input may have left out generation 0, or may have misread the
 * input. So the steps are diagnosed twice, as written and with the input put before them, and the better story wins.
 */
final class HistoryExaminer implements Examiner<Boards> {
    private final Diagnosis asWritten = Diagnosis.ofHistories();
    private final Diagnosis afterInput = Diagnosis.ofHistories();

    /** Runs with their input put first. They are diagnosed only once some run has not begun with its input. */
    private final Queue<List<Board>> waiting = new ArrayDeque<>();

    private boolean otherStart;
    private boolean alwaysDead = true;
    private boolean fitsAfterInput = true;
    private boolean startsWithNext = true;
    private boolean shortAsWritten;
    private boolean shortAfterInput;
    private boolean deadWithoutInput;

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
        Board input = problem.grid().board();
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

    @Override
    public Review review(Problem problem, Boards answer) {
        List<Board> boards = answer.all();
        Board input = problem.hasInput() ? problem.grid().board() : boards.get(0);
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
                        && !isDead(boards.get(last))
                        && !boards.subList(0, last).contains(boards.get(last)));
    }

    private static boolean isDead(Board board) {
        return board.population().signum() == 0;
    }

    private static List<Board> after(Board input, List<Board> boards) {
        return Stream.concat(Stream.of(input), boards.stream()).toList();
    }
}
