package org.ashlife.homework.programs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.exercise.Task;

/** Looks for an input that a program fails, then for the mistake, then for a smaller input. */
final class Hunt {
    private static final Duration SEARCHING = Duration.ofSeconds(5);
    private static final Duration TELLING_APART = Duration.ofSeconds(3);
    private static final Duration SHRINKING = Duration.ofSeconds(5);
    private static final Duration LEAST_PATIENCE = Duration.ofMillis(300);
    private static final int MOST_OTHERS = 300;

    private final Exercise exercise;
    private final Duration limit;
    private final Room room;
    private final Launch launch;
    private final Candidate<?> candidate;
    private final DoubleConsumer progress;
    private final Inputs inputs;
    private final List<Words> remarks;
    private int cases;
    private boolean failsOnSquares;
    private boolean failsOnTelling;

    Hunt(Exercise exercise, Room room, Launch launch, List<Words> remarks, DoubleConsumer progress) {
        this.exercise = exercise.completed();
        this.room = room;
        this.launch = launch;
        this.remarks = new ArrayList<>(remarks);
        this.progress = progress;
        limit = exercise.limit();
        candidate = Candidate.of(room, launch, this.exercise);
        inputs = this.exercise.inputs();
    }

    Report run() {
        boolean reads = candidate.learnHabits();
        List<Problem> telling = inputs.telling();
        List<Problem> extremes = inputs.extremes();
        List<Problem> largest = inputs.largest();
        BooleanSupplier searching = phase(SEARCHING, 0, 0.6);
        Optional<Attempt> failure = firstFailure(telling.stream())
                .or(() -> firstFailure(extremes.stream()))
                .or(() -> firstFailure(inputs.others().limit(MOST_OTHERS).takeWhile(next -> searching.getAsBoolean())))
                .or(() -> firstFailure(largest.stream()));
        failsOnTelling = cases <= telling.size();
        Optional<InputLayout> layout =
                Optional.of(candidate.layout()).filter(any -> exercise.task().usesFiles());
        Optional<Task<?>> meant = failure.isPresent() && !reads ? otherTask() : Optional.empty();
        if (meant.isPresent()) {
            Finding finding = Finding.of(List.of(Cause.of("other-task")
                    .with(Words.of("try.otherTask", meant.get().name()))));
            return new Report(cases, failure, Optional.empty(), finding, layout, remarks, Optional.empty());
        }
        failure.filter(first -> first.answer().isPresent()).ifPresent(first -> tellApart(first, telling));
        Optional<Attempt> smallest = failure.map(this::shrunk);
        remarks.addAll(candidate.remarks());
        if (failure.isEmpty() && !largest.stream().allMatch(candidate::canAnswer)) {
            remarks.add(Words.of("try.mapsTooLong"));
        }
        Optional<Review> review = smallest.flatMap(Attempt::review);
        Finding found = failure.isPresent() ? candidate.finding(review) : Finding.NONE;
        // What many inputs suggest beats what the cells of a few do.
        Finding finding = smallest.filter(any -> found.codes().isEmpty())
                .flatMap(this::hint)
                .map(Finding::hint)
                .orElse(found);
        return new Report(
                cases, smallest, review.map(shown -> shown.with(finding)), finding, layout, remarks, Optional.empty());
    }

    private Optional<Task<?>> otherTask() {
        return Tasks.ALL.stream()
                .filter(task -> !task.equals(exercise.task()))
                .filter(task -> Candidate.of(room, launch, Exercise.of(task).with(Exercise.Field.SECONDS, "1"))
                        .learnHabits())
                .findFirst();
    }

    private Optional<Attempt> firstFailure(Stream<Problem> problems) {
        return problems.filter(candidate::canAnswer)
                .map(problem -> {
                    cases++;
                    return attempt(problem, limit);
                })
                .filter(attempt -> !attempt.passed())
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
        boolean timedOut = first.verdict() == Mark.Result.TIMEOUT;
        List<Attempt> failures = new ArrayList<>(List.of(first));
        Shrinker.shrink(
                first.problem(),
                smaller -> {
                    Attempt attempt = attempt(
                            smaller, timedOut ? Collections.min(List.of(LEAST_PATIENCE, limit)) : patience(first));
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
                : Optional.of(attempt(smallest.problem(), limit))
                        .filter(first::failsLike)
                        .orElse(first);
    }

    /** Another input may send the program into an endless loop, which is not worth the whole limit. */
    private Duration patience(Attempt first) {
        return Collections.min(List.of(limit, LEAST_PATIENCE.plus(first.time().multipliedBy(3))));
    }

    private Attempt attempt(Problem problem, Duration time) {
        Attempt attempt = candidate.attempt(problem, time);
        failsOnSquares |=
                !attempt.passed() && problem.grid().height() == problem.grid().width();
        return attempt;
    }

    /** No smaller input would show mere slowness. */
    private static boolean mayBeSlow(Attempt failure) {
        return failure.verdict() == Mark.Result.TIMEOUT && failure.problem().isMuchWork();
    }

    /** Every telling input that is square comes before the first that is not. */
    private Optional<Words> hint(Attempt failure) {
        if (mayBeSlow(failure)) {
            return Optional.of(Words.of("try.slow"));
        }
        return !failsOnSquares && failsOnTelling ? Optional.of(Words.of("try.squaresPass")) : Optional.empty();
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
