package org.ashlife.ui.services;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.base.Content;
import org.ashlife.base.SafeFile;
import org.ashlife.world.Theme;

/** What the window remembers between starts. A value that is missing or damaged takes its default. */
public final class Settings {
    public static final String SYSTEM = "system";
    private static final int MOST_RECENT = 10;
    private static final String CHOICE = "choice.";

    /** The size of the window when it is not maximised. */
    public record Size(long width, long height, boolean maximised) {}

    private final Path folder;
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    private final BooleanProperty gridLines = new SimpleBooleanProperty();
    private final BooleanProperty rulers = new SimpleBooleanProperty();
    private final IntegerProperty countFrom = new SimpleIntegerProperty();
    private final StringProperty language = new SimpleStringProperty();
    private final StringProperty appearance = new SimpleStringProperty();
    private final List<Path> recent;
    private final List<Path> collections;
    private final Map<String, String> choices = new ConcurrentHashMap<>();
    private List<Path> open;
    private Size size;

    public Settings(Path folder) {
        this.folder = folder;
        var stored = new Properties();
        try (Reader reader = Files.newBufferedReader(file())) {
            stored.load(reader);
        } catch (IOException | IllegalArgumentException damaged) {
            stored.clear();
        }
        language.set(matching(stored, "language", "en|pt", SYSTEM));
        appearance.set(matching(stored, "theme", "light|dark", SYSTEM));
        gridLines.set(Boolean.parseBoolean(matching(stored, "gridLines", "false", "true")));
        rulers.set(Boolean.parseBoolean(stored.getProperty("rulers")));
        countFrom.set(Integer.parseInt(matching(stored, "countFrom", "0", "1")));
        size = new Size(
                Integer.parseInt(matching(stored, "width", "\\d{3,5}", "1360")),
                Integer.parseInt(matching(stored, "height", "\\d{3,5}", "845")),
                Boolean.parseBoolean(stored.getProperty("maximised")));
        recent = paths(stored, "recent.");
        open = paths(stored, "open.");
        collections = paths(stored, "collection.");
        stored.stringPropertyNames().stream()
                .filter(key -> key.startsWith(CHOICE))
                .forEach(key -> choices.put(key, stored.getProperty(key)));
    }

    /** The user's folder. */
    public Path folder() {
        return folder;
    }

    /** The colours in use, whether chosen or the system's. */
    public ObservableValue<Theme> theme() {
        return theme;
    }

    public void use(Theme colours) {
        theme.set(colours);
    }

    public BooleanProperty gridLines() {
        return gridLines;
    }

    /** Whether rows and columns show their numbers. */
    public BooleanProperty rulers() {
        return rulers;
    }

    /** What the first row and the first column are called: 0 or 1. */
    public IntegerProperty countFrom() {
        return countFrom;
    }

    /** "en", "pt" or {@link #SYSTEM}. */
    public StringProperty language() {
        return language;
    }

    /** "light", "dark" or {@link #SYSTEM}. */
    public StringProperty appearance() {
        return appearance;
    }

    public Size size() {
        return size;
    }

    public void setSize(Size chosen) {
        size = chosen;
    }

    public List<Path> open() {
        return open;
    }

    public void setOpen(List<Path> files) {
        open = files;
    }

    /** The folders and zips that have been added to Patterns. */
    public List<Path> collections() {
        return List.copyOf(collections);
    }

    public void addCollection(Path place) {
        collections.add(place);
    }

    public void forgetCollection(Path place) {
        collections.remove(place);
    }

    public List<Path> recent() {
        return List.copyOf(recent);
    }

    public void remember(Path file) {
        recent.remove(file);
        recent.add(0, file);
        recent.subList(Math.min(MOST_RECENT, recent.size()), recent.size()).clear();
    }

    /** What the user last chose in a tab that has no file to keep it in. Any thread may ask. */
    public Optional<String> choice(String key) {
        return Optional.ofNullable(choices.get(CHOICE + key));
    }

    public void choose(String key, String value) {
        choices.put(CHOICE + key, value);
    }

    /** The settings as they are now, for {@link #write}. */
    public Properties snapshot() {
        var stored = new Properties();
        stored.putAll(choices);
        Map.of(
                        "version",
                        1,
                        "language",
                        language.get(),
                        "theme",
                        appearance.get(),
                        "gridLines",
                        gridLines.get(),
                        "rulers",
                        rulers.get(),
                        "countFrom",
                        countFrom.get(),
                        "width",
                        size.width,
                        "height",
                        size.height,
                        "maximised",
                        size.maximised)
                .forEach((key, value) -> stored.put(key, value.toString()));
        Map.of("recent.", recent, "open.", open, "collection.", collections)
                .forEach((prefix, paths) -> IntStream.range(0, paths.size())
                        .forEach(i -> stored.put(prefix + i, paths.get(i).toString())));
        return stored;
    }

    /** Any thread may call it. */
    public void write(Properties snapshot) {
        SafeFile.writeWithFolders(file(), Content.text(out -> snapshot.store(out, "Ashlife")));
    }

    private Path file() {
        return folder.resolve("settings.properties");
    }

    private static String matching(Properties stored, String key, String pattern, String otherwise) {
        return stored.getProperty(key, "").matches(pattern) ? stored.getProperty(key) : otherwise;
    }

    private static List<Path> paths(Properties stored, String prefix) {
        try {
            return IntStream.iterate(0, i -> i + 1)
                    .mapToObj(i -> stored.getProperty(prefix + i, ""))
                    .takeWhile(path -> !path.isEmpty())
                    .map(Path::of)
                    .collect(Collectors.toCollection(ArrayList::new));
        } catch (InvalidPathException damaged) {
            return new ArrayList<>();
        }
    }
}
