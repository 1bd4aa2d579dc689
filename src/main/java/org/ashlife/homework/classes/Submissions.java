package org.ashlife.homework.classes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.ashlife.base.Archive;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;

/** What a class handed in: one file, or a folder or zip in which each entry at the top is one student. */
public final class Submissions implements AutoCloseable {
    /** Moodle puts a name, a number and the kind of submission before each of a student's files or folders. */
    static final Pattern MOODLE = Pattern.compile("^(.*?)_(\\d+)_assignsubmission_(?:file|onlinetext)_?");

    private static final Pattern TEACHERS = Pattern.compile("(?i)(input|entrada|in)[\\W_\\d]*|\\d+");
    private static final int MOST_STUDENTS = 5000;
    private static final Pattern PROJECT_FOLDER =
            Pattern.compile("(?i)src|datasets?|bin|out(put)?|build|target|docs?|tests?");

    private final Map<String, Student> students = new LinkedHashMap<>();
    private final List<Handed> given = new ArrayList<>();
    private @Nullable ZipFile zip;

    private Submissions() {}

    /** Lists the students. The teacher's own files, which are given, are nobody's submission. */
    public static Submissions open(Path place, Collection<Path> own) {
        var opened = new Submissions();
        try {
            if (Files.isDirectory(place)) {
                opened.addFolder(place, own);
            } else if (!Files.exists(place)) {
                throw Refusal.of("error.missing");
            } else if (FileRole.isZip(place.toString())) {
                opened.addZip(place);
            } else {
                String name = place.getFileName().toString();
                opened.enrol(name, false, List.of(Handed.of(name, place)));
            }
            return opened;
        } catch (IOException | UncheckedIOException | Refusal failure) {
            opened.close();
            throw (failure instanceof ZipException ? Refusal.of("grade.damagedZip") : Refusal.from(failure)).in(place);
        }
    }

    /** In the order of their names, with 2 before 10. */
    public List<Student> students() {
        return students.values().stream()
                .sorted(Comparator.comparing(student -> Messages.sortKey(student.name())))
                .toList();
    }

    /** Files at the top, such as {@code input.mps} or {@code 01.in}, which the class was given and nobody handed in. */
    public List<Handed> given() {
        return given;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }

    private void addFolder(Path folder, Collection<Path> own) throws IOException {
        Set<Path> skipped =
                own.stream().map(path -> path.toAbsolutePath().normalize()).collect(Collectors.toSet());
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                if (!FileRole.isClutter(name)
                        && !ResultsGuard.areAt(entry)
                        && !skipped.contains(entry.toAbsolutePath().normalize())) {
                    add(name, Files.isDirectory(entry), Folders.filesAt(entry, name));
                }
            }
        }
    }

    private void addZip(Path file) throws IOException {
        ZipFile opened = Archive.open(file);
        zip = opened;
        List<Handed> entries = opened.stream()
                .map(entry -> Zips.entry(opened, entry))
                .filter(entry -> !entry.path().isEmpty() && !FileRole.isClutter(entry.path()))
                .toList();
        int level = isWrapped(entries) ? 1 : 0;
        for (Handed entry : entries) {
            String[] names = entry.path().split("/", -1);
            if (!names[level].isEmpty()) {
                add(names[level], names.length > level + 1, entry.path().endsWith("/") ? List.of() : List.of(entry));
            }
        }
    }

    /** Whether it is the class's folder that was zipped, as "Send to" does, and not one student's. */
    private static boolean isWrapped(List<Handed> entries) {
        if (entries.stream()
                                .map(entry -> entry.path().replaceFirst("(?s)/.*", "/"))
                                .distinct()
                                .count()
                        != 1
                || !entries.get(0).path().contains("/")) {
            return false;
        }
        Map<String, Handed> inside = new HashMap<>();
        entries.forEach(entry -> inside.put(entry.path().split("/", -1)[1], entry));
        inside.remove("");
        inside.entrySet()
                .removeIf(entry -> entry.getValue().name().equals(entry.getKey()) && isTeachers(entry.getValue()));
        long students = inside.entrySet().stream()
                .filter(entry -> entry.getValue().path().endsWith("/" + entry.getKey())
                        ? entry.getValue().role().compareTo(FileRole.UNKNOWN) <= 0
                        : !PROJECT_FOLDER.matcher(entry.getKey()).matches())
                .count();
        return inside.keySet().stream().anyMatch(MOODLE.asPredicate())
                || (students >= 2 && students > 0.6 * inside.size());
    }

    private void add(String entry, boolean isFolder, List<Handed> files) {
        if (!isFolder && files.size() == 1 && isTeachers(files.get(0))) {
            given.addAll(files);
        } else {
            enrol(entry, isFolder, files);
        }
    }

    private static boolean isTeachers(Handed file) {
        return file.role() == FileRole.INPUT
                && TEACHERS.matcher(FilenameUtils.getBaseName(file.name())).matches();
    }

    private void enrol(String entry, boolean isFolder, List<Handed> files) {
        Matcher moodle = MOODLE.matcher(entry);
        boolean fromMoodle = moodle.find();
        String name = fromMoodle
                ? moodle.group(1)
                : isFolder ? entry : entry.replaceFirst("(?<=.)(\\.tar)?\\.\\w{1,5}(\\.gz)?$", "");
        students.computeIfAbsent(
                        fromMoodle ? name + "/" + moodle.group(2) : entry,
                        key -> new Student(Normalizer.normalize(name, Normalizer.Form.NFC), new ArrayList<>()))
                .handed()
                .addAll(files);
        if (students.size() > MOST_STUDENTS) {
            throw Refusal.of("limit.students", MOST_STUDENTS);
        }
    }
}
