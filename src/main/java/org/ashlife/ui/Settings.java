package org.ashlife.ui;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.ashlife.grid.Theme;
import org.ashlife.io.Content;
import org.ashlife.io.SafeFile;

/** What the window remembers between starts. A value that is missing or damaged takes its default. */
public final class Settings {
    private static final int MOST_RECENT = 10;

    public final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    public final Path folder;

    final BooleanProperty gridLines = new SimpleBooleanProperty();

    /** "en" or "pt", or "system" to follow the system. */
    final StringProperty language = new SimpleStringProperty();

    /** "light" or "dark", or "system". */
    final StringProperty appearance = new SimpleStringProperty();

    final List<Path> recent;
    final List<Path> open;
    double width;
    double height;

    Settings(Path folder) {
        this.folder = folder;
        var stored = new Properties();
        try (Reader reader = Files.newBufferedReader(file())) {
            stored.load(reader);
        } catch (IOException | IllegalArgumentException damaged) {
            stored.clear();
        }
        language.set(matching(stored, "language", "en|pt", "system"));
        appearance.set(matching(stored, "theme", "light|dark", "system"));
        gridLines.set(Boolean.parseBoolean(matching(stored, "gridLines", "false", "true")));
        width = Integer.parseInt(matching(stored, "width", "\\d{3,5}", "1360"));
        height = Integer.parseInt(matching(stored, "height", "\\d{3,5}", "845"));
        recent = paths(stored, "recent.");
        open = paths(stored, "open.");
    }

    void remember(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        recent.remove(absolute);
        recent.add(0, absolute);
        recent.subList(Math.min(MOST_RECENT, recent.size()), recent.size()).clear();
    }

    /** The settings as they are now, to be written from any thread. */
    Runnable writer() {
        var stored = new Properties();
        stored.putAll(Map.of(
                "version",
                "1",
                "language",
                language.get(),
                "theme",
                appearance.get(),
                "gridLines",
                Boolean.toString(gridLines.get()),
                "width",
                Long.toString(Math.round(width)),
                "height",
                Long.toString(Math.round(height))));
        IntStream.range(0, recent.size())
                .forEach(i -> stored.put("recent." + i, recent.get(i).toString()));
        IntStream.range(0, open.size())
                .forEach(i -> stored.put("open." + i, open.get(i).toString()));
        return () -> SafeFile.writeWithFolders(file(), Content.text(out -> stored.store(out, "Ashlife")));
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
