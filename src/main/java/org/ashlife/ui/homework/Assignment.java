package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.classes.Clues;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.services.Settings;

/** What the class was asked to do. With no input, each history is judged against its student's own. */
record Assignment(Exercise<?> exercise, Optional<InputFile> input, OptionalLong generations) {
    static Assignment likely(Clues clues, Exercise<?> exercise) {
        return new Assignment(exercise, clues.likelyInput(exercise), OptionalLong.empty());
    }

    /** What the teacher last chose for this place, or else a guess. */
    static Assignment recalled(Settings settings, Path place, Clues clues) {
        try {
            Settings.Marking last = settings.marking(place).orElseThrow();
            Exercise<?> exercise = Exercises.named(last.exercise()).orElseThrow();
            Optional<Path> file = Optional.ofNullable(last.inputFile()).map(Path::of);
            Optional<InputFile> input = clues.inputs(exercise).stream()
                    .filter(offered -> offered.name().equals(last.inputName())
                            && offered.file().equals(file))
                    .findFirst()
                    .or(() -> file.map(InputFile::of));
            return new Assignment(
                    exercise,
                    input,
                    last.generations() == null ? OptionalLong.empty() : OptionalLong.of(last.generations()));
        } catch (NoSuchElementException | IllegalArgumentException noneOrDamaged) {
            return likely(clues, clues.exercise());
        }
    }

    void remember(Settings settings, Path place) {
        settings.remember(
                place,
                new Settings.Marking(
                        exercise.name(),
                        generations.isPresent() ? generations.getAsLong() : null,
                        input.map(InputFile::name).orElse(null),
                        input.flatMap(InputFile::file).map(Path::toString).orElse(null)));
    }

    boolean lacksInput() {
        return input.isEmpty() && exercise.withoutInput(0).isEmpty();
    }

    Problem problem(Consumer<String> warnings) {
        return input.map(file -> file.read(exercise, generations, warnings))
                .or(() -> exercise.withoutInput(generations.orElse(0)))
                .orElseThrow(() -> Refusal.of("class.needsInput"));
    }

    /** Changes whenever the input does, or the language that the marks are worded in. It looks at the disk. */
    List<Object> version() {
        return List.of(this, input.flatMap(InputFile::file).map(BackingFile::look), Messages.language());
    }
}
