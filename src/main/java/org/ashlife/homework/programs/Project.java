package org.ashlife.homework.programs;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.classes.Folders;
import org.ashlife.homework.classes.Handed;
import org.ashlife.homework.classes.Participant;
import org.ashlife.homework.classes.Student;

/**
 * The source of one program. Nothing else that was handed in is kept, so no binary can pass for the program.
 *
 * @param sources by their paths in the project, with {@code /} between the names
 * @param recipes the Makefile, and what it may include
 * @param starts the sources in which the program could start, the likeliest first
 */
public record Project(
        Language language,
        SortedMap<String, String> sources,
        Map<String, String> recipes,
        Set<String> folders,
        List<String> starts) {

    private static final int MOST_SOURCES = 300;
    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_FOLDERS = 30;
    private static final Pattern MAKEFILE = Pattern.compile("(?is)(.*/)?(gnu)?makefile(\\.txt)?");

    /** Of several languages it takes C if there is a Makefile, and else the one with most text. */
    public static Optional<Project> among(List<Handed> handed) {
        Map<String, Handed> files = new TreeMap<>();
        handed.stream()
                .filter(file -> !file.isRefused())
                .sorted(Comparator.comparing(Handed::modified))
                .forEach(file -> files.put(harmless(file.own()), file));
        Optional<String> makefile =
                files.keySet().stream().filter(MAKEFILE.asMatchPredicate()).min(Comparator.comparing(String::length));
        ToLongFunction<Language> weight = language -> files.entrySet().stream()
                .filter(file -> language.isSource(file.getKey()))
                .mapToLong(file ->
                        1 + file.getValue().size() + (language == Language.C && makefile.isPresent() ? MOST_BYTES : 0))
                .sum();
        return Stream.of(Language.values())
                .filter(language -> weight.applyAsLong(language) > 0)
                .max(Comparator.comparingLong(weight))
                .map(language -> read(language, files, makefile.filter(any -> language == Language.C)));
    }

    /** A folder, or a source with those beside it that it calls on. */
    public static Project at(Path place) {
        if (!Files.exists(place)) {
            throw Refusal.of("error.missing").in(place);
        }
        String name = String.valueOf(place.getFileName());
        try {
            if (Files.isDirectory(place) || FileRole.isZip(name)) {
                return among(new Student(
                                        Participant.named(name),
                                        Folders.filesAt(place, FileRole.isZip(name) ? name : "project"))
                                .files())
                        .orElseThrow(() -> Refusal.of("run.noSource"));
            }
            Language language = Language.of(name).orElseThrow(() -> Refusal.of("run.noSource"));
            SortedMap<String, String> sources = new TreeMap<>();
            File[] beside = place.toAbsolutePath()
                    .resolveSibling(".")
                    .toFile()
                    .listFiles(file -> file.isFile() && language.isSourceOrHeader(file.getName()));
            for (Deque<File> left = new ArrayDeque<>(List.of(place.toFile()));
                    !left.isEmpty() && sources.size() < MOST_SOURCES; ) {
                File file = left.remove();
                if (!sources.containsKey(file.getName())) {
                    sources.put(file.getName(), textOf(Handed.of(file.getName(), file.toPath())));
                    Set<String> mentions = language.mentions(sources.get(file.getName()));
                    Stream.ofNullable(beside)
                            .flatMap(Stream::of)
                            .filter(other -> mentions.contains(FilenameUtils.getBaseName(other.getName())))
                            .forEach(left::add);
                }
            }
            return new Project(language, sources, Map.of(), Set.of(), List.of(name));
        } catch (IOException | Refusal failure) {
            throw Refusal.from(failure).in(place);
        }
    }

    private static Project read(Language language, Map<String, Handed> files, Optional<String> makefile) {
        List<String> paths =
                files.keySet().stream().filter(language::isSourceOrHeader).toList();
        if (paths.size() > MOST_SOURCES
                || paths.stream()
                                .mapToLong(
                                        path -> requireNonNull(files.get(path)).size())
                                .sum()
                        > MOST_BYTES) {
            throw Refusal.of("limit.source", MOST_SOURCES, MOST_BYTES >> 20);
        }
        String root = sharedFolder(
                        Stream.concat(paths.stream(), makefile.stream()).toList())
                .replaceFirst("(?<![^/])src/$", "");
        SortedMap<String, String> sources = new TreeMap<>();
        Map<String, String> recipes = new TreeMap<>();
        Set<String> folders = new TreeSet<>();
        files.forEach((path, file) -> {
            if (path.startsWith(root)) {
                String own = path.substring(root.length());
                if (language.isSourceOrHeader(path)) {
                    sources.put(own, textOf(file));
                } else if (makefile.isPresent() && (MAKEFILE.matcher(path).matches() || path.endsWith(".mk"))) {
                    recipes.put(own, textOf(file));
                }
                if (own.contains("/") && folders.size() < MOST_FOLDERS) {
                    folders.add(own.substring(0, own.lastIndexOf('/')));
                }
            }
        });
        var project = new Project(language, sources, recipes, folders, List.of());
        Set<String> called =
                sources.keySet().stream().flatMap(project::calledBy).collect(Collectors.toSet());
        List<String> starts = sources.keySet().stream()
                .filter(path -> language.isSource(path) && language.canStart(project.text(path)))
                .sorted(Comparator.<String, Boolean>comparing(path -> language != Language.C && called.contains(path))
                        .thenComparing(path -> path.matches("(?is).*(test|old|antig|backup|copy|copia|__init__).*"))
                        .thenComparing(path -> !FilenameUtils.getBaseName(path).matches("(?i)main|principal|app"))
                        .thenComparing(
                                path -> -requireNonNull(files.get(root + path)).modified()))
                .toList();
        List<String> rivals = starts.stream()
                .filter(path -> path.equals(starts.get(0)) || language == Language.C || !called.contains(path))
                .toList();
        return new Project(language, sources, recipes, folders, rivals);
    }

    Optional<String> makefile() {
        return recipes.keySet().stream().filter(MAKEFILE.asMatchPredicate()).min(Comparator.comparing(String::length));
    }

    /** Where it starts, or with no such place any source, on which the compiler can say what is missing. */
    public String main() {
        return starts.isEmpty()
                ? sources.keySet().stream()
                        .filter(language::isSource)
                        .findFirst()
                        .orElseThrow()
                : starts.get(0);
    }

    String text(String path) {
        return requireNonNull(sources.get(path));
    }

    /** The main source, and all that it calls on, however indirectly. */
    List<String> needed() {
        List<String> needed = new ArrayList<>(List.of(main()));
        for (int i = 0; i < needed.size(); i++) {
            calledBy(needed.get(i)).filter(other -> !needed.contains(other)).forEach(needed::add);
        }
        return needed;
    }

    /** Where two files have the name that is called, such as in two versions of a project, the nearer one is meant. */
    private Stream<String> calledBy(String path) {
        Set<String> mentions = new HashSet<>(language.mentions(text(path)));
        language.namesOf(path, text(path)).forEach(mentions::remove);
        return sources.keySet().stream()
                .sorted(Comparator.comparing(
                        other -> -sharedFolder(List.of(path, other)).length()))
                .filter(other -> mentions.removeAll(language.namesOf(other, text(other))))
                .toList()
                .stream();
    }

    static String sharedFolder(List<String> paths) {
        String folder = FilenameUtils.getPath(paths.get(0));
        while (!paths.stream().allMatch(startsWith(folder))) {
            folder = FilenameUtils.getPath(folder.substring(0, folder.length() - 1));
        }
        return folder;
    }

    private static Predicate<String> startsWith(String folder) {
        return path -> path.startsWith(folder);
    }

    private static String textOf(Handed file) {
        return file.text().replaceAll("\r\n?", "\n");
    }

    /** A path that stays below its folder, and that every system can write. */
    private static String harmless(String path) {
        return Stream.of(path.split("/", -1))
                .filter(name -> !name.matches("\\.*"))
                .map(name -> name.replaceAll("[\\p{Cc}\\\\:*?\"<>|]|^[-@~]", "_"))
                .map(name -> canBeWritten(name) ? name : Messages.folded(name).replaceAll("\\P{ASCII}", "_"))
                .collect(Collectors.joining("/"));
    }

    private static boolean canBeWritten(String name) {
        try {
            return Path.of(name).getNameCount() == 1;
        } catch (InvalidPathException noAccentsInThisLocale) {
            return false;
        }
    }
}
