package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A process and all that it starts. */
final class ProcessTree {
    private static final String VARIABLE = "ASHLIFE_TRY";

    private final String token = UUID.randomUUID().toString();
    private final Set<ProcessHandle> strangers =
            ProcessHandle.allProcesses().collect(Collectors.toCollection(ConcurrentHashMap::newKeySet));
    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
    private boolean closed;

    synchronized Process start(ProcessBuilder builder) throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        builder.environment().put(VARIABLE, token);
        Process process = builder.start();
        members.add(process.toHandle());
        return process;
    }

    /** A child is known as one only while its parent lives, so this is called now and then. */
    void noteChildren() {
        members.addAll(members.stream().flatMap(ProcessHandle::children).toList());
    }

    /** Ends every member, and any that they start in the meantime. */
    synchronized void end() {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
        do {
            members.addAll(members.stream().flatMap(ProcessHandle::descendants).toList());
            ProcessHandle.allProcesses()
                    .filter(process -> !strangers.contains(process) && hasToken(process))
                    .forEach(members::add);
            members.removeIf(member -> !isRunning(member));
            members.forEach(ProcessHandle::destroyForcibly);
        } while (!members.isEmpty() && System.nanoTime() < deadline);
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

    /** An orphan is nobody's descendant, but Linux shows the variables that it inherited. */
    private boolean hasToken(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
                    .contains(token);
        } catch (IOException notShown) {
            return false;
        }
    }
}
