package org.ashlife.homework.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a program cannot do to the teacher. */
class SandboxTest {

    @TempDir
    Path folder;

    private Room room;

    @BeforeEach
    void open() {
        room = new Room(Tools.require("python3"));
    }

    @AfterEach
    void close() {
        Stream.ofNullable(room).forEach(Room::close);
    }

    @Test
    void itReachesNoFileAndNoNetwork() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "marks");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(attempts(
                            "open('" + secret + "').read()",
                            "open('" + folder.resolve("new") + "', 'w')",
                            "socket.create_connection(('127.0.0.1', " + server.getLocalPort() + "))",
                            "open('/usr/new', 'w')",
                            "open('/dev/shm/new', 'w')",
                            "os.environ['ASHLIFE_HOME']",
                            "open('own', 'w')"))
                    .containsExactly("no", "no", "no", "no", "no", "no", "yes");
        }
    }

    @Test
    void itCannotSpeakForItsWardenOrSwapItsOutputForALink() {
        assertThat(attempts(
                        "open('/proc/1/fd/1', 'w')",
                        "open('/proc/1/mem', 'rb')",
                        "os.unlink(os.readlink('/proc/self/fd/1'))"))
                .containsOnly("no");
    }

    @Test
    void processesAndMemoryAreCappedAndNoneOutlivesItsRun() {
        assertThat(attempts("[os.fork() or (os.setsid(), time.sleep(60)) for _ in range(100)]", "bytearray(2 << 30)"))
                .containsExactly("no", "no");
        assertThat(python("import os; print(sum(name.isdigit() for name in os.listdir('/proc')))", 60)
                        .printed()
                        .text())
                .isEqualTo("2\n");
        assertThat(python("import os, time\nos.fork(); os.fork()\nheld = b'x' * (400 << 20)\ntime.sleep(60)", 60)
                        .ending())
                .isEqualTo(Room.Ending.GREEDY);
    }

    @Test
    void aRunThatIsStoppedDoesNotHoldUpTheNext() {
        assertThat(python("while True: pass", 1).ending()).isEqualTo(Room.Ending.TIMED_OUT);
        assertThat(python("for i in range(99): open('.f%d' % i, 'w').write('x' * (1 << 20))", 60)
                        .ending())
                .isEqualTo(Room.Ending.ENDLESS);
        assertThat(python("import os\nfor i in range(90): os.mkdir('d' * 99); os.chdir('d' * 99)", 60)
                        .ending())
                .isEqualTo(Room.Ending.ENDLESS);
        assertThat(python("import os; os.kill(1, 9); print(os.listdir('.'))", 60)
                        .printed()
                        .text())
                .isEqualTo("[]\n");
    }

    private List<String> attempts(String... statements) {
        String program = Stream.of(statements)
                .map(statement ->
                        "try: " + statement + "; print('yes', flush=True)\nexcept Exception: print('no', flush=True)\n")
                .collect(Collectors.joining("", "import os, socket, time\n", ""));
        return python(program, 60).printed().text().lines().toList();
    }

    /** The program comes on standard input, so that one sandbox serves every run. */
    private Room.Run python(String program, int seconds) {
        Path work = room.fresh("work");
        return room.run(new Launch(List.of("python3")), work, work, program, Duration.ofSeconds(seconds));
    }
}
