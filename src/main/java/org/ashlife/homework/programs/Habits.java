package org.ashlife.homework.programs;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Problem;

/**
 * How a program wants its input.
 *
 * @param spelling the exercise, in the program's symbols
 * @param names those of the file that it reads, if it reads one and the exercise leaves the path open
 */
record Habits(Exercise spelling, InputLayout layout, List<String> names) {

    static final List<String> NAMES = List.of("input.mps", "entrada.mps", "input.txt", "entrada.txt");
    private static final List<String> FOLDERS = List.of("", "datasets/", "dataset/", "src/");

    static Habits asked(Exercise exercise) {
        return new Habits(exercise, InputLayout.SPACED_WITH_SIZE, NAMES.subList(0, 1));
    }

    Habits with(Exercise symbols) {
        return new Habits(symbols, layout, names);
    }

    Habits with(InputLayout other, List<String> otherNames) {
        return new Habits(spelling, other, otherNames);
    }

    String input(Problem problem) {
        return problem.task().usesFiles()
                ? layout.text(problem.grid(), spelling)
                : problem.spelledAs(spelling).input();
    }

    /**
     * Where the input is laid: at the stated path, or wherever programs look for it, in the working folder and in its parent.
     * Away from Windows, a path with its backslashes is one more name.
     */
    List<String> paths() {
        Stream<String> paths = spelling.states(Exercise.Field.INPUT_FILE)
                ? Stream.of(spelling.inputFile())
                : Stream.of("", "../")
                        .flatMap(base -> FOLDERS.stream()
                                .flatMap(folder -> names.stream().map(name -> base + folder + name)));
        return paths.flatMap(path -> Stream.of(path, path.replace('/', '\\')))
                .distinct()
                .toList();
    }
}
