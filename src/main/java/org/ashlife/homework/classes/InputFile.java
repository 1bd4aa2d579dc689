package org.ashlife.homework.classes;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;

/**
 * A file that may be an exercise's input.
 *
 * @param file where it is on the disk, so that it is read afresh each time
 * @param text what it holds, if it is in a zip or in the exercise
 */
public record InputFile(String name, Optional<Path> file, String text) {

    public static InputFile of(Path file) {
        return new InputFile(String.valueOf(file.getFileName()), Optional.of(file), "");
    }

    public Problem read(Exercise exercise, Consumer<String> warnings) {
        Function<Source, Problem> parser = source -> exercise.task().input(source, exercise);
        return file.map(path -> Source.read(path, warnings, parser))
                .orElseGet(() -> Source.read(name, text, warnings, parser));
    }

    /** A judge's input is a board too, but its count of generations tells it from a history's. */
    boolean fits(Task<?> task) {
        try {
            return read(Exercise.of(task), warning -> {}).generations() == 0
                    || task.generations() == Task.Generations.IN_INPUT;
        } catch (Refusal other) {
            return false;
        }
    }
}
