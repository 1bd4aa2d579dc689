package org.ashlife.base;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.FileUtils;

/** Saves all or nothing: the bytes go to a file beside the target, which then takes its place in one move. */
public final class SafeFile {
    /** Deleted when the program is stopped halfway through a save. */
    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> UNFINISHED.forEach(SafeFile::discard)));
    }

    private SafeFile() {}

    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw Refusal.of("error.folder").in(file);
            }
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device or a pipe must be written to, not replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException | UncheckedIOException failure) {
            throw Refusal.of("error.save", Refusal.from(failure).getMessage()).in(file);
        }
    }

    /** Refuses now, before long work, a file that {@link #write} plainly could not save. */
    public static void check(Path file) {
        if (Files.isDirectory(file)) {
            throw Refusal.of("error.folder").in(file);
        }
        Path place =
                Files.exists(file) ? file : requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isWritable(place)) {
            IOException cause = Files.exists(place)
                    ? new AccessDeniedException(place.toString())
                    : new NoSuchFileException(place.toString());
            throw Refusal.of("error.save", Refusal.from(cause).getMessage()).in(file);
        }
    }

    public static void writeWithFolders(Path file, Content content) {
        // If the folders cannot be made, the write says why.
        var unused = file.toAbsolutePath().toFile().getParentFile().mkdirs();
        write(file, content);
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = target.resolveSibling(
                ".ashlife-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        UNFINISHED.add(draft);
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            if (Files.exists(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            discard(draft);
            UNFINISHED.remove(draft);
        }
    }

    private static void discard(Path draft) {
        FileUtils.deleteQuietly(draft.toFile());
    }
}
