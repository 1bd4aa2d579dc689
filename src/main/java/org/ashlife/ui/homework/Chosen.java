package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.base.Messages;
import org.ashlife.homework.ExerciseFile;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Task;

/** An exercise as the user picked it: a task as it is built in, or a file. */
record Chosen(Exercise exercise, Optional<Path> file) {

    static Chosen of(Task<?> task) {
        return new Chosen(Exercise.of(task), Optional.empty());
    }

    /** Like all here that reads a file, it is not for the FX thread. */
    static Chosen read(Path file) {
        return new Chosen(ExerciseFile.read(file), Optional.of(file));
    }

    /** The reverse of {@link #stored}. */
    static Chosen recalled(String stored) {
        return Tasks.named(stored).map(Chosen::of).orElseGet(() -> read(Path.of(stored)));
    }

    /** As its file has it now. */
    Exercise fresh() {
        return file.map(ExerciseFile::read).orElse(exercise);
    }

    String stored() {
        return file.map(Path::toString).orElse(task().name());
    }

    Task<?> task() {
        return exercise.task();
    }

    String name() {
        return file.map(path -> String.valueOf(path.getFileName()))
                .orElseGet(() -> Messages.get("task." + task().name()));
    }
}
