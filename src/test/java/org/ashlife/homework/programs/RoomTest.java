package org.ashlife.homework.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ashlife.homework.exercise.HandedInProgram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RoomTest {

    @TempDir
    Path folder;

    @Test
    void aTimeOutEndsTheChildrenToo() throws IOException {
        Path pid = folder.resolve("pid");
        for (int seconds = 1; !Files.exists(pid); seconds++) {
            assertThat(run(HandedInProgram.command("family", pid.toString()), seconds))
                    .isEqualTo(Room.Ending.TIMED_OUT);
        }
        assertThat(commandOf(pid)).isEmpty();
    }

    @Test
    void endlessOutputIsStopped() {
        assertThat(run(HandedInProgram.command("endless"), 60)).isEqualTo(Room.Ending.ENDLESS);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOrphanWithNoVariablesIsEndedAndAPipeHoldsNothingUp() throws IOException {
        Path pid = folder.resolve("pid");
        String script =
                "mkfifo pipe; mkdir shut; chmod 500 shut; env -i /bin/sleep 60 & echo $! > " + pid + "; sleep 0.01";

        assertThat(run(List.of("/bin/sh", "-c", script), 60)).isEqualTo(Room.Ending.EXITED);
        assertThat(commandOf(pid)).isEmpty();
    }

    private static Room.Ending run(List<String> command, int seconds) {
        Path work;
        Room.Ending ending;
        try (var room = new Room(Sandbox.NONE)) {
            work = room.fresh("work");
            ending = room.run(new Launch(command), work, work, "", Duration.ofSeconds(seconds))
                    .ending();
        }
        assertThat(work).doesNotExist();
        return ending;
    }

    private static Optional<String> commandOf(Path pid) throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                .flatMap(child -> child.info().command());
    }
}
