package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Json;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.programs.Attempt;
import org.ashlife.homework.programs.Report;
import org.ashlife.homework.programs.Trial;
import org.ashlife.homework.reports.PlainReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs the user's program on many inputs, and shows the smallest that it fails. */
final class TryCommand extends Subcommand.Printing {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private ExerciseOptions options = new ExerciseOptions();

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "COMMAND", descriptionKey = "option.try.command")
    private List<String> command = new ArrayList<>();

    @Option(names = "--json", descriptionKey = "option.identify.json")
    private boolean json;

    @Mixin
    private Options.CountFrom countFrom = new Options.CountFrom();

    @Override
    int run(Terminal terminal) throws IOException {
        for (String word : Stream.concat(command.stream(), options.file().map(Path::toString).stream())
                .toList()) {
            if (new File(word).isFile()) {
                protect(Path.of(word), out);
            }
        }
        Exercise exercise = options.read();
        int first = countFrom.value();
        Report report;
        try (var progress = new Progress(terminal)) {
            report = isSource()
                    ? Trial.ofSource(exercise, Path.of(command.get(0)), progress::reachShare)
                    : Trial.ofCommand(exercise, command, Path.of(""), progress::reachShare);
        }
        report.remarks().forEach(remark -> terminal.warn(remark.toString()));
        terminal.write(out, json ? Json.line(fields(report)) : PlainReport.of(report, first));
        return report.verdict() == Mark.Result.OK ? Cli.DONE : Cli.WRONG;
    }

    /** After {@code --}, a script that can be started is, since its first line may name an interpreter of its own. */
    private boolean isSource() {
        boolean isCommand = requireNonNull(spec)
                        .commandLine()
                        .getParseResult()
                        .originalArgs()
                        .contains("--")
                && OperatingSystem.current() != OperatingSystem.WINDOWS
                && new File(command.get(0)).isFile()
                && new File(command.get(0)).canExecute();
        return command.size() == 1 && !isCommand && Trial.isSource(command.get(0), Path.of(""));
    }

    private static Map<String, Object> fields(Report report) {
        Optional<Attempt> failure = report.failure();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", report.verdict().code());
        fields.put("cases", report.cases());
        fields.put("causes", report.finding().codes());
        fields.put("input", failure.map(Attempt::input));
        fields.put("expected", failure.map(Attempt::expected));
        fields.put("got", failure.map(Attempt::got));
        fields.put(
                "generations",
                failure.map(attempt -> attempt.problem().generations()).filter(count -> count > 0));
        fields.put("layout", report.layout().map(Cause::codeOf));
        fields.put("errors", report.buildErrors().or(() -> failure.map(Attempt::errors)));
        fields.put("remarks", Words.joined("\n", report.remarks()).toString());
        return fields;
    }
}
