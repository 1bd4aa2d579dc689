package org.ashlife.homework.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.ashlife.base.Archive;
import org.ashlife.base.Refusal;
import org.ashlife.base.Table;

/** Keeps a table or feedback that is written among the submissions from replacing one, or from hiding it. */
public final class ResultsGuard {
    private static final Pattern TABLE = Pattern.compile(
            "\\W{0,2}(student[,;](verdict|other)[,;]|Student +Result |Aluno +Resultado |Identifi\\w+\"?[,;])");

    private ResultsGuard() {}

    /** Refuses a target in the class's folder, unless it is new or holds earlier results. It looks at the disk. */
    public static void protect(Path place, Path target) {
        try {
            if (Files.exists(target)
                    && Files.isDirectory(place)
                    && target.toRealPath().startsWith(place.toRealPath())
                    && !holdsResults(target)) {
                throw Refusal.of("grade.handedIn").in(target);
            }
        } catch (IOException failure) {
            throw Refusal.from(failure).in(target);
        }
    }

    /** Whether an entry of a class's folder is an exported table or the window's feedback. */
    static boolean areAt(Path entry) throws IOException {
        return entry.toString().matches("(?s).*(\\.csv|\\.xlsx|-feedback|feedback\\.zip)")
                && Files.isReadable(entry)
                && holdsResults(entry);
    }

    private static boolean holdsResults(Path target) throws IOException {
        if (Files.isDirectory(target)) {
            return Folders.filesAt(target, "").stream()
                    .allMatch(file -> file.name().endsWith(".html"));
        }
        if (FileRole.isZip(target.toString())) {
            return isFeedbackZip(target);
        }
        if (Table.isWorkbook(target)) {
            return isOwnWorkbook(target);
        }
        try (InputStream bytes = Files.newInputStream(target)) {
            return TABLE.matcher(new String(bytes.readNBytes(1000), UTF_8)).lookingAt();
        }
    }

    /** Whether it holds pages of feedback, and nothing else. */
    public static boolean isFeedbackZip(Path file) {
        try (ZipFile zip = Archive.open(file)) {
            return zip.size() > 0
                    && zip.stream().allMatch(entry -> entry.getName().endsWith("/feedback.html"));
        } catch (IOException notAZip) {
            return false;
        }
    }

    /** A workbook keeps its words in one list, which starts with the header's. */
    private static boolean isOwnWorkbook(Path file) throws IOException {
        try (var zip = new ZipFile(file.toFile())) {
            ZipEntry words = zip.getEntry("xl/sharedStrings.xml");
            return words != null
                    && new String(zip.getInputStream(words).readNBytes(1000), UTF_8)
                            .replaceAll("(\\s*<[^>]*>)+", ",")
                            .startsWith(",student,verdict,");
        } catch (ZipException notAWorkbook) {
            return false;
        }
    }
}
