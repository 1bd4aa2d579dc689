package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.reports.Handout;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes what students are given. */
final class HandoutCommand extends Subcommand {

    @Mixin
    private ExerciseOptions options = new ExerciseOptions();

    @Option(names = "-o", required = true, paramLabel = "FOLDER", descriptionKey = "option.handout.out")
    private Path folder = Path.of("");

    @Override
    int run(Terminal terminal) throws IOException {
        Exercise exercise = options.read();
        if (options.file().isPresent()) {
            protect(options.file().get(), folder.resolve("exercise.json"));
        }
        Handout.write(exercise, folder);
        if (!exercise.states(Exercise.Field.SEED)) {
            terminal.warn(Messages.get("handout.noSeed"));
        }
        terminal.println(Messages.get("handout.written", folder));
        return Cli.DONE;
    }
}
