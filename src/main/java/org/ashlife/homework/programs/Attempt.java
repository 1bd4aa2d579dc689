package org.ashlife.homework.programs;

import java.util.Optional;
import java.util.function.Supplier;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;

/**
 * One run of the program.
 *
 * @param input as the program got it
 * @param trouble why there is no answer to compare, or nothing
 *
 */
public record Attempt(
        Problem problem,
        String input,
        Verdict verdict,
        String got,
        Optional<Examined> examined,
        String trouble,
        Runner.Run run) {
    /** The end of its standard error. */
    public String errors() {
        return run.errors();
    }

    public enum Verdict {
        OK,
        WRONG,
        CRASHED,
        TIMEOUT
    }

    /** An answer, and its review in the light of all that the program has written by then. */
    record Examined(Answer answer, Supplier<Review> review) {}

    Optional<Answer> answer() {
        return examined.map(Examined::answer);
    }

    Optional<Review> review() {
        return examined.map(known -> known.review.get());
    }

    /** The right answer, in the form that the program chose. */
    public String expected() {
        return answer().map(given -> given.corrected(problem)).orElseGet(problem::rightAnswer);
    }

    boolean failsLike(Attempt other) {
        return verdict == other.verdict && examined.isPresent() == other.examined.isPresent();
    }
}
