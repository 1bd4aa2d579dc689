package org.ashlife.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.ashlife.text.Messages;

/** The system's own file dialogs, which start where they were last left. */
final class SystemFilePicker implements FilePicker {
    private final Window owner;
    private File folder;

    SystemFilePicker(Window owner, Settings settings) {
        this.owner = owner;
        folder = settings.recent.stream()
                .findFirst()
                .map(Path::getParent)
                .orElse(Path.of("").toAbsolutePath())
                .toFile();
    }

    @Override
    public List<Path> toOpen() {
        List<File> files = chooser("action.open").showOpenMultipleDialog(owner);
        return files == null ? List.of() : files.stream().map(this::remembered).toList();
    }

    @Override
    public Optional<Path> toSave(String suggestedName, List<String> extensions) {
        FileChooser chooser = chooser("action.save");
        chooser.setInitialFileName(suggestedName);
        extensions.forEach(extension -> chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        Messages.get("type." + extension) + " (*." + extension + ")", "*." + extension)));
        File chosen = chooser.showSaveDialog(owner);
        if (chosen == null) {
            return Optional.empty();
        }
        Path file = remembered(chosen);
        if (extensions.contains(FilePicker.extension(file))) {
            return Optional.of(file);
        }
        // The dialog has not asked about the name with its extension, so that must not replace anything.
        Path completed = file.resolveSibling(file.getFileName() + "."
                + extensions.get(
                        Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()))));
        return Files.exists(completed)
                ? toSave(completed.getFileName().toString(), extensions)
                : Optional.of(completed);
    }

    private FileChooser chooser(String key) {
        var chooser = new FileChooser();
        chooser.setTitle(Messages.get(key).replace("…", ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Path remembered(File file) {
        folder = Objects.requireNonNullElse(file.getParentFile(), folder);
        return file.toPath();
    }
}
