package org.ashlife.homework.classes;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Task;

/** What the files of a class suggest: which exercise it is, and which input it was given. */
public final class Clues {
    private static final int STUDENTS_SAMPLED = 24;
    private static final int FILES_SAMPLED = 8;
    private static final int LARGEST_SAMPLED = 2 << 20;

    private final Map<Task, Integer> votes = new EnumMap<>(Task.class);
    private final Map<Task, List<InputFile>> offered = new EnumMap<>(Task.class);
    private final Map<Task, InputFile> likely = new EnumMap<>(Task.class);

    /** How many students have handed in each input, by its words. */
    private final Map<String, Integer> copies = new HashMap<>();

    private final Map<String, InputFile> handedIn = new LinkedHashMap<>();

    public Clues(Path place, Submissions submissions) {
        boolean alone = !Files.isDirectory(place) && !FileRole.isZip(place.toString());
        List<Student> students = submissions.students();
        students.stream().limit(STUDENTS_SAMPLED).forEach(student -> sample(student, alone));
        List<InputFile> beside = beside(place);
        List<InputFile> given = submissions.given().stream()
                .limit(FILES_SAMPLED)
                .flatMap(file -> Files.isDirectory(place)
                        ? Stream.of(InputFile.of(place.resolve(file.path())))
                        : kept(file).stream())
                .toList();
        for (Task task : Task.values()) {
            List<InputFile> trusted = fitting(alone ? beside : given, task);
            List<InputFile> theirs = fitting(handedIn.values(), task);
            offered.put(
                    task,
                    Stream.of(trusted, fitting(beside, task), theirs)
                            .flatMap(List::stream)
                            .distinct()
                            .limit(FILES_SAMPLED)
                            .toList());
            // In the history exercise each student may have an input of their own. In any, one student's may be
            // private.
            boolean shared = task != Task.HISTORY
                    && theirs.size() == 1
                    && copies.getOrDefault(words(theirs.get(0)), 0) >= Math.min(2, students.size());
            if (trusted.size() == 1 || (trusted.isEmpty() && shared)) {
                likely.put(task, (trusted.isEmpty() ? theirs : trusted).get(0));
            }
        }
    }

    private void sample(Student student, boolean alone) {
        List<Handed> files = student.files().stream()
                .filter(file -> file.size() <= LARGEST_SAMPLED)
                .sorted(Comparator.comparing(Handed::role))
                .limit(FILES_SAMPLED)
                .toList();
        files.stream()
                .flatMap(file -> answered(file).stream())
                .findFirst()
                .ifPresent(task -> votes.merge(task, 1, Integer::sum));
        Map<String, InputFile> inputs = new LinkedHashMap<>();
        files.stream()
                .filter(file -> !alone && file.role() == FileRole.INPUT)
                .flatMap(file -> kept(file).stream())
                .forEach(input -> inputs.putIfAbsent(words(input), input));
        inputs.forEach(handedIn::putIfAbsent);
        inputs.keySet().forEach(text -> copies.merge(text, 1, Integer::sum));
    }

    private static String words(InputFile input) {
        return input.text().strip().replaceAll("\\s+", " ");
    }

    /** The exercise that most students answered, or else one that has an input. */
    public Task task() {
        return Stream.of(Task.values())
                .max(Comparator.<Task, Integer>comparing(task -> votes.getOrDefault(task, 0))
                        .thenComparing(likely::containsKey))
                .orElseThrow();
    }

    public List<InputFile> inputs(Task task) {
        return offered.getOrDefault(task, List.of());
    }

    /** Empty where there are several to choose from, since a wrong guess would mark the whole class wrong. */
    public Optional<InputFile> likelyInput(Task task) {
        return Optional.ofNullable(likely.get(task));
    }

    private static Optional<Task> answered(Handed file) {
        return file.role().compareTo(FileRole.UNKNOWN) > 0
                ? Optional.empty()
                : Stream.of(Task.ASH, Task.HISTORY, Task.JUDGE)
                        .filter(task -> {
                            Output output = Output.read(file, task, Optional.empty());
                            return output.isWhole(task)
                                    && output.answer().orElseThrow().maps().stream()
                                            .limit(1)
                                            .noneMatch(map -> map.airports().isEmpty());
                        })
                        .findFirst();
    }

    private static Optional<InputFile> kept(Handed file) {
        try {
            return Optional.of(new InputFile(file.path(), Optional.empty(), file.text()));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    /** The input that shares the place's name, as 01.in does with 01.out; or else all those near it. */
    private static List<InputFile> beside(Path place) {
        Path twin = place.resolveSibling(FilenameUtils.getBaseName(place.toString()) + ".in");
        if (Files.isRegularFile(twin) && !twin.equals(place)) {
            return List.of(InputFile.of(twin));
        }
        return Stream.of(place.toAbsolutePath().resolveSibling(""), place.resolveSibling("datasets"))
                .flatMap(folder -> Stream.ofNullable(folder.toFile().listFiles())
                        .flatMap(Stream::of)
                        .sorted())
                .filter(file -> file.isFile()
                        && file.length() <= LARGEST_SAMPLED
                        && !file.toPath().equals(place)
                        && Handed.of(file.getName(), file.toPath()).role() == FileRole.INPUT)
                .limit(FILES_SAMPLED)
                .map(file -> InputFile.of(file.toPath()))
                .toList();
    }

    private static List<InputFile> fitting(Collection<InputFile> inputs, Task task) {
        return inputs.stream().filter(input -> input.fits(task)).toList();
    }
}
