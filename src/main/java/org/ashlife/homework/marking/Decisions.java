package org.ashlife.homework.marking;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ashlife.base.Json;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.homework.classes.Participant;
import org.ashlife.homework.classes.Student;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's scores and comments for one class, in a file of the user's folder.
 *
 * <p>A newer download has another name or place, and another assignment may have the very same name and students. So a
 * class is known by its work: it is the same if at least half of the students in common have handed in the same files.
 * Failing that, it is the same if the download is named alike, unless that name is the one that Canvas gives to all.
 *
 * @param work the fingerprint of each student's files, by the student's key
 */
public record Decisions(Path userFolder, Path place, Map<String, String> work) {

    /** Of so many students, some would have kept their work. Moodle ends a download's name with the assignment's number. */
    private static final int FEW = 5;

    private static final int VERSION = 1;
    private static final String FORMAT = "ashlife-marks";

    record Stored(
            String format,
            int version,
            String name,
            String folder,
            @Nullable String exercise,
            Map<String, String> work,
            Map<String, Decision> decisions) {}

    /** It reads every student's files. */
    public static Decisions of(Path userFolder, Path place, List<Student> students) {
        Map<String, String> work = new TreeMap<>();
        students.forEach(student -> work.put(student.who().key(), student.fingerprint()));
        return new Decisions(userFolder, place.toAbsolutePath().normalize(), work);
    }

    public static boolean existIn(Path userFolder) {
        return Files.isDirectory(folderIn(userFolder));
    }

    private static Path folderIn(Path userFolder) {
        return userFolder.resolve("marks");
    }

    /** By each student's key. A file that cannot be read may be this class's, so the teacher is told. */
    public Map<String, Decision> read(Consumer<String> warnings) {
        return find(warnings).map(found -> found.getValue().decisions).orElse(Map.of());
    }

    /** The file of the exercise that some download of the class was last marked by. */
    public Optional<Path> exercise() {
        return find(warning -> {}).map(found -> found.getValue().exercise).map(Path::of);
    }

    /** It changes only what is given, so that two tabs on one class lose nothing of each other's. */
    public void write(Map<String, Decision> changed, Optional<Path> exercise) {
        synchronized (Decisions.class) {
            Optional<Map.Entry<Path, Stored>> found = find(warning -> {});
            Optional<Stored> kept = found.map(Map.Entry::getValue);
            Map<String, String> known = new TreeMap<>(kept.map(Stored::work).orElse(Map.of()));
            Map<String, Decision> all =
                    new TreeMap<>(kept.map(Stored::decisions).orElse(Map.of()));
            known.putAll(work);
            all.putAll(changed);
            all.values().removeIf(Decision::isEmpty);
            String markedBy = exercise.map(Path::toString)
                    .or(() -> kept.map(Stored::exercise))
                    .orElse(null);
            Path file = found.map(Map.Entry::getKey)
                    .orElseGet(() -> folderIn(userFolder).resolve(UUID.randomUUID() + ".json"));
            SafeFile.writeWithFolders(
                    file,
                    Json.of(new Stored(
                            FORMAT, VERSION, name(), String.valueOf(place.getParent()), markedBy, known, all)));
        }
    }

    private Optional<Map.Entry<Path, Stored>> find(Consumer<String> warnings) {
        List<Map.Entry<Path, Stored>> all = new ArrayList<>();
        for (File file : Stream.ofNullable(
                        folderIn(userFolder).toFile().listFiles((in, name) -> name.endsWith(".json")))
                .flatMap(Stream::of)
                .sorted()
                .toList()) {
            try {
                all.add(Map.entry(
                        file.toPath(),
                        Source.read(file.toPath(), warnings, source -> Json.read(source, Stored.class, VERSION))));
            } catch (Refusal damaged) {
                warnings.accept(Messages.get("decision.damaged", damaged.getMessage()));
            }
        }
        return all.stream()
                .filter(kept -> isThisClass(kept.getValue()))
                .max(Comparator.<Map.Entry<Path, Stored>, Long>comparing(kept -> unchanged(kept.getValue()))
                        .thenComparing(kept -> kept.getValue().name.equals(name())));
    }

    /** Two classes may each have an Ana, and right answers are all the same. So names alone count only if most are in common. */
    private boolean isThisClass(Stored stored) {
        List<String> common =
                work.keySet().stream().filter(stored.work::containsKey).toList();
        boolean haveIds = common.stream().anyMatch(Participant::isId);
        boolean isBeside = stored.folder.equals(String.valueOf(place.getParent()));
        boolean isNamedAlike = stored.name.equals(name())
                && !name().equals("submissions")
                && (unchanged(stored) > 0
                        ? haveIds || isBeside
                        : common.size() < FEW && (isBeside || (haveIds && name().matches(".*-\\d+"))));
        boolean hasSameStudents = haveIds || 2 * common.size() > Math.max(work.size(), stored.work.size());
        return !common.isEmpty() && (isNamedAlike || (hasSameStudents && 2 * unchanged(stored) >= common.size()));
    }

    private long unchanged(Stored stored) {
        return work.entrySet().stream().filter(stored.work.entrySet()::contains).count();
    }

    /** A browser numbers a second download. */
    private String name() {
        return String.valueOf(place.getFileName()).replaceFirst("(?i) ?(\\(\\d+\\))?(\\.zip)?$", "");
    }
}
