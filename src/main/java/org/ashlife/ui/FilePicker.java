package org.ashlife.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Asks the user for files. Tests bring their own. */
public interface FilePicker {
    List<Path> toOpen();

    /** A file to write, with one of these extensions. */
    Optional<Path> toSave(String suggestedName, List<String> extensions);

    /** The extension that says a file's format: {@code rle} for {@code a.rle.gz}. */
    static String extension(Path file) {
        return FilenameUtils.getExtension(
                file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", ""));
    }

    static String baseName(String name) {
        return name.replaceFirst("(?i)(\\.\\w{1,5})?(\\.gz)?$", "");
    }
}
