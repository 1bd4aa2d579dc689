package org.ashlife.homework.classes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Table;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Review;

/**
 * What became of one student's submission.
 *
 * @param file the one that was judged, or nothing
 * @param trouble why there is no review
 * @param remarks how it was read, where that may surprise
 * @param withoutInput whether a history was judged by its steps alone
 */
public record Mark(
        String student,
        Result result,
        String file,
        Optional<Review> review,
        Optional<Refusal> trouble,
        List<String> remarks,
        boolean withoutInput) {
    public enum Result {
        OK,
        WRONG,
        MISSING,
        UNREADABLE;

        /** The same in every language. */
        public String code() {
            return Cause.codeOf(this);
        }

        public String word() {
            return Messages.name("grade", this);
        }
    }

    static Mark without(String student, Result result, String file, Refusal trouble) {
        return new Mark(student, result, file, Optional.empty(), Optional.of(trouble), List.of(), false);
    }

    public static Table table(List<Mark> marks) {
        return new Table(
                List.of("student", "verdict", "causes", "file"),
                marks.stream()
                        .map(mark -> List.of(
                                mark.student, mark.result.code(), mark.finding().codes(), mark.file))
                        .toList());
    }

    /** How many have each result, as in "18 right · 9 wrong". */
    public static String totals(List<Mark> marks) {
        return Stream.of(Result.values())
                .flatMap(result -> Stream.of(marks.stream()
                                .filter(mark -> mark.result == result)
                                .count())
                        .filter(count -> count > 0)
                        .map(count -> Messages.get(Messages.key("grade.count", result), count)))
                .collect(Collectors.joining(" · "));
    }

    /** Says how many of those who are right may yet have started from another board. */
    public static Optional<String> caveat(List<Mark> marks) {
        long count = marks.stream()
                .filter(mark -> mark.withoutInput && mark.result == Result.OK)
                .count();
        return count == 0 ? Optional.empty() : Optional.of(Messages.get("grade.withoutInput", count));
    }

    public Finding finding() {
        return review.map(Review::finding).orElse(Finding.NONE);
    }

    /** A sentence or two on what is wrong, on what was checked, or on why nothing was. */
    public String summary() {
        return review.map(Review::summary).orElseGet(() -> trouble.orElseThrow().getMessage());
    }

    /** The mistake or the trouble, in a few words. */
    public String brief() {
        if (result == Result.OK && !remarks.isEmpty()) {
            return Messages.get("grade.seeRemark");
        }
        return result == Result.MISSING
                ? Messages.get("grade.noOutput")
                : trouble.map(refusal -> refusal.withoutFile().toString())
                        .orElseGet(() -> finding().brief());
    }
}
