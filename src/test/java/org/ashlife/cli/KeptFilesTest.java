package org.ashlife.cli;

import static org.ashlife.cli.CliTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ashlife.cli.CliTest.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command replaces a file with less than it held, and a conversion says what it drops. */
class KeptFilesTest {
    private static final String BLINKER = "3\n0 0 0\n1 1 1\n0 0 0\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 3, y = 1, rule = B3/S23:T5,5/3o!     | --to mps           | wrapped edges
            x = 3, y = 1, rule = HighLife:P5,5/3o!   | --to mps           | B36
            x = 3, y = 1/3o!                         | --to mps           | plane
            x = 3, y = 1, rule = LifeHistory/A.F!    | --to cells         | states
            x = 3, y = 1, rule = LifeHistory/A.F!    | --no-marks         | marks
            x = 3, y = 1/3o!/#C Mine                 | --to grid          | comments
            x = 3, y = 1/3o!                         | --population       | input
            x = 3, y = 1/3o!                         | --to apgcode       | input
            x = 3, y = 1/3o!                         | --rule B36/S23     | rule
            x = 3, y = 1/3o!                         | --edges walled     | edges
            3 3 1/.../OOO/...                        | --to grid          | generation
            ...../.OOO./.....                        | -n 1               | margins
            x = 3, y = 2/$3o!                        | --to cells         | position
            """)
    void lifeKeepsItsInputFromAnythingLess(String lines, String options, String cause) throws IOException {
        String text = lines.replaceAll("/(?!S)", "\n") + "\n";
        String input = file("input.txt", text);

        Result result = run(
                "",
                Stream.concat(Stream.of("life", input, "-o", input), Stream.of(options.split(" ")))
                        .toArray(String[]::new));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().replace(input, "")).contains(cause);
        assertThat(Path.of(input)).hasContent(text);
    }

    @Test
    void lifeReplacesItsInputWithALaterGenerationInAFormatThatHoldsIt() throws IOException {
        String input = file("torus.rle", "#C Mine\nx = 3, y = 1, rule = B36/S23:T5,5\n3o!\n");

        assertThat(run("", "life", input, "-n", "1", "-o", input)).isEqualTo(new Result(0, "", ""));

        assertThat(Path.of(input)).content().contains("#C Mine", "Gen=1", "rule = B36/S23:T5,5\no$o$o!");
    }

    @Test
    void aConversionSaysWhatItDropsWhereverItGoes() {
        String torus = "x = 3, y = 1, rule = B36/S23:T5,5\n3o!";

        assertThat(List.of(
                        run(torus, "life", "--to", "mps"),
                        run(torus, "life", "-o", folder.resolve("a.mps").toString())))
                .allSatisfy(result -> assertThat(result.err()).contains("B36/S23", "wrapped edges"));
        assertThat(run(torus, "life", "--to", "mc").err()).isEmpty();
        assertThat(run(BLINKER + "\n" + BLINKER, "life").err()).contains("Only the first");
    }

    @Test
    void historyReplacesOnlyWhatItCouldHaveWritten() throws IOException {
        String input = file("input.mps", BLINKER);
        Path usual = folder.resolve("geracoes.mps");
        run("", "history", input, "-n", "3");
        String right = Files.readString(usual);

        assertThat(run("", "history", input, "-n", "1").status()).isZero();
        assertThat(right).startsWith(Files.readString(usual)).isNotEqualTo(Files.readString(usual));

        for (String students :
                List.of(right.replaceFirst("0 1 0", "1 1 0"), right + "Fim\n", "000\n111\n000\n\n010\n010\n010\n")) {
            Files.writeString(usual, students);
            Result refused = run("", "history", input, "-n", "1");
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("geracoes.mps", "-o");
            assertThat(usual).hasContent(students);
        }
        assertThat(run("", "history", input, "-n", "3", "-o", usual.toString()).status())
                .isZero();
        assertThat(usual).hasContent(right);
    }

    @Test
    void casesWritesNothingIfAFileDiffersUnlessForced() throws IOException {
        String[] cases = {"cases", "judge", "--count", "3", "-o", folder.toString()};
        Path teachers = Path.of(file("02.out", "mine\n"));

        assertThat(run("", cases).err()).contains("02.out", "--force");
        assertThat(folder.toFile().list()).containsExactly("02.out");
        assertThat(teachers).hasContent("mine\n");

        assertThat(run("", "cases", "judge", "--count", "3", "-o", folder.toString(), "--force")
                        .status())
                .isZero();
        assertThat(teachers).content().matches("[.O\n]+");
        assertThat(run("", cases).status()).isZero();
    }

    @Test
    void feedbackReplacesItsOwnPagesAndNoOthers() throws IOException {
        file("class/ana.mps", BLINKER);
        String[] grade = {
            "grade",
            "history",
            folder.resolve("class").toString(),
            "--feedback",
            folder.resolve("pages").toString()
        };
        run("", grade);
        assertThat(run("", grade).status()).isNotEqualTo(2);

        Path teachers = Path.of(file("pages/ana.html", "<p>Well done</p>"));

        assertThat(run("", grade).status()).isEqualTo(2);
        assertThat(teachers).hasContent("<p>Well done</p>");
    }

    @Test
    void aPictureNeverReplacesItsPattern() throws IOException {
        String input = file("odd.svg", BLINKER);

        assertThat(run("", "render", input, "-o", input).status()).isEqualTo(2);
        assertThat(Path.of(input)).hasContent(BLINKER);
    }

    @Test
    void anEruptionKeepsTheWindsThatItStores() throws IOException {
        String saved = folder.resolve("etna.json").toString();
        run("", "plume", "--volcano", "etna", "--winds", "270/60", "--hours", "1", "-o", saved);
        String before = Files.readString(Path.of(saved));

        assertThat(run("", "plume", saved, "--winds", "90/10", "-o", saved).status())
                .isEqualTo(2);
        assertThat(Path.of(saved)).hasContent(before);
    }

    private String file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
