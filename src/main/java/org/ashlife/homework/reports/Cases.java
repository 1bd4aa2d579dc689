package org.ashlife.homework.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.homework.exercise.Exercise;

/** An exercise's tests with their right answers, as the files that a judge takes. */
public record Cases(int count, Map<Path, String> files) {

    public static Cases of(Exercise exercise, JudgeLayout layout, Path folder) {
        if (layout != JudgeLayout.PLAIN && exercise.task().usesFiles()) {
            throw Refusal.of("cases.usesFiles");
        }
        List<JudgeLayout.Case> cases = exercise.completed().inputs().cases(layout::takes).stream()
                .map(problem -> new JudgeLayout.Case(problem.input(), problem.rightAnswer()))
                .toList();
        Map<Path, String> files = new LinkedHashMap<>();
        layout.files(cases, exercise.title(), exercise.limit())
                .forEach((path, text) -> files.put(folder.resolve(path), text));
        return new Cases(cases.size(), files);
    }

    /** The first file that writing them would change. */
    public Optional<Path> differing() {
        return files.entrySet().stream()
                .filter(file -> Files.isRegularFile(file.getKey())
                        && !Arrays.equals(
                                Uncheck.get(() -> Files.readAllBytes(file.getKey())),
                                file.getValue().getBytes(UTF_8)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Gives a test that is left there from an earlier, larger set. */
    public Optional<Path> write(Path folder) {
        files.forEach((file, text) -> {
            Cancellation.check();
            SafeFile.writeWithFolders(file, Content.text(out -> out.write(text)));
        });
        String next = String.format(Locale.ROOT, "%02d", count + 1);
        return Stream.of(next + ".in", "input/" + next, "tests/T" + next)
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst();
    }
}
