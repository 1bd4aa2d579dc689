package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.programs.Trial;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes inputs and right answers for a teacher's own judge. */
final class CasesCommand extends Subcommand {
    private static final int MOST = 999;

    @Parameters(
            paramLabel = "TASK",
            converter = ExerciseName.class,
            completionCandidates = ExerciseName.class,
            descriptionKey = "option.task")
    private Exercise<?> exercise = Exercises.HISTORY;

    @Option(names = "-o", required = true, paramLabel = "FOLDER", descriptionKey = "option.cases.out")
    private Path folder = Path.of("");

    @Option(names = "--count", paramLabel = "N", descriptionKey = "option.cases.count")
    private int count = 20;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.seed")
    private long seed = Trial.USUAL_SEED;

    @Option(names = "--force", descriptionKey = "option.cases.force")
    private boolean force;

    @Mixin
    private Options.Cloud cloud = new Options.Cloud();

    @Override
    int run(Terminal terminal) throws IOException {
        if (count < 1 || count > MOST) {
            throw Refusal.of("limit.cases", MOST);
        }
        List<Problem> cases = exercise.inputs(seed).cases(count);
        Map<Path, String> files = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            files.put(file(i + 1, ".in"), cases.get(i).input(cloud.symbol()));
            files.put(file(i + 1, ".out"), cases.get(i).rightAnswer());
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            if (!force
                    && Files.isRegularFile(file.getKey())
                    && !Arrays.equals(
                            Files.readAllBytes(file.getKey()), file.getValue().getBytes(UTF_8))) {
                throw Refusal.of("cases.differs").in(file.getKey());
            }
        }
        files.forEach((file, text) -> SafeFile.writeWithFolders(file, Content.text(out -> out.write(text))));
        if (Files.exists(file(count + 1, ".in"))) {
            terminal.warn(Messages.get("cases.stale", file(count + 1, ".in")));
        }
        terminal.println(Messages.get("cases.written", count, folder));
        return Cli.DONE;
    }

    private Path file(int number, String extension) {
        return folder.resolve((number < 10 ? "0" : "") + number + extension);
    }
}
