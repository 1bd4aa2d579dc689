package org.ashlife.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** Keeps the stack traces of unexpected failures in the user's folder, for a report of the fault. */
final class ErrorLog {
    /** A log that has grown past this many bytes starts afresh. */
    private static final long LARGEST = 1 << 20;

    private ErrorLog() {}

    /** The file that now holds the trace, unless it could not be written. */
    static synchronized Optional<Path> record(Throwable failure) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String entry = "%s, Ashlife %s, Java %s, %s%n%s%n"
                .formatted(Instant.now(), Messages.version(), Runtime.version(), System.getProperty("os.name"), trace);
        Path file = UserFolder.find().resolve("errors.log");
        try {
            FileUtils.write(file.toFile(), entry, UTF_8, file.toFile().length() < LARGEST);
            return Optional.of(file);
        } catch (IOException unwritable) {
            return Optional.empty();
        }
    }
}
