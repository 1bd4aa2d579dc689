package org.ashlife.base;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Input that the program will not take. The message is complete, and is worded when it is shown. */
public final class Refusal extends RuntimeException {
    private final transient Words cause;
    private final transient @Nullable Words placed;

    private Refusal(Words cause, @Nullable Words placed) {
        this.cause = cause;
        this.placed = placed;
    }

    public static Refusal of(String key, Object... arguments) {
        return new Refusal(Words.of(key, arguments), null);
    }

    /** Says in the user's words why reading, writing or computing failed. A fault of our own is logged. */
    public static Refusal from(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof UncheckedIOException wrapper) {
            return from(requireNonNull(wrapper.getCause()));
        }
        if (failure instanceof OutOfMemoryError) {
            return of("error.memory", Runtime.getRuntime().maxMemory() >> 20);
        }
        if (failure instanceof NoSuchFileException) {
            return of("error.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return of("error.denied");
        }
        if (failure instanceof EOFException || failure instanceof ZipException) {
            return of("error.gzip");
        }
        if (failure instanceof FileSystemException system && system.getReason() != null) {
            return of("error.system", system.getReason());
        }
        if (failure instanceof IOException || failure instanceof InvalidPathException) {
            return of("error.system", String.valueOf(failure.getMessage()));
        }
        return ErrorLog.record(failure)
                .map(log -> of("error.logged", failure.toString(), log))
                .orElseGet(() -> of("error.unexpected", failure.toString()));
    }

    /** Names the file, unless a place is named already. */
    public Refusal in(Object file) {
        return placed != null ? this : new Refusal(cause, Words.joined(": ", List.of(file, cause)));
    }

    public Refusal at(String file, long line) {
        return placed != null
                ? this
                : new Refusal(Words.of("error.line", Long.toString(line), cause), place(file, line, cause));
    }

    /** The line and the cause, for where the file is known. */
    public Words withoutFile() {
        return cause;
    }

    static Words place(String file, long line, Words what) {
        return Words.of("error.at", file, Long.toString(line), what);
    }

    @Override
    public String getMessage() {
        return (placed == null ? cause : placed).toString();
    }
}
