package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.reports.Cases;
import org.ashlife.homework.reports.JudgeLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes inputs and right answers for a teacher's own judge. */
final class CasesCommand extends Subcommand {

    @Mixin
    private ExerciseOptions options = new ExerciseOptions();

    @Option(names = "-o", required = true, paramLabel = "FOLDER", descriptionKey = "option.cases.out")
    private Path folder = Path.of("");

    @Option(names = "--count", paramLabel = "N", descriptionKey = "option.cases.count")
    private @Nullable String count;

    @Option(names = "--layout", paramLabel = "vpl|mooshak|boca", descriptionKey = "option.cases.layout")
    private JudgeLayout layout = JudgeLayout.PLAIN;

    @Option(names = "--force", descriptionKey = "option.cases.force")
    private boolean force;

    @Override
    int run(Terminal terminal) throws IOException {
        Cases cases = Cases.of(ExerciseOptions.with(options.read(), Exercise.Field.TESTS, count), layout, folder);
        cases.differing().filter(any -> !force).ifPresent(file -> {
            throw Refusal.of("cases.differs").in(file);
        });
        cases.write(folder).ifPresent(stale -> terminal.warn(Messages.get("cases.stale", stale)));
        terminal.println(Messages.get("cases.written", cases.count(), folder));
        return Cli.DONE;
    }
}
