package org.ashlife.homework.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.ashlife.homework.exercise.HandedInProgram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnerTest {
    @TempDir
    Path folder;

    @Test
    void aTimeOutEndsTheChildrenToo() throws IOException {
        Path pid = folder.resolve("pid");
        try (var runner = new Runner(HandedInProgram.command("family", pid.toString()), folder)) {
            for (int seconds = 1; !Files.exists(pid); seconds++) {
                assertThat(runner.run("", Optional.empty(), Duration.ofSeconds(seconds))
                                .ending())
                        .isEqualTo(Runner.Ending.TIMED_OUT);
            }
        }
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid)))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
    }

    @Test
    void endlessOutputIsStopped() throws IOException {
        try (var runner = new Runner(HandedInProgram.command("endless"), folder)) {
            assertThat(runner.run("", Optional.empty(), Duration.ofMinutes(1)).ending())
                    .isEqualTo(Runner.Ending.ENDLESS);
        }
    }
}
