package org.ashlife.homework.programs;

import java.time.Duration;
import java.util.Optional;
import org.ashlife.ash.puzzle.DayMaps;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Problem;

/**
 * One run of the program.
 *
 * @param input as the program got it
 * @param trouble why there is no answer to compare, or nothing
 * @param errors the end of its standard error
 */
public record Attempt(
        Problem problem,
        String input,
        Verdict verdict,
        String got,
        Optional<Answer> answer,
        String trouble,
        String errors,
        Duration time) {
    public enum Verdict {
        OK,
        WRONG,
        CRASHED,
        TIMEOUT
    }

    /** The right answer, in the form that the program chose. */
    public String expected() {
        return answer.filter(given -> !given.maps().isEmpty() && given.days().isEmpty())
                                .isPresent()
                        && problem.isBriefAsMaps()
                ? DayMaps.content(Sky.of(new Forecast(problem.grid().map())), 0).asText()
                : problem.rightAnswer();
    }

    boolean failsLike(Attempt other) {
        return verdict == other.verdict && answer.isPresent() == other.answer.isPresent();
    }
}
