package org.ashlife.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.ashlife.Animation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderTest {
    private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

    @TempDir
    Path folder;

    @Test
    void aGifTakesItsRateAndOneWholePeriod() throws IOException {
        Path gif = folder.resolve("a.gif");

        assertThat(CliTest.run(GLIDER, "render", "-", "--period", "--fps", "20", "-o", gif.toString())
                        .status())
                .isZero();
        assertThat(Animation.read(Files.readAllBytes(gif)).delays()).containsExactly(5, 5, 5, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 777, 2401})
    void aMapIsAsWideAsAsked(int width) throws IOException {
        Path png = folder.resolve("a.png");
        CliTest.run("", "render", "datasets/exercise-advisory.txt", "--width=" + width, "-o", png.toString());

        assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(width);
    }

    @ParameterizedTest
    @CsvSource({"exercise-advisory.txt, 399, from 400 to 5", "input.mps, 800, only a cell size"})
    void aWidthThatCannotBeGivenIsRefused(String file, String width, String cause) {
        String png = folder.resolve("a.png").toString();

        assertThat(CliTest.run("", "render", "datasets/" + file, "--width", width, "-o", png)
                        .err())
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"a.gif, --fps=51, 50 frames a second", "a.png, --fps=5, name a .gif", "a.gif, --period, No period"})
    void whatCannotBeAnimatedIsRefused(String name, String option, String cause) {
        CliTest.Result result = CliTest.run(
                "2o$2o!", "render", "-", option, "-o", folder.resolve(name).toString());

        assertThat(result.err()).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }
}
