package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Starts one command again and again in one sandbox, since opening a sandbox costs more than most tests do.
 *
 * <p>It is a few lines of shell, and the first process in there. That makes it deaf to the program's signals, and lets it
 * end all that a run has left before it tells the status. So nothing is alive inside while Ashlife touches the files. It
 * runs from a copy of the shell that cannot be read, which keeps the program from tracing it or speaking in its name.
 */
final class Warden {

    private static final String SCRIPT = """
            [ $$ = 1 ] || exit 1
            work=$1 streams=$2
            shift 2
            while read -r turn; do
                (cd "$work" && exec "$@") <"$streams/in" >>"$streams/out" 2>>"$streams/err"
                status=$?
                while kill -9 -1 2>/dev/null; do (:); done
                echo $status
            done
            """;

    private final Process process;
    private final BlockingQueue<Integer> statuses = new LinkedBlockingQueue<>();

    Warden(Process process) {
        this.process = process;
        var listener = new Thread(this::listen, "ashlife-warden");
        listener.setDaemon(true);
        listener.start();
    }

    /** The command that keeps watch over another. {@code streams} is the folder of the files in, out and err. */
    static List<String> command(List<String> program, Path work, Path streams) throws IOException {
        Path shell = streams.resolve("sh");
        if (!Files.exists(shell)) {
            Files.setPosixFilePermissions(
                    Files.copy(Path.of("/bin/sh"), shell), PosixFilePermissions.fromString("--x--x--x"));
        }
        return Stream.concat(
                        Stream.of(shell.toString(), "-c", SCRIPT, "sh", work.toString(), streams.toString()),
                        program.stream())
                .toList();
    }

    boolean isOnWatch() {
        return process.isAlive();
    }

    void startRun() {
        try {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        } catch (IOException closed) {
            // The listener tells of its end.
        }
    }

    OptionalInt status(long nanos) throws InterruptedException {
        Integer status = statuses.poll(nanos, TimeUnit.NANOSECONDS);
        return status == null ? OptionalInt.empty() : OptionalInt.of(status);
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            lines.lines().map(Integer::valueOf).forEach(statuses::add);
        } catch (IOException | UncheckedIOException closed) {
            // It has been ended.
        }
        statuses.add(process.onExit().join().exitValue());
    }
}
