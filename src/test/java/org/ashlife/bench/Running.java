package org.ashlife.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Cores;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.Sources;

/**
 * Times {@code grade --run} on 60 programs in C++ with 20 tests, as a whole process, beside compiling and running them
 * with nothing else. Both use every core. A third of the programs are wrong.
 */
final class Running {

    private static final int STUDENTS = 60;
    private static final int TESTS = 20;
    private static final int ROUNDS = 3;

    private Running() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("ashlife");
        Path exercise = Files.writeString(
                folder.resolve("exercise.json"), Sources.EXERCISE.replace("\"tests\": 4", "\"tests\": " + TESTS));
        Processes.ashlife("cases", exercise, "-o", folder.resolve("tests"));
        List<Object> entries = new ArrayList<>();
        for (int i = 0; i < STUDENTS; i++) {
            String source = new Sources(i % 6 != 0, i % 6 != 3).cpp();
            entries.addAll(List.of("Student " + i + "_" + i + "_assignsubmission_file/main.cpp", source));
            Files.writeString(folder.resolve(i + ".cpp"), source);
        }
        Path zip = Files.write(folder.resolve("class.zip"), Classes.zip(UTF_8, entries.toArray()));
        for (int round = 0; round < ROUNDS; round++) {
            long started = System.nanoTime();
            Cores.share(Cores.all(), STUDENTS, student -> buildAndRun(folder, student));
            double alone = (System.nanoTime() - started) / 1e9;
            Processes.Result marked = Processes.ashlife("grade", exercise, zip, "--run");
            System.out.printf(
                    Locale.ROOT,
                    "alone %.1f s, grade --run %.1f s, ratio %.2f   %s%n",
                    alone,
                    marked.seconds(),
                    marked.seconds() / alone,
                    marked.out().strip().replaceFirst("(?s).*\n", ""));
        }
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static void buildAndRun(Path folder, int student) {
        String program = folder.resolve(student + ".bin").toString();
        run(new ProcessBuilder(
                "g++",
                "-O2",
                "-w",
                "-o",
                program,
                folder.resolve(student + ".cpp").toString()));
        for (int test = 1; test <= TESTS; test++) {
            run(new ProcessBuilder(program)
                    .redirectInput(folder.resolve(String.format(Locale.ROOT, "tests/%02d.in", test))
                            .toFile()));
        }
    }

    private static void run(ProcessBuilder command) {
        Process process = Uncheck.get(command.redirectOutput(ProcessBuilder.Redirect.DISCARD)::start);
        try {
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command.command() + " failed");
            }
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}
