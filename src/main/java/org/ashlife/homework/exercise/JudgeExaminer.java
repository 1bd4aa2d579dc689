package org.ashlife.homework.exercise;

import java.util.List;
import org.ashlife.base.Messages;
import org.ashlife.homework.life.Diagnosis;

/** Judges the last board after so many generations. */
final class JudgeExaminer implements Examiner {
    private final Diagnosis diagnosis = Diagnosis.ofLeaps();

    @Override
    public boolean examine(Problem problem, Answer answer) {
        return diagnosis.add(problem.leap(), answer.boards().get(0));
    }

    @Override
    public Review review(Problem problem, Answer answer) {
        Finding finding = diagnosis.finding();
        boolean misfit =
                !Grid.of(answer.boards().get(0)).extent().equals(problem.grid().extent());
        return Review.of(
                List.of(BoardComparison.ofLeap(problem.leap(), answer.boards().get(0), diagnosis.likelyProgram())),
                misfit && finding.causes().isEmpty() ? Finding.hint(() -> Messages.get("hint.size")) : finding);
    }
}
