package org.ashlife.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.cli.option.CellsOption;
import org.ashlife.cli.option.CloudOption;
import org.ashlife.cli.option.CountFromOption;
import org.ashlife.exercise.Task;
import org.ashlife.exercise.page.PlainReport;
import org.ashlife.exercise.trial.Attempt;
import org.ashlife.exercise.trial.Report;
import org.ashlife.exercise.trial.Trial;
import org.ashlife.mistake.Cause;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the user's program on many inputs, and shows the smallest that it fails. */
@Command(name = "try")
final class TryCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "TASK", descriptionKey = "option.task")
    private Task task = Task.HISTORY;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "COMMAND", descriptionKey = "option.try.command")
    private List<String> command = new ArrayList<>();

    @Option(names = "--seconds", paramLabel = "S", descriptionKey = "option.try.seconds")
    private @Nullable String seconds;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.seed")
    private long seed = Trial.USUAL_SEED;

    @Option(names = "--json", descriptionKey = "option.identify.json")
    private boolean json;

    @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.out")
    private @Nullable Path out;

    @Mixin
    private CloudOption cloud = new CloudOption();

    @Mixin
    private CountFromOption countFrom = new CountFromOption();

    @Mixin
    private CellsOption cells = new CellsOption();

    @Override
    int run(Terminal terminal) throws IOException {
        for (String word : command) {
            if (new File(word).isFile()) {
                protect(Path.of(word), out);
            }
        }

        var trial = new Trial(
                task,
                command,
                Path.of(""),
                seconds == null ? Trial.USUAL_LIMIT : Trial.limitOf(seconds),
                seed,
                cloud.symbol(),
                cells.symbols());
        int first = countFrom.value();
        Report report;
        try (var progress = new Progress(terminal, 100)) {
            report = trial.run(share -> progress.reach((long) (100 * share)));
        }
        report.remarks().forEach(terminal::warn);
        terminal.write(out, json ? Terminal.line(json(report)) : PlainReport.of(report, first));
        return report.failure().isEmpty() ? Cli.DONE : Cli.WRONG;
    }

    private static String json(Report report) throws IOException {
        Optional<Attempt> failure = report.failure();
        var text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            out.writeStartObject();
            out.writeStringField("verdict", Cause.codeOf(report.verdict()));
            out.writeNumberField("cases", report.cases());
            out.writeStringField("causes", report.finding().codes());
            out.writeStringField("input", failure.map(Attempt::input).orElse(null));
            out.writeStringField("expected", failure.map(Attempt::expected).orElse(null));
            out.writeStringField("got", failure.map(Attempt::got).orElse(null));
            out.writeObjectField(
                    "generations",
                    failure.map(attempt -> attempt.problem().generations())
                            .filter(count -> count > 0)
                            .orElse(null));
            out.writeStringField("layout", report.layout().map(Cause::codeOf).orElse(null));
            out.writeStringField("errors", failure.map(Attempt::errors).orElse(null));
            out.writeStringField("remarks", String.join("\n", report.remarks()));
            out.writeEndObject();
        }
        return text.toString();
    }
}
