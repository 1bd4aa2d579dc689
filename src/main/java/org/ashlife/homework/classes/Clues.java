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
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Exercise;

/** What the files of a class suggest: which exercise it is, and which input it was given. */
public final class Clues {
    private static final int STUDENTS_SAMPLED = 24;
    private static final int FILES_SAMPLED = 8;
    private static final int LARGEST_SAMPLED = 2 << 20;

    private final Map<Exercise<?>, Integer> votes = new HashMap<>();
    private final Map<Exercise<?>, List<InputFile>> offered = new HashMap<>();
    private final Map<Exercise<?>, InputFile> likely = new HashMap<>();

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
        for (Exercise<?> exercise : Exercises.ALL) {
            List<InputFile> trusted = fitting(alone ? beside : given, exercise);
            List<InputFile> theirs = fitting(handedIn.values(), exercise);
            offered.put(
                    exercise,
                    Stream.of(trusted, fitting(beside, exercise), theirs)
                            .flatMap(List::stream)
                            .distinct()
                            .limit(FILES_SAMPLED)
                            .toList());
            // In the history exercise each student may have an input of their own. In any, one student's may be
            // private.
            boolean shared = exercise.withoutInput(0).isEmpty()
                    && theirs.size() == 1
                    && copies.getOrDefault(words(theirs.get(0)), 0) >= Math.min(2, students.size());
            if (trusted.size() == 1 || (trusted.isEmpty() && shared)) {
                likely.put(exercise, (trusted.isEmpty() ? theirs : trusted).get(0));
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
                .ifPresent(exercise -> votes.merge(exercise, 1, Integer::sum));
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
    public Exercise<?> exercise() {
        return Exercises.ALL.stream()
                .max(Comparator.<Exercise<?>, Integer>comparing(exercise -> votes.getOrDefault(exercise, 0))
                        .thenComparing(likely::containsKey))
                .orElseThrow();
    }

    public List<InputFile> inputs(Exercise<?> exercise) {
        return offered.getOrDefault(exercise, List.of());
    }

    /** Empty where there are several to choose from, since a wrong guess would mark the whole class wrong. */
    public Optional<InputFile> likelyInput(Exercise<?> exercise) {
        return Optional.ofNullable(likely.get(exercise));
    }

    /** A map of ash would pass for a board of Life too, so that is tried first. */
    private static Optional<Exercise<?>> answered(Handed file) {
        return Stream.concat(Stream.of(Exercises.ASH), Exercises.ALL.stream())
                .distinct()
                .filter(exercise -> file.role().compareTo(FileRole.UNKNOWN) <= 0
                        && Output.read(file, exercise, Optional.empty())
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

    private static List<InputFile> fitting(Collection<InputFile> inputs, Exercise<?> exercise) {
        return inputs.stream().filter(input -> input.fits(exercise)).toList();
    }
}
