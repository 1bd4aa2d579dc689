package org.ashlife.homework.classes;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;

/**
 * A file that was handed in, on the disk or in a zip.
 *
 * @param path where it is among the submissions, with {@code /} between the names
 * @param own where the student had it, before a platform renamed it
 */
public record Handed(String path, String own, long size, long modified, IOSupplier<InputStream> bytes, FileRole role) {

    /** The most text that is read of one file. */
    public static final int LIMIT = 16 << 20;

    public Handed(String path, long size, long modified, IOSupplier<InputStream> bytes) {
        this(path, path, size, modified, bytes, roleOf(path, size));
    }

    private static FileRole roleOf(String path, long size) {
        return size < 0 ? FileRole.ARCHIVE : FileRole.of(path.substring(path.lastIndexOf('/') + 1));
    }

    Handed ownedAs(String ownPath) {
        return new Handed(path, ownPath, size, modified, bytes, roleOf(ownPath, size));
    }

    public static Handed of(String path, Path file) {
        return new Handed(path, file.toFile().length(), file.toFile().lastModified(), () -> Files.newInputStream(file));
    }

    /** Stands for files that could not be reached, for this reason. */
    public static Handed refused(String path, Refusal reason) {
        return new Handed(path, -1, 0, () -> {
            throw reason;
        });
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether it is what a student typed into a platform's own page. */
    public boolean isTypedOnline() {
        return role == FileRole.UNKNOWN && own.endsWith(".html");
    }

    public boolean isRefused() {
        return size < 0;
    }

    /** Why an archive was not opened. */
    public Refusal whyClosed() {
        try {
            bytes.get().close();
            return Refusal.of("grade.archive").in(path);
        } catch (IOException | Refusal failure) {
            return Refusal.from(failure).in(path);
        }
    }

    public String text() {
        try (InputStream stream = bytes.get()) {
            return Source.read(
                    path, stream, notice -> {}, source -> source.isAllInHead() ? source.head() : rest(source));
        } catch (IOException | Refusal failure) {
            throw Refusal.from(failure).in(path);
        }
    }

    private String rest(Source source) {
        var text = new StringWriter();
        source.allowStrayBytes();
        if (size > LIMIT || Uncheck.get(() -> IOUtils.copyLarge(source.reader(), text, 0, LIMIT + 1)) > LIMIT) {
            throw Refusal.of("limit.output", LIMIT >> 20).in(path);
        }
        return text.toString();
    }
}
