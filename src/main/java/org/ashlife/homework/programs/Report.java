package org.ashlife.homework.programs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.programs.Attempt.Verdict;

/**
 * How a trial ended.
 *
 * @param cases how many inputs were tried up to the first failure
 * @param failure the smallest that was found
 * @param layout that in which a history's input was given
 * @param hint what the inputs that passed suggest
 */
public record Report(
        int cases,
        Optional<Attempt> failure,
        Optional<Review> review,
        Optional<InputLayout> layout,
        Optional<String> hint,
        List<String> remarks) {
    public Verdict verdict() {
        return failure.map(Attempt::verdict).orElse(Verdict.OK);
    }

    public Finding finding() {
        return review.map(Review::finding).orElse(Finding.NONE);
    }

    public String headline() {
        return Messages.get(Messages.key("try", verdict()), cases);
    }

    /** The failure's texts under their titles, less those that are empty. */
    public Map<String, String> listings() {
        Map<String, String> texts = new LinkedHashMap<>();
        failure.ifPresent(attempt -> {
            texts.put(
                    Messages.get(
                            layout.isPresent() ? "try.inputFor" : "try.input",
                            attempt.problem().generations()),
                    attempt.input());
            texts.put(Messages.get("try.expected"), attempt.expected());
            texts.put(Messages.get("try.got"), attempt.got());
            texts.put(Messages.get("try.errors"), attempt.errors());
        });
        texts.values().removeIf(String::isBlank);
        return texts;
    }
}
