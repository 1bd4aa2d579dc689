package org.ashlife.homework.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A student's program, to be run as a process. Its first argument says how it behaves. */
public final class HandedInProgram {
    private HandedInProgram() {}

    /** The command that runs it. */
    public static List<String> command(String... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-cp",
                                Path.of("target", "test-classes")
                                        .toAbsolutePath()
                                        .toString(),
                                HandedInProgram.class.getName()),
                        Stream.of(arguments))
                .toList();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        switch (arguments[0]) {
            case "judge" -> System.out.print(new LifeHomework(arguments[1]).judge(input));
            case "packed-history" -> {
                String rows = Files.readString(Path.of("../src/input.mps"));
                String spaced = "\n" + rows.replaceAll("(?<=[01])(?=[01])", " ");
                Files.writeString(
                        Path.of("../src/output/boards.txt"),
                        rows.matches("[01\n]+")
                                ? new LifeHomework(arguments[1]).history(spaced, Integer.parseInt(input.strip()))
                                : "");
            }
            case "endless" -> Stream.generate(() -> "O".repeat(1 << 16)).forEach(System.out::println);
            case "family" -> {
                Process child = new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                System.getProperty("java.class.path"),
                                HandedInProgram.class.getName(),
                                "sleep")
                        .start();
                child.getOutputStream().close();
                Files.writeString(Path.of(arguments[1]), Long.toString(child.pid()));
                child.waitFor();
            }
            case "sleep" -> Thread.sleep(60_000);
            default -> throw new IllegalStateException("No such cell");
        }
    }
}
