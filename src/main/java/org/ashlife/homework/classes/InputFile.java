package org.ashlife.homework.classes;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;

/**
 * A file that may be an exercise's input.
 *
 * @param file where it is on the disk, so that it is read afresh each time
 * @param text what it holds, if it is in a zip
 */
public record InputFile(String name, Optional<Path> file, String text) {
    public static InputFile of(Path file) {
        return new InputFile(String.valueOf(file.getFileName()), Optional.of(file), "");
    }

    public Problem read(Exercise<?> exercise, OptionalLong generations, Consumer<String> warnings) {
        Function<Source, Problem> parser = source -> exercise.input(source, generations, Optional.empty());
        return file.map(path -> Source.read(path, warnings, parser))
                .orElseGet(() -> Source.read(name, text, warnings, parser));
    }

    /** A judge's input is a board too, but its count of generations tells it from a history's. */
    boolean fits(Exercise<?> exercise) {
        try {
            return read(exercise, OptionalLong.empty(), warning -> {}).generations() == 0
                    || exercise.generations() == Exercise.Generations.IN_INPUT;
        } catch (Refusal other) {
            return false;
        }
    }
}
