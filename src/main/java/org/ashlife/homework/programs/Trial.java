package org.ashlife.homework.programs;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.exercise.Exercise;

/** A test of the user's own program, which runs with the user's rights. Each tells of its progress from 0 to 1. */
public final class Trial {

    private Trial() {}

    /** The command's file names are looked for in {@code home}. */
    public static Report ofCommand(Exercise exercise, List<String> command, Path home, DoubleConsumer progress) {
        Launch launch = Launch.typed(command, home);
        try (var room = new Room(Sandbox.NONE)) {
            return new Hunt(exercise, room, launch, List.of(), progress).run();
        }
    }

    /** Builds a source file, a folder or a zip first. */
    public static Report ofSource(Exercise exercise, Path source, DoubleConsumer progress) {
        Project project = Project.at(source);
        try (var room = new Room(Sandbox.NONE)) {
            Builder.Built built = Builder.build(project, room, exercise.completed());
            return built.launch()
                    .map(launch -> new Hunt(exercise, room, launch, built.remarks(), progress).run())
                    .orElseGet(() -> Report.unbuilt(built.errors(), List.of()));
        }
    }

    /** Whether a lone word is something to build, and no program to start. */
    public static boolean isSource(String word, Path home) {
        File file = new File(word).isAbsolute()
                ? new File(word)
                : new File(home.toAbsolutePath().toFile(), word);
        return Language.of(word).isPresent() || FileRole.isZip(word) || file.isDirectory();
    }
}
