package org.ashlife.homework.classes;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Refusal;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;

/** What the files of a class suggest: which exercise it is, and which input it was given. */
public final class Clues {
    private static final int STUDENTS_SAMPLED = 24;
    private static final int FILES_SAMPLED = 8;
    private static final int LARGEST_SAMPLED = 2 << 20;

    private final Map<Task<?>, Integer> votes = new HashMap<>();
    private final Map<Task<?>, List<InputFile>> offered = new HashMap<>();
    private final Map<Task<?>, InputFile> likely = new HashMap<>();

    /** How many students have handed in each input, by its words. */
    private final Map<String, Integer> copies = new HashMap<>();

    private final Map<String, InputFile> handedIn = new LinkedHashMap<>();

    private final List<InputFile> given;
    private int programs;

    public Clues(Path place, Submissions submissions) {
        boolean alone = !Files.isDirectory(place) && !FileRole.isZip(place.toString());
        List<Student> students = submissions.students();
        students.stream().limit(STUDENTS_SAMPLED).forEach(student -> sample(student, alone));
        List<InputFile> beside = beside(place);
        given = submissions.given().stream()
                .limit(FILES_SAMPLED)
                .flatMap(file -> Files.isDirectory(place)
                        ? Stream.of(InputFile.of(place.resolve(file.path())))
                        : kept(file).stream())
                .toList();
        for (Task<?> task : Tasks.ALL) {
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
            boolean shared = !task.usesFiles()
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
        Optional<Task<?>> answered =
                files.stream().flatMap(file -> answered(file).stream()).findFirst();
        answered.ifPresent(task -> votes.merge(task, 1, Integer::sum));
        programs +=
                answered.isEmpty() && student.files().stream().anyMatch(file -> FileRole.isSource(file.own())) ? 1 : 0;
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
    public Task<?> task() {
        return Tasks.ALL.stream()
                .max(Comparator.<Task<?>, Integer>comparing(task -> votes.getOrDefault(task, 0))
                        .thenComparing(likely::containsKey))
                .orElseThrow();
    }

    public List<InputFile> inputs(Task<?> task) {
        return offered.getOrDefault(task, List.of());
    }

    /** Whether more students handed in a program alone than an output. */
    public boolean arePrograms() {
        return programs > votes.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** What may tell programs their rule. A student's own test file must not, and an exercise's file has told them already. */
    public Optional<InputFile> inputOfPrograms(Exercise exercise) {
        return likelyInput(exercise)
                .filter(input ->
                        exercise.states(Exercise.Field.INPUT) || (!exercise.isWritten() && given.contains(input)));
    }

    /**
     * Empty where there are several to choose from, since a wrong guess would mark the whole class wrong. A lone input at
     * the top is taken even if it cannot be read, so that the teacher hears why.
     */
    public Optional<InputFile> likelyInput(Exercise exercise) {
        return exercise.text(Exercise.Field.INPUT)
                .map(text -> new InputFile("input", Optional.empty(), text))
                .or(() -> given.stream().findFirst().filter(only -> given.size() == 1))
                .or(() -> Optional.ofNullable(likely.get(exercise.task())));
    }

    /** A map of ash would pass for a board of Life too, so that is tried first. */
    private static Optional<Task<?>> answered(Handed file) {
        return Stream.concat(Stream.of(Tasks.ASH), Tasks.ALL.stream())
                .distinct()
                .filter(task -> file.role().compareTo(FileRole.UNKNOWN) <= 0
                        && Output.read(file, task, Problem.unknown(Exercise.of(task)), Optional.empty())
                                .answer()
                                .filter(Answer::isTelling)
                                .isPresent())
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

    private static List<InputFile> fitting(Collection<InputFile> inputs, Task<?> task) {
        return inputs.stream().filter(input -> input.fits(task)).toList();
    }
}
