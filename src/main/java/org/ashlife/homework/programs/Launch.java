package org.ashlife.homework.programs;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Refusal;

/**
 * How a program is started.
 *
 * @param files what must lie in its working folder, by path
 * @param folders those of its project, which it may expect to write in
 * @param environment what it is given, unless the user has set it
 * @param hasStatus whether its exit status means anything, which that of a {@code void main} in C does not
 */
record Launch(
        List<String> command,
        Map<String, String> files,
        Set<String> folders,
        Map<String, String> environment,
        boolean hasStatus) {

    Launch(List<String> command) {
        this(command, Map.of(), Set.of(), Map.of(), true);
    }

    boolean isPython() {
        return FilenameUtils.getName(command.get(0)).matches("(?i)py(thon[\\d.]*)?(\\.exe)?|.*\\.py");
    }

    /** An argument that names a file or a folder in {@code home} is made absolute. */
    static Launch typed(List<String> words, Path home) {
        refuseMissingScript(words, home);
        List<String> command = IntStream.range(0, words.size())
                .mapToObj(i -> absolute(words.get(i), home, i == 0))
                .toList();
        // Java looks for classes in the working folder, which is not the user's here.
        return new Launch(
                command,
                Map.of(),
                Set.of(),
                Map.of("CLASSPATH", home.toAbsolutePath().toString()),
                true);
    }

    /** The interpreter's own complaint would pass for a failure on the first input. */
    private static void refuseMissingScript(List<String> words, Path home) {
        words.stream()
                .skip(1)
                .filter(word -> !word.startsWith("-"))
                .findFirst()
                .filter(word -> word.matches("(?i)[^\\s]+\\.(py|java|jar|js)")
                        && !new File(absolute(word, home, false)).isAbsolute())
                .ifPresent(word -> {
                    throw Refusal.of("try.noScript", word, home.toAbsolutePath());
                });
    }

    private static String absolute(String word, Path home, boolean isProgram) {
        File file = new File(word).isAbsolute()
                ? new File(word)
                : new File(home.toAbsolutePath().toFile(), word);
        if (isProgram && OperatingSystem.current() == OperatingSystem.WINDOWS && new File(file + ".exe").isFile()) {
            return file + ".exe";
        }
        return !word.isEmpty() && (isProgram ? file.isFile() : file.exists()) ? file.toString() : word;
    }
}
