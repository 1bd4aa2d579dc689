package org.ashlife.homework.programs;

import java.util.List;
import java.util.Optional;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.homework.exercise.Review;

/**
 * How a trial ended.
 *
 * @param cases how many inputs were tried up to the first failure
 * @param failure the smallest that was found
 * @param layout that in which a history's input was given
 * @param buildErrors what the compiler said, if no program came of it
 */
public record Report(
        int cases,
        Optional<Attempt> failure,
        Optional<Review> review,
        Finding finding,
        Optional<InputLayout> layout,
        List<Words> remarks,
        Optional<String> buildErrors) {

    static Report unbuilt(String errors, List<Words> remarks) {
        return new Report(
                0, Optional.empty(), Optional.empty(), Finding.NONE, Optional.empty(), remarks, Optional.of(errors));
    }

    public Mark.Result verdict() {
        return buildErrors.isPresent()
                ? Mark.Result.UNBUILT
                : failure.map(Attempt::verdict).orElse(Mark.Result.OK);
    }

    public String headline() {
        return Messages.get(Messages.key("try", verdict()), cases);
    }

    /** Why the failure is one. */
    public String summary() {
        return failure.flatMap(Attempt::trouble)
                .map(Refusal::getMessage)
                .or(() -> review.map(Review::summary))
                .orElse("");
    }

    public List<Listing> listings() {
        return buildErrors
                .map(errors -> List.of(new Listing(Words.of("run.errors"), errors)))
                .or(() -> failure.map(Attempt::listings))
                .orElse(List.of());
    }
}
