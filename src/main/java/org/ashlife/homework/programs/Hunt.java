package org.ashlife.homework.programs;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.programs.Attempt.Verdict;

/** Looks for an input that a program fails, then for the mistake, then for a smaller input. */
final class Hunt {
    private static final Duration SEARCHING = Duration.ofSeconds(5);
    private static final Duration TELLING_APART = Duration.ofSeconds(3);
    private static final Duration SHRINKING = Duration.ofSeconds(5);
    private static final Duration LEAST_PATIENCE = Duration.ofMillis(300);
    private static final int MOST_OTHERS = 300;

    /** A time-out on more cells than this may be mere slowness, which no smaller input shows. */
    private static final long MUCH_WORK = 20_000;

    private final Trial trial;
    private final Candidate<?> candidate;
    private final DoubleConsumer progress;
    private final Inputs inputs;
    private final Set<String> remarks = new LinkedHashSet<>();
    private int cases;
    private Predicate<Problem> inReach = problem -> true;

    private boolean failsOnSquares;
    private boolean failsOnTelling;

    Hunt(Trial trial, Candidate<?> candidate, DoubleConsumer progress) {
        this.trial = trial;
        this.candidate = candidate;
        this.progress = progress;
        inputs = trial.exercise().inputs(trial.seed());
    }

    Report run() throws IOException {
        Optional<Problem> probe = trial.exercise().probe();
        if (probe.isPresent()) {
            remarks.add(Messages.get(
                    candidate.findLayout(probe.get()) ? "try.layout" : "try.noLayout",
                    Messages.name("try.layout", candidate.layout())));
        }
        List<Problem> telling = inputs.telling();
        List<Problem> extremes = inputs.extremes();
        List<Problem> largest = inputs.largest();
        BooleanSupplier searching = phase(SEARCHING, 0, 0.6);
        Optional<Attempt> failure = firstFailure(telling.stream())
                .or(() -> firstFailure(extremes.stream()))
                .or(() -> firstFailure(inputs.others().limit(MOST_OTHERS).takeWhile(next -> searching.getAsBoolean())))
                .or(() -> firstFailure(largest.stream()));
        failsOnTelling = cases <= telling.size();
        failure.filter(first -> first.answer().isPresent()).ifPresent(first -> tellApart(first, telling));
        Optional<Attempt> smallest = failure.map(this::shrunk);
        if (failure.isEmpty() && !largest.stream().allMatch(inReach)) {
            remarks.add(Messages.get("try.mapsTooLong"));
        }
        Optional<String> hint = smallest.flatMap(this::hint);
        Optional<Review> review = smallest.flatMap(Attempt::review);
        // What many inputs suggest beats what the cells of a few do.
        if (hint.isPresent() && review.isPresent()) {
            review = Optional.of(Review.of(review.get().comparisons(), Finding.hint(Words.plain(hint.get()))));
            hint = Optional.empty();
        }
        return new Report(cases, smallest, review, probe.map(unused -> candidate.layout()), hint, List.copyOf(remarks));
    }

    private Optional<Attempt> firstFailure(Stream<Problem> problems) {
        return problems.filter(problem -> inReach.test(problem))
                .map(problem -> {
                    cases++;
                    return attempt(problem, trial.limit());
                })
                .filter(attempt -> attempt.verdict() != Verdict.OK)
                .findFirst();
    }

    /** Runs the telling inputs that are left, and then others for as long as several mistakes fit. */
    private void tellApart(Attempt first, List<Problem> telling) {
        BooleanSupplier hasTime = phase(TELLING_APART, 0.6, 0.7);
        telling.stream()
                .skip(cases)
                .takeWhile(next -> hasTime.getAsBoolean())
                .forEach(problem -> attempt(problem, patience(first)));
        inputs.others()
                .takeWhile(next -> hasTime.getAsBoolean()
                        && first.review().orElseThrow().finding().causes().size() > 1)
                .forEach(problem -> attempt(problem, patience(first)));
    }

    private Attempt shrunk(Attempt first) {
        if (mayBeSlow(first)) {
            return first;
        }
        boolean timedOut = first.verdict() == Verdict.TIMEOUT;
        List<Attempt> failures = new ArrayList<>(List.of(first));
        Shrinker.shrink(
                first.problem(),
                smaller -> {
                    Attempt attempt = attempt(
                            smaller,
                            timedOut ? Collections.min(List.of(LEAST_PATIENCE, trial.limit())) : patience(first));
                    boolean alike = attempt.failsLike(first);
                    if (alike) {
                        failures.add(attempt);
                    }
                    return alike;
                },
                phase(SHRINKING, 0.7, 1));
        Attempt smallest = failures.get(failures.size() - 1);
        // A smaller input was given less time, so it must prove its time-out again.
        return !timedOut || failures.size() == 1
                ? smallest
                : Optional.of(attempt(smallest.problem(), trial.limit()))
                        .filter(first::failsLike)
                        .orElse(first);
    }

    /** Another input may send the program into an endless loop, which is not worth the whole limit. */
    private Duration patience(Attempt first) {
        return Collections.min(
                List.of(trial.limit(), LEAST_PATIENCE.plus(first.run().time().multipliedBy(3))));
    }

    private Attempt attempt(Problem problem, Duration limit) {
        Cancellation.check();
        Attempt attempt = candidate.attempt(problem, limit);
        attempt.answer().ifPresent(answer -> {
            inReach = answer.reach().orElse(inReach);
            answer.remarks(problem).forEach(remark -> remarks.add(remark.toString()));
        });
        failsOnSquares |= attempt.verdict() != Verdict.OK
                && problem.grid().height() == problem.grid().width();
        return attempt;
    }

    private static boolean mayBeSlow(Attempt failure) {
        return failure.verdict() == Verdict.TIMEOUT
                && failure.problem().grid().area()
                                * Math.max(1, failure.problem().generations())
                        > MUCH_WORK;
    }

    /** Every telling input that is square comes before the first that is not. */
    private Optional<String> hint(Attempt failure) {
        if (mayBeSlow(failure)) {
            return Optional.of(Messages.get("try.slow"));
        }
        boolean unlisted = failure.review()
                .filter(review -> !review.finding().codes().isEmpty())
                .isEmpty();
        return unlisted && !failsOnSquares && failsOnTelling
                ? Optional.of(Messages.get("try.squaresPass"))
                : Optional.empty();
    }

    /** Says whether a phase that starts now has time left, and moves the progress through its share. */
    private BooleanSupplier phase(Duration length, double from, double to) {
        long start = System.nanoTime();
        return () -> {
            double spent = (double) (System.nanoTime() - start) / length.toNanos();
            progress.accept(from + (to - from) * Math.min(1, spent));
            return spent < 1;
        };
    }
}
