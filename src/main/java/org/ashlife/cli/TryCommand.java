package org.ashlife.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ashlife.base.Json;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.programs.Attempt;
import org.ashlife.homework.programs.Report;
import org.ashlife.homework.programs.Trial;
import org.ashlife.homework.reports.PlainReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the user's program on many inputs, and shows the smallest that it fails. */
final class TryCommand extends Subcommand.Printing {
    @Parameters(
            index = "0",
            paramLabel = "TASK",
            converter = ExerciseName.class,
            completionCandidates = ExerciseName.class,
            descriptionKey = "option.task")
    private Exercise<?> exercise = Exercises.HISTORY;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "COMMAND", descriptionKey = "option.try.command")
    private List<String> command = new ArrayList<>();

    @Option(names = "--seconds", paramLabel = "S", descriptionKey = "option.try.seconds")
    private @Nullable String seconds;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.seed")
    private long seed = Trial.USUAL_SEED;

    @Option(names = "--json", descriptionKey = "option.identify.json")
    private boolean json;

    @Mixin
    private Options.Cloud cloud = new Options.Cloud();

    @Mixin
    private Options.CountFrom countFrom = new Options.CountFrom();

    @Mixin
    private Options.Cells cells = new Options.Cells();

    @Override
    int run(Terminal terminal) throws IOException {
        for (String word : command) {
            if (new File(word).isFile()) {
                protect(Path.of(word), out);
            }
        }

        Duration limit = seconds == null ? Trial.USUAL_LIMIT : Trial.limitOf(seconds);
        var trial = new Trial(exercise, command, Path.of(""), limit, seed, cloud.symbol(), cells.symbols());
        int first = countFrom.value();
        Report report;
        try (var progress = new Progress(terminal)) {
            report = trial.run(progress::reachShare);
        }
        report.remarks().forEach(terminal::warn);
        terminal.write(out, json ? Json.line(fields(report)) : PlainReport.of(report, first));
        return report.failure().isEmpty() ? Cli.DONE : Cli.WRONG;
    }

    private static Map<String, Object> fields(Report report) {
        Optional<Attempt> failure = report.failure();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", Cause.codeOf(report.verdict()));
        fields.put("cases", report.cases());
        fields.put("causes", report.finding().codes());
        fields.put("input", failure.map(Attempt::input));
        fields.put("expected", failure.map(Attempt::expected));
        fields.put("got", failure.map(Attempt::got));
        fields.put(
                "generations",
                failure.map(attempt -> attempt.problem().generations()).filter(count -> count > 0));
        fields.put("layout", report.layout().map(Cause::codeOf));
        fields.put("errors", failure.map(Attempt::errors));
        fields.put("remarks", String.join("\n", report.remarks()));
        return fields;
    }
}
