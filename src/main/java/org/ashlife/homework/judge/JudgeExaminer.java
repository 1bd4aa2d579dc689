package org.ashlife.homework.judge;

import java.util.List;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.judge.JudgeTask.LastBoard;
import org.ashlife.homework.life.BoardComparison;
import org.ashlife.homework.life.Diagnosis;
import org.ashlife.homework.life.Leap;

/** Judges the last board after so many generations. */
final class JudgeExaminer implements Examiner<LastBoard> {
    private final Diagnosis diagnosis;

    JudgeExaminer(Diagnosis diagnosis) {
        this.diagnosis = diagnosis;
    }

    @Override
    public boolean examine(Problem problem, LastBoard answer) {
        return diagnosis.add(Leap.of(problem), answer.board()) && !answer.comesAfterEveryGeneration(problem);
    }

    @Override
    public Review review(Problem problem, LastBoard answer) {
        Finding finding = diagnosis
                .finding()
                .withFacts(
                        answer.comesAfterEveryGeneration(problem) ? List.of(Cause.of("every-generation")) : List.of());
        boolean misfit = !answer.isFor(problem);
        return Review.of(
                List.of(BoardComparison.ofLeap(Leap.of(problem), answer.board(), diagnosis.likelyProgram())),
                misfit && finding.causes().isEmpty() ? Finding.hint(Words.of("hint.size")) : finding);
    }
}
