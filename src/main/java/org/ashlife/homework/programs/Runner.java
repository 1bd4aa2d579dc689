package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.ashlife.base.Messages;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.Folders;
import org.ashlife.homework.classes.Handed;

/** Runs a command, again and again, each time in a fresh temporary folder. It is no sandbox. */
final class Runner implements AutoCloseable {
    private static final int GLANCE_MILLIS = 20;
    private static final int TAIL_BYTES = 2000;
    private static final List<String> INPUT_FILES = List.of("input.mps", "datasets/input.mps", "src/input.mps");

    enum Ending {
        EXITED,
        TIMED_OUT,
        ENDLESS
    }

    /** The files last until the next run. */
    record Run(Ending ending, int status, Duration time, Handed printed, String errors, List<Handed> written) {}

    private final List<String> command;
    private final Path home;
    private final Path room;
    private final ProcessTree processes = new ProcessTree();
    private final Thread onShutdown = new Thread(this::clearUp);

    /** An argument that names a file or a folder in {@code home} is made absolute. */
    Runner(List<String> words, Path home) throws IOException {
        refuseMissingScript(words, home);
        command = IntStream.range(0, words.size())
                .mapToObj(i -> absolute(words.get(i), home, i == 0))
                .toList();
        this.home = home;
        room = Files.createTempDirectory("ashlife-try-");
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    /** {@code inputFile} is laid wherever programs look for it, in the working folder and in its parent. */
    Run run(String standardInput, Optional<String> inputFile, Duration limit) throws IOException {
        FileUtils.deleteQuietly(room.resolve("run").toFile());
        Path run = Files.exists(room.resolve("run")) ? Files.createTempDirectory(room, "run") : room.resolve("run");
        Path parent = run.resolve("project");
        Path work = Files.createDirectories(parent.resolve("work"));
        if (inputFile.isPresent()) {
            for (Path folder : List.of(parent, work)) {
                Files.createDirectories(folder.resolve("src/output"));
                for (String name : INPUT_FILES) {
                    FileUtils.write(folder.resolve(name).toFile(), inputFile.get(), UTF_8);
                }
            }
        }
        Path out = run.resolve("out");
        Path err = run.resolve("err");
        var builder = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectInput(
                        Files.writeString(run.resolve("in"), standardInput).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // On Windows, Python would crash on printing a block character to a file, though not to the console.
        builder.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
        // Java looks for classes in the working folder, which is not the user's here.
        builder.environment().putIfAbsent("CLASSPATH", home.toAbsolutePath().toString());
        Process process = start(builder);
        long started = System.nanoTime();
        Ending ending = await(process, run, started + limit.toNanos());
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        List<Handed> written = new ArrayList<>();
        for (Handed file : inputFile.isEmpty() ? List.<Handed>of() : Folders.filesAt(parent, "..")) {
            if (!file.name().equals("input.mps")
                    || file.size() != inputFile.orElseThrow().length()) {
                String path = file.path().replaceFirst("^\\.\\./work/", "");
                written.add(new Handed(path, file.size(), file.modified(), file.bytes()));
            }
        }
        int status = ending == Ending.EXITED ? process.exitValue() : 0;
        return new Run(ending, status, time, Handed.of(Messages.get("try.printed"), out), tail(err), written);
    }

    private Process start(ProcessBuilder builder) {
        try {
            return processes.start(builder);
        } catch (IOException failure) {
            throw Refusal.of(
                    "try.cannotStart",
                    command.get(0),
                    String.valueOf(failure.getMessage())
                            .replaceFirst("(?s).*error[=:] ?\\d+,? \\(?([^)]*).*", "$1")
                            .strip());
        }
    }

    private Ending await(Process process, Path run, long deadline) throws IOException {
        try {
            while (!process.waitFor(GLANCE_MILLIS, TimeUnit.MILLISECONDS)) {
                processes.noteChildren();
                if (Folders.filesAt(run, "run").stream().mapToLong(Handed::size).sum() > 2L * Handed.LIMIT) {
                    return Ending.ENDLESS;
                }
                if (System.nanoTime() > deadline) {
                    return Ending.TIMED_OUT;
                }
            }
            return Ending.EXITED;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            processes.end();
        }
    }

    private static String tail(Path file) throws IOException {
        try (InputStream bytes = new FileInputStream(file.toFile())) {
            boolean cut = bytes.skip(Math.max(0, Files.size(file) - TAIL_BYTES)) > 0;
            String text = new String(bytes.readNBytes(TAIL_BYTES), UTF_8).stripTrailing();
            return cut ? text.substring(text.indexOf('\n') + 1) : text;
        }
    }

    /** The interpreter's own complaint would pass for a failure on the first input. */
    private static void refuseMissingScript(List<String> words, Path home) {
        words.stream()
                .skip(1)
                .filter(word -> !word.startsWith("-"))
                .findFirst()
                .filter(word -> word.matches("(?i)[^\\s]+\\.(py|java|jar|js)")
                        && !new File(absolute(word, home, false)).isAbsolute())
                .ifPresent(word -> {
                    throw Refusal.of("try.noScript", word, home.toAbsolutePath());
                });
    }

    private static String absolute(String word, Path home, boolean isProgram) {
        File file = new File(word).isAbsolute()
                ? new File(word)
                : new File(home.toAbsolutePath().toFile(), word);
        if (isProgram && OperatingSystem.current() == OperatingSystem.WINDOWS && new File(file + ".exe").isFile()) {
            return file + ".exe";
        }
        return !word.isEmpty() && (isProgram ? file.isFile() : file.exists()) ? file.toString() : word;
    }

    private void clearUp() {
        processes.close();
        FileUtils.deleteQuietly(room.toFile());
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
