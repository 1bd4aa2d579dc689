package org.ashlife.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.homework.ExerciseFile;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** An exercise, by a task's name or by its file, and the options that override what it states. */
final class ExerciseOptions {

    @Parameters(index = "0", paramLabel = "TASK", completionCandidates = TaskName.class, descriptionKey = "option.task")
    private String name = "";

    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "option.exercise.rule")
    private @Nullable String rule;

    @Option(names = "--edges", paramLabel = "EDGES", descriptionKey = "option.exercise.edges")
    private @Nullable String edges;

    @Option(names = "--cells", paramLabel = "DL", descriptionKey = "option.cells")
    private @Nullable String cells;

    @Option(names = "--cloud", paramLabel = "*|#", descriptionKey = "option.cloud")
    private @Nullable String cloud;

    @Option(names = "--seconds", paramLabel = "S", descriptionKey = "option.try.seconds")
    private @Nullable String seconds;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.seed")
    private @Nullable String seed;

    Optional<Path> file() {
        return Tasks.named(name).isPresent() ? Optional.empty() : Optional.of(Path.of(name));
    }

    Exercise read() {
        if (file().filter(file -> !Files.exists(file) && !name.contains(".")).isPresent()) {
            throw Refusal.of("exercise.neither", name);
        }
        Exercise exercise = file().map(ExerciseFile::read)
                .orElseGet(() -> Exercise.of(Tasks.named(name).orElseThrow()));
        // A rule with a suffix brings its own edges.
        exercise = rule == null
                ? exercise
                : exercise.with(Field.RULE, rule)
                        .with(
                                Field.EDGES,
                                rule.contains(":")
                                        ? ""
                                        : exercise.statedEdges()
                                                .map(Cause::codeOf)
                                                .orElse(""));
        exercise = edges == null ? exercise : exercise.with(Field.EDGES, edges);
        return with(
                with(with(with(exercise, Field.CELLS, cells), Field.CLOUD, cloud), Field.SECONDS, seconds),
                Field.SEED,
                seed);
    }

    /** One line of options may serve several tasks, so those of another task are passed over. */
    static Exercise with(Exercise exercise, Field field, @Nullable String option) {
        return option == null || !field.appliesTo(exercise.task()) ? exercise : exercise.with(field, option);
    }
}
