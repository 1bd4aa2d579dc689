package org.ashlife.homework.programs;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.classes.Handed;
import org.ashlife.homework.classes.Output;
import org.ashlife.homework.classes.Search;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.programs.Attempt.Verdict;
import org.ashlife.world.reading.Symbols;

/** The program under test, with what has been learnt of its habits and its mistakes. */
final class Candidate<A extends Answer> {
    /** So much is kept of an output that is not read. */
    private static final int GLIMPSE = 2000;

    private final Exercise<A> exercise;
    private final Examiner<A> examiner;
    private final Runner runner;
    private final Trial trial;
    private Optional<Symbols> cells;
    private InputLayout layout = InputLayout.SPACED_WITH_SIZE;

    Candidate(Runner runner, Trial trial, Exercise<A> exercise) {
        this.exercise = exercise;
        this.runner = runner;
        this.trial = trial;
        examiner = exercise.examiner();
        cells = trial.cells();
    }

    /** Keeps the first layout from which a history starts rightly, and says whether there is one. */
    boolean findLayout(Problem probe) throws IOException {
        for (InputLayout tried : InputLayout.values()) {
            Output<A> output = outputOf(
                    runner.run(probe.generations() + "\n", Optional.of(tried.text(probe.grid())), trial.limit()),
                    probe);
            if (output.answer().filter(answer -> answer.isFor(probe)).isPresent()) {
                layout = tried;
                learnSymbols(output);
                return true;
            }
        }
        return false;
    }

    InputLayout layout() {
        return layout;
    }

    Attempt attempt(Problem problem, Duration limit) {
        boolean inFile = exercise.probe().isPresent();
        String input = inFile ? layout.text(problem.grid()) : problem.input(trial.cloud());
        Runner.Run run = Uncheck.get(() -> inFile
                ? runner.run(problem.generations() + "\n", Optional.of(input), limit)
                : runner.run(input, Optional.empty(), limit));
        if (run.ending() != Runner.Ending.EXITED || run.status() != 0) {
            String trouble = switch (run.ending()) {
                case EXITED ->
                    Messages.get(
                            run.status() == 139 || run.status() == 0xC0000005 ? "try.badMemory" : "try.status",
                            Integer.toString(run.status()));
                case TIMED_OUT -> Messages.get("try.timedOut", limit.toMillis() / 1000.0);
                case ENDLESS -> Messages.get("try.endless", (2 * Handed.LIMIT) >> 20);
            };
            Verdict verdict = run.ending() == Runner.Ending.EXITED ? Verdict.CRASHED : Verdict.TIMEOUT;
            return new Attempt(problem, input, verdict, glimpse(run.printed()), Optional.empty(), trouble, run);
        }
        Output<A> output = outputOf(run, problem);
        if (output.answer().filter(answer -> !answer.isExact()).isPresent()) {
            learnSymbols(output);
        }
        boolean right = output.answer()
                .filter(answer -> examiner.examine(problem, answer))
                .isPresent();
        String trouble = output.answer().isPresent()
                ? ""
                : output.refusal()
                        .map(refusal ->
                                refusal.getMessage() + (inFile ? "" : " " + Messages.get("exercise.onlyAnswer")))
                        .orElse(Messages.get("try.silent"));
        String got = output.text().isEmpty() ? glimpse(output.file()) : output.text();
        Optional<Attempt.Examined> examined =
                output.answer().map(answer -> new Attempt.Examined(answer, () -> examiner.review(problem, answer)));
        return new Attempt(problem, input, right ? Verdict.OK : Verdict.WRONG, got, examined, trouble, run);
    }

    /** An empty or a full board shows one symbol only, so the pair is learnt from one that shows both. */
    private void learnSymbols(Output<A> output) {
        cells = cells.or(() -> exercise.unusualSymbols(output.text()));
    }

    private Output<A> outputOf(Runner.Run run, Problem problem) {
        return new Search<>(run.written(), exercise, problem, cells)
                .output()
                .filter(file -> file.file().size() > 0)
                .orElseGet(() -> Output.read(run.printed(), exercise, cells));
    }

    private static String glimpse(Handed file) {
        try (InputStream bytes = file.bytes().get()) {
            return Source.read(
                    file.path(),
                    bytes,
                    notice -> {},
                    source -> source.head()
                            .substring(0, Math.min(GLIMPSE, source.head().length())));
        } catch (IOException | Refusal gone) {
            return "";
        }
    }
}
