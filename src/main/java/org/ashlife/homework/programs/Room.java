package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.Handed;

/** A temporary folder in which one program is built and run. When a run ends, so does every process that it started. */
final class Room implements AutoCloseable {

    /** The most that a run may write, to its files and its streams together. */
    static final long MOST_BYTES = 2L * Handed.LIMIT;

    private static final long MOST_BYTES_BUILT = 8 * MOST_BYTES;
    private static final int MOST_FILES = 5000;
    private static final int TAIL_BYTES = 2000;
    private static final String BUILT = "built";

    enum Ending {
        EXITED,
        TIMED_OUT,
        ENDLESS,
        GREEDY
    }

    /** What it printed lasts until the next run. {@code errors} is the end of {@code allErrors}. */
    record Run(Ending ending, int status, Duration time, Handed printed, Handed allErrors, String errors) {

        boolean succeeded() {
            return ending == Ending.EXITED && status == 0;
        }
    }

    private final Sandbox sandbox;
    private final Path top;
    private final ProcessTree processes;
    private final Thread onShutdown = new Thread(this::clearUp);

    Room(Sandbox sandbox) {
        this.sandbox = sandbox;
        top = Uncheck.get(() -> Files.createTempDirectory("ashlife-run-").toRealPath());
        processes = new ProcessTree(top, sandbox.isOn());
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    Sandbox sandbox() {
        return sandbox;
    }

    /** The folder to build in, emptied. Later runs can read it. */
    Path freshForBuilding() {
        return fresh(BUILT);
    }

    /** An empty folder of this name, or of another if Windows still holds on to the last. */
    Path fresh(String name) {
        Path folder = top.resolve(name);
        delete(folder);
        return Uncheck.get(
                () -> Files.exists(folder) ? Files.createTempDirectory(top, name) : Files.createDirectory(folder));
    }

    /** Writes texts below a folder, by their paths. */
    static void lay(Map<String, String> files, Path folder) {
        files.forEach((path, text) ->
                Uncheck.run(() -> FileUtils.write(folder.resolve(path).toFile(), text, UTF_8)));
    }

    /** Runs in the folder {@code work}, which is {@code writable} or lies below it. */
    Run run(Launch launch, Path writable, Path work, String standardInput, Duration limit) {
        try {
            // These lie out of the program's reach, or it could swap one for a link to a file of the user's.
            Path streams = fresh("streams");
            Path out = Files.createFile(streams.resolve("out"));
            Path err = Files.createFile(streams.resolve("err"));
            var builder = new ProcessBuilder(launch.command())
                    .directory(work.toFile())
                    .redirectInput(Files.writeString(streams.resolve("in"), standardInput)
                            .toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            long mostBytes = writable.endsWith(BUILT) ? MOST_BYTES_BUILT : MOST_BYTES;
            sandbox.enclose(builder, top.resolve(BUILT), writable, mostBytes);
            launch.environment().forEach(builder.environment()::putIfAbsent);
            // On Windows, Python would crash on printing a block character to a file, though not to the console.
            builder.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
            builder.environment().putIfAbsent("PYTHONHASHSEED", "0");
            List<Path> written = List.of(writable, streams);
            admit(written);
            Process process = start(builder, launch.command().get(0));
            long started = System.nanoTime();
            Ending ending = await(process, () -> holdMore(written, mostBytes), started, limit.toNanos());
            Duration time = Duration.ofNanos(System.nanoTime() - started);
            int status = ending == Ending.EXITED ? process.exitValue() : 0;
            return new Run(
                    ending,
                    status,
                    time,
                    Handed.of(Messages.get("try.printed"), out),
                    Handed.of("", err),
                    tail(err).replace(work + File.separator, ""));
        } catch (IOException failure) {
            throw Refusal.from(failure);
        }
    }

    private void admit(List<Path> folders) throws IOException {
        sandbox.admit(top);
        for (Path folder : sandbox.isOn() ? folders : List.<Path>of()) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.forEach(file -> Uncheck.run(() -> sandbox.admit(file)));
            }
        }
    }

    private Process start(ProcessBuilder builder, String program) {
        try {
            return processes.start(builder);
        } catch (IOException failure) {
            String why = String.valueOf(failure.getMessage())
                    .replaceFirst("(?s).*error[=:] ?\\d+,? \\(?([^)]*).*", "$1")
                    .strip();
            throw Refusal.of("try.cannotStart", program, why, Language.python());
        }
    }

    /** Time spent waiting for a core is given back, so that a busy computer costs nobody a mark. */
    private Ending await(Process process, BooleanSupplier wroteTooMuch, long started, long limit) {
        long glance = TimeUnit.MILLISECONDS.toNanos(sandbox.isOn() ? 100 : 20);
        try {
            for (long allowed = limit;
                    !process.waitFor(Math.min(glance, started + allowed - System.nanoTime()), TimeUnit.NANOSECONDS); ) {
                processes.noteChildren();
                if (wroteTooMuch.getAsBoolean()) {
                    return Ending.ENDLESS;
                }
                if (sandbox.isOn() && processes.memory() > Sandbox.MOST_MEMORY) {
                    return Ending.GREEDY;
                }
                if (System.nanoTime() - started >= allowed) {
                    allowed = limit + Math.min(2 * limit, processes.nanosWaited());
                    if (System.nanoTime() - started >= allowed) {
                        return Ending.TIMED_OUT;
                    }
                }
            }
            return wroteTooMuch.getAsBoolean() ? Ending.ENDLESS : Ending.EXITED;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            processes.end();
        }
    }

    /** A folder that cannot be looked into could hold any amount. */
    private static boolean holdMore(List<Path> folders, long mostBytes) {
        long bytes = 0;
        int count = 0;
        for (Deque<File> left =
                        new ArrayDeque<>(folders.stream().map(Path::toFile).toList());
                !left.isEmpty(); ) {
            File file = left.pop();
            if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                File[] inside = file.listFiles();
                count += inside != null ? inside.length : file.exists() ? MOST_FILES + 1 : 0;
                Stream.ofNullable(inside).flatMap(Stream::of).forEach(left::push);
            } else if (!Files.isSymbolicLink(file.toPath())) {
                bytes += file.length();
            }
            if (bytes > mostBytes || count > MOST_FILES) {
                return true;
            }
        }
        return false;
    }

    private static String tail(Path file) throws IOException {
        try (InputStream bytes = new FileInputStream(file.toFile())) {
            boolean cut = bytes.skip(Math.max(0, Files.size(file) - TAIL_BYTES)) > 0;
            String text = new String(bytes.readNBytes(TAIL_BYTES), UTF_8).stripTrailing();
            return cut ? text.substring(text.indexOf('\n') + 1) : text;
        }
    }

    /** It opens no file, since a named pipe would never answer, and follows no link. */
    private static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                File folder = path.toFile();
                var unused = folder.canWrite() && folder.canRead() && folder.canExecute()
                        || (folder.setReadable(true) && folder.setWritable(true) && folder.setExecutable(true));
                try (Stream<Path> inside = Files.list(path)) {
                    inside.toList().forEach(Room::delete);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException | UncheckedIOException held) {
            // It is in the system's temporary folder, which is cleared in time.
        }
    }

    private void clearUp() {
        processes.close();
        delete(top);
    }

    @Override
    public void close() {
        clearUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running already, and does no harm.
        }
    }
}
