package org.ashlife.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.AshHomework;
import org.ashlife.homework.exercise.HandedInProgram;
import org.ashlife.homework.exercise.LifeHomework;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TryTest {
    @TempDir
    Path folder;

    @Test
    void aWrongAnswerComesWithAnInputThatShowsIt() throws IOException {
        JsonNode report = tried("judge", "judge", "torus");
        String input = report.get("input").asText();
        assertThat(Stream.of("verdict", "causes", "expected", "got")
                        .map(field -> report.get(field).asText()))
                .containsExactly(
                        "wrong", "torus", LifeHomework.RIGHT.judge(input), new LifeHomework("torus").judge(input));
    }

    @Test
    void aHistoryProgramIsGivenTheLayoutThatItReads() throws IOException {
        JsonNode report = tried("history", "packed-history", "in-place");
        assertThat(Stream.of("verdict", "causes", "layout")
                        .map(field -> report.get(field).asText()))
                .containsExactly("wrong", "in-place", "packed");
    }

    @Test
    void aCrashShowsTheEndOfTheErrors() throws IOException {
        JsonNode report = tried("ash", "crash");
        assertThat(report.get("verdict").asText()).isEqualTo("crashed");
        assertThat(report.get("errors").asText()).contains("No such cell");
    }

    @Test
    void aCommandThatCannotStartIsRefused() {
        CliTest.Result result =
                CliTest.run("", "try", "judge", "--", folder.resolve("absent").toString());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("Could not start", "absent");
    }

    @Test
    void casesAreInputsWithTheirRightAnswers() throws IOException {
        CliTest.run("", "cases", "judge", "-o", folder.toString());
        assertThat(folder.toFile().list()).hasSize(40).contains("01.in", "20.out");
        for (String number : List.of("01", "09", "20")) {
            assertThat(folder.resolve(number + ".out"))
                    .hasContent(LifeHomework.RIGHT.judge(Files.readString(folder.resolve(number + ".in"))));
        }
    }

    @Test
    void randomMakesInputsThatTheExercisesTake() {
        String map =
                CliTest.run("", "random", "6x9", "--for", "ash", "--seed", "1").out();
        String board = CliTest.run("", "random", "4x7", "--for", "judge", "-n", "3", "--seed", "1")
                .out();
        assertThat(List.of(map.lines().toList().get(0), board.lines().toList().get(0)))
                .containsExactly("6 9", "4 7 3");
        assertThat(CliTest.run(map, "ash").out()).isEqualTo(new AshHomework("").days(map));
        assertThat(CliTest.run(board, "life").out()).isEqualTo(LifeHomework.RIGHT.judge(board));
    }

    private static JsonNode tried(String exercise, String... behaviour) throws IOException {
        CliTest.Result result = CliTest.run(
                "",
                Stream.concat(
                                Stream.of("try", exercise, "--json", "--seconds", "60", "--"),
                                HandedInProgram.command(behaviour).stream())
                        .toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        return new ObjectMapper().readTree(result.out());
    }

    @Test
    void aCrowdedHistoryIsThinnedUntilItIsLegal() {
        String board = CliTest.run("", "random", "6", "--for", "history", "--density", "1", "--seed", "1")
                .out();

        assertThat(board.chars().filter(cell -> cell == '1')).hasSize(6);
    }

    @Test
    void aMissingScriptIsNamedBeforeAnythingRuns() {
        assertThat(CliTest.run("", "try", "judge", "--", "python3", "-u", "lfie.py")
                        .err())
                .contains("There is no \"lfie.py\" in ");
    }
}
