package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.homework.exercise.Review;

/**
 * What became of one student's submission.
 *
 * @param share of the points, from 0 to 1; none if this computer could not judge the work
 * @param file the one that was judged, or nothing
 * @param trouble why there is no review
 * @param remarks how it was read, where that may surprise
 * @param withoutInput whether a history was judged by its steps alone
 */
public record Mark(
        Participant student,
        Result result,
        OptionalDouble share,
        String file,
        Optional<Review> review,
        Finding finding,
        Optional<Refusal> trouble,
        List<Words> remarks,
        boolean withoutInput,
        Optional<Testing> testing) {

    public enum Result {
        OK,
        WRONG,
        CRASHED,
        TIMEOUT,
        UNBUILT,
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

    /**
     * How a program did on the exercise's tests.
     *
     * @param listings the compiler's errors, or the smallest test that it failed
     * @param plainest the failure that is best to explain its mistake by
     */
    public record Testing(int passed, int total, List<Listing> listings, Optional<Review> plainest) {}

    /** Whatever goes wrong with one student is that student's result. */
    public static Mark guarded(Student student, Supplier<Mark> marking) {
        try {
            return marking.get();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            Cancellation.check();
            return without(
                    student.who(), Result.UNREADABLE, "", Refusal.from(failure).in(student.who()));
        }
    }

    public static Mark without(Participant student, Result result, String file, Refusal trouble) {
        return new Mark(
                student,
                result,
                OptionalDouble.of(0),
                file,
                Optional.empty(),
                Finding.NONE,
                Optional.of(trouble),
                List.of(),
                false,
                Optional.empty());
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

    /** What holds for several at once: who could not be judged and why, and who may yet have started from another board. */
    public static List<String> caveats(List<Mark> marks) {
        List<String> caveats = new ArrayList<>();
        marks.stream()
                .filter(mark -> mark.share.isEmpty())
                .collect(Collectors.groupingBy(Mark::summary, TreeMap::new, Collectors.counting()))
                .forEach((why, count) -> caveats.add(why + " " + Messages.get("run.unscored", count)));
        if (marks.size() > 4 && marks.stream().noneMatch(mark -> mark.result == Result.OK)) {
            caveats.add(Messages.get("grade.nobodyRight"));
        }
        long count = marks.stream()
                .filter(mark -> mark.withoutInput && mark.result == Result.OK)
                .count();
        if (count > 0) {
            caveats.add(Messages.get("grade.withoutInput", count));
        }
        return caveats;
    }

    /** A sentence or two on what is wrong, on what was checked, or on why nothing was. */
    public String summary() {
        Optional<String> tests =
                testing.filter(run -> run.total > 0).map(run -> Messages.get("run.passed", run.passed, run.total));
        return Stream.of(tests, trouble.map(Refusal::getMessage), review.map(Review::summary))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
    }

    /** The mistake or the trouble, in a few words. */
    public String brief() {
        if (result == Result.OK) {
            return remarks.isEmpty() ? "" : Messages.get("grade.seeRemark");
        }
        if (result == Result.MISSING || share.isEmpty()) {
            return Messages.get(share.isEmpty() ? "grade.notHere" : "grade.noOutput");
        }
        return trouble.filter(any -> finding.codes().isEmpty())
                .map(refusal -> refusal.withoutFile().toString())
                .orElseGet(finding::brief);
    }
}
