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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.classes.Handed;

/** A temporary folder in which one program is built and run. When a run ends, so does every process that it started. */
final class Room implements AutoCloseable {

    /** The most that a run may write, to its files and its streams together. */
    static final long MOST_BYTES = 2L * Handed.LIMIT;

    private static final long MOST_BYTES_BUILT = 8 * MOST_BYTES;
    private static final int MOST_FILES = 5000;
    /** Much deeper, a file can no longer be reached by its path. */
    private static final int LONGEST_PATH = 1000;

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
    private final Path streams;
    private final ProcessTree processes;
    private final Thread onShutdown = new Thread(this::clearUp);

    private record Watch(Launch launch, Path work, Warden warden) {}

    /** Whether a folder that lay too deep has been moved to the top, to be deleted from there. */
    private volatile boolean hasSetAside;

    private Optional<Watch> watch = Optional.empty();

    /** Waits up to so many nanoseconds for a run's status. */
    private interface Waiting {
        OptionalInt status(long nanos) throws InterruptedException;
    }

    Room(Sandbox sandbox) {
        this.sandbox = sandbox;
        try {
            top = Files.createTempDirectory("ashlife-run-").toRealPath();
        } catch (IOException failure) {
            throw Refusal.from(failure).in(System.getProperty("java.io.tmpdir"));
        }
        streams = fresh("streams");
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

    /** The folder of this name, emptied; or another, if Windows still holds on to something in it. */
    Path fresh(String name) {
        Path folder = top.resolve(name);
        return empty(folder)
                ? folder
                : Uncheck.get(() ->
                        Files.exists(folder) ? Files.createTempDirectory(top, name) : Files.createDirectory(folder));
    }

    /** Writes texts below a folder, by their paths. */
    static void lay(Map<String, String> files, Path folder) {
        files.forEach((path, text) ->
                Uncheck.run(() -> FileUtils.write(folder.resolve(path).toFile(), text, UTF_8)));
    }

    /** Runs in the folder {@code work}, which is {@code writable} or lies below it. */
    Run run(Launch launch, Path writable, Path work, String standardInput, Duration limit) {
        try {
            Files.writeString(streams.resolve("in"), standardInput);
            Path out = Files.writeString(streams.resolve("out"), "");
            Path err = Files.writeString(streams.resolve("err"), "");
            long mostBytes = writable.endsWith(BUILT) ? MOST_BYTES_BUILT : MOST_BYTES;
            Waiting waiting = sandbox.isOn() ? startInside(launch, writable, work, mostBytes) : start(launch, work);
            long started = System.nanoTime();
            Ended ended =
                    await(waiting, () -> holdMore(List.of(writable, out, err), mostBytes), started, limit.toNanos());
            Duration time = Duration.ofNanos(System.nanoTime() - started);
            return new Run(
                    ended.ending,
                    ended.status,
                    time,
                    stream(Messages.get("try.printed"), out),
                    stream("", err),
                    tail(err).replace(work + File.separator, ""));
        } catch (IOException failure) {
            throw Refusal.from(failure);
        }
    }

    private static Handed stream(String name, Path file) {
        return new Handed(name, name, file.toFile().length(), 0, () -> Files.newInputStream(file), FileRole.OUTPUT);
    }

    private Waiting start(Launch launch, Path work) {
        var builder = new ProcessBuilder(launch.command())
                .directory(work.toFile())
                .redirectInput(streams.resolve("in").toFile())
                .redirectOutput(streams.resolve("out").toFile());
        Process process = start(builder, launch);
        return nanos -> process.waitFor(nanos, TimeUnit.NANOSECONDS)
                ? OptionalInt.of(process.exitValue())
                : OptionalInt.empty();
    }

    /** The streams are shown as files, in a folder that cannot be changed, or the program could swap one for a link to a file of the user's. */
    private Waiting startInside(Launch launch, Path writable, Path work, long mostBytes) throws IOException {
        sandbox.admit(writable.toFile(), 20);
        if (watch.filter(kept -> kept.launch.equals(launch) && kept.work.equals(work) && kept.warden.isOnWatch())
                .isEmpty()) {
            endAll();
            List<String> command = Warden.command(launch.command(), work, streams);
            sandbox.admit(top.toFile(), 2);
            List<Path> readable = Stream.of(streams, top.resolve(BUILT))
                    .filter(folder -> !folder.equals(writable))
                    .toList();
            List<Path> written = List.of(writable, streams.resolve("out"), streams.resolve("err"));
            ProcessBuilder builder =
                    sandbox.enclosing(command, Path.of(launch.command().get(0)), readable, written, mostBytes);
            watch = Optional.of(new Watch(launch, work, new Warden(start(builder, launch))));
        }
        Warden warden = watch.orElseThrow().warden;
        warden.startRun();
        return warden::status;
    }

    private Process start(ProcessBuilder builder, Launch launch) {
        launch.environment().forEach(builder.environment()::putIfAbsent);
        // On Windows, Python would crash on printing a block character to a file, though not to the console.
        builder.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
        builder.environment().putIfAbsent("PYTHONHASHSEED", "0");
        try {
            return processes.start(builder.redirectError(
                    ProcessBuilder.Redirect.appendTo(streams.resolve("err").toFile())));
        } catch (IOException failure) {
            String why = String.valueOf(failure.getMessage())
                    .replaceFirst("(?s).*error[=:] ?\\d+,? \\(?([^)]*).*", "$1")
                    .strip();
            throw Refusal.of("try.cannotStart", builder.command().get(0), why, Language.python());
        }
    }

    private record Ended(Ending ending, int status) {}

    /** Time spent waiting for a core is given back, so that a busy computer costs nobody a mark. */
    private Ended await(Waiting waiting, BooleanSupplier wroteTooMuch, long started, long limit) {
        long glance = TimeUnit.MILLISECONDS.toNanos(sandbox.isOn() ? 100 : 20);
        OptionalInt status = OptionalInt.empty();
        try {
            for (long allowed = limit; System.nanoTime() - started < allowed; ) {
                status = waiting.status(Math.min(glance, started + allowed - System.nanoTime()));
                if (wroteTooMuch.getAsBoolean()) {
                    return new Ended(Ending.ENDLESS, 0);
                }
                if (status.isPresent()) {
                    return new Ended(Ending.EXITED, status.getAsInt());
                }
                processes.noteChildren();
                if (sandbox.isOn() && processes.memory() > Sandbox.MOST_MEMORY) {
                    return new Ended(Ending.GREEDY, 0);
                }
                if (System.nanoTime() - started >= allowed) {
                    allowed = limit + Math.min(2 * limit, processes.nanosWaited());
                }
            }
            return new Ended(Ending.TIMED_OUT, 0);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (!sandbox.isOn() || status.isEmpty()) {
                endAll();
            }
        }
    }

    private void endAll() {
        processes.end();
        watch = Optional.empty();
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
            if (bytes > mostBytes || count > MOST_FILES || file.getPath().length() > LONGEST_PATH) {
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

    /** Says whether it could. It opens no file, since a named pipe would never answer, and follows no link. */
    private boolean empty(Path folder) {
        File file = folder.toFile();
        boolean isOpen = (file.canRead() && file.canWrite() && file.canExecute())
                || (file.setReadable(true) && file.setWritable(true) && file.setExecutable(true));
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.toList().stream()
                            .filter(path -> !delete(path))
                            .toList()
                            .isEmpty()
                    && isOpen;
        } catch (IOException | UncheckedIOException held) {
            return false;
        }
    }

    private boolean delete(Path path) {
        try {
            if (path.toString().length() > LONGEST_PATH) {
                hasSetAside = true;
                return Files.exists(
                        Files.move(path, top.resolve(UUID.randomUUID().toString())), LinkOption.NOFOLLOW_LINKS);
            }
            return (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) || empty(path)) && Files.deleteIfExists(path);
        } catch (IOException held) {
            return false;
        }
    }

    private void clearUp() {
        processes.close();
        do {
            hasSetAside = false;
        } while (!delete(top) && hasSetAside);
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
