package org.ashlife.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    @TempDir
    Path folder;

    @Test
    void aSaveThatFailsHalfwayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("board.mps"), "old");

        assertThatThrownBy(() -> SafeFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContainingAll("board.mps", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("board.mps");
    }

    @Test
    void cancellingStopsAFileButNotAShippedTable() throws IOException {
        Path file = Files.writeString(folder.resolve("a.mps"), "1");
        Thread.currentThread().interrupt();
        try {
            assertThat(Bundled.<String>read("datasets/input.mps", Source::readLine))
                    .isEqualTo("5");
            assertThatThrownBy(() -> Source.read(file, warning -> {}, Source::head))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aNameThatWouldRunAsAFormulaStaysText() {
        assertThat(new Table(List.of("name"), List.of(List.of("=1,\"a\""))).asText())
                .isEqualTo("name\n\"'=1,\"\"a\"\"\"\n");
    }
}
