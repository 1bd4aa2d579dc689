package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A process and all that it starts. */
final class ProcessTree {

    private static final String VARIABLE = "ASHLIFE_ROOM";
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);

    private final Path room;
    private final boolean enclosed;
    private final Set<ProcessHandle> strangers;
    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
    private @Nullable Process first;
    private boolean closed;

    /** In a sandbox, which is {@code enclosed}, no process outlives the first. */
    ProcessTree(Path room, boolean enclosed) {
        this.room = room;
        this.enclosed = enclosed;
        strangers = enclosed ? Set.of() : ProcessHandle.allProcesses().collect(Collectors.toSet());
    }

    synchronized Process start(ProcessBuilder builder) throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        if (!enclosed) {
            builder.environment().put(VARIABLE, room + File.separator);
        }
        first = builder.start();
        members.add(first.toHandle());
        return first;
    }

    /** A child is known as one only while its parent lives, so this is called now and then. */
    void noteChildren() {
        members.removeIf(member -> !member.isAlive());
        Stream<ProcessHandle> parents = enclosed ? Stream.ofNullable(first).map(Process::toHandle) : members.stream();
        members.addAll(parents.flatMap(ProcessHandle::descendants).toList());
    }

    /** The bytes that they hold together, where Linux shows that. */
    long memory() {
        return members.stream()
                .mapToLong(member -> 4096 * secondNumber(aboutProcess(member, "statm")))
                .sum();
    }

    /** The longest that one of their threads has been ready to run with no core free, where Linux shows that. */
    long nanosWaited() {
        return members.stream()
                .flatMap(member -> Stream.ofNullable(
                                aboutProcess(member, "task").toFile().listFiles())
                        .flatMap(Stream::of))
                .mapToLong(thread -> secondNumber(thread.toPath().resolve("schedstat")))
                .max()
                .orElse(0);
    }

    /** Ends every member, and any that they start in the meantime. */
    synchronized void end() {
        long deadline = System.nanoTime() + PATIENCE;
        if (enclosed) { // Bubblewrap ends by itself once everything inside has, and only then may the program's files
            // be read.
            while (first != null && first.isAlive() && System.nanoTime() < deadline) {
                first.descendants().forEach(ProcessHandle::destroyForcibly);
                LockSupport.parkNanos(1_000_000);
            }
            Stream.ofNullable(first).forEach(Process::destroyForcibly);
        } else {
            do {
                noteChildren();
                ProcessHandle.allProcesses()
                        .filter(process -> !strangers.contains(process) && isFromRoom(process))
                        .forEach(members::add);
                members.removeIf(member -> !isRunning(member));
                members.forEach(ProcessHandle::destroyForcibly);
            } while (!members.isEmpty() && System.nanoTime() < deadline);
        }
        members.clear();
    }

    synchronized void close() {
        closed = true;
        end();
    }

    /** One that has ended counts as alive until its parent collects it, but it has no command any more. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    /** An orphan is nobody's descendant, but Linux shows the variables, the folder and the streams that it inherited. */
    private boolean isFromRoom(ProcessHandle process) {
        try {
            for (String link : List.of("cwd", "fd/0", "fd/1", "fd/2")) {
                Path inherited = aboutProcess(process, link);
                if (Files.isSymbolicLink(inherited)
                        && Files.readSymbolicLink(inherited).startsWith(room)) {
                    return true;
                }
            }
            return new String(Files.readAllBytes(aboutProcess(process, "environ")), UTF_8)
                    .contains(VARIABLE + "=" + room + File.separator);
        } catch (IOException notShown) {
            return false;
        }
    }

    private static Path aboutProcess(ProcessHandle process, String what) {
        return Path.of("/proc/" + process.pid(), what);
    }

    private static long secondNumber(Path file) {
        try {
            return Long.parseLong(Files.readString(file).split(" ", -1)[1]);
        } catch (IOException notShown) {
            return 0;
        }
    }
}
