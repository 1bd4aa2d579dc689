package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ashlife.cli.CliTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ashlife.cli.CliTest.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people and their programs really write them give the right result, or a refusal that names the cause. */
class MisreadTest {
    private static final String ACROSS = "0 0 0\n1 1 1\n0 0 0\n";
    private static final String UPRIGHT = "0 1 0\n0 1 0\n0 1 0\n";
    private static final String EMPTY = "0 0 0\n".repeat(3);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 3_000, 20_000})
    void aWrongFirstStepIsFoundHoweverLongTheHistoryWithLabelsBelow(int boards) {
        String history = ACROSS + "Generation 0\n\n"
                + IntStream.range(1, boards)
                        .mapToObj(n -> EMPTY + "Generation " + n + "\n\n")
                        .collect(Collectors.joining());

        assertThat(verdict(history)).startsWith("1," + boards + ",wrong,1,1,");
    }

    @Test
    void aLoneBoardIsNotHiddenInsideAnOk() {
        String run = "Generation 0\n" + ACROSS + "Generation 1\n" + UPRIGHT;

        assertThat(verdict(run + run)).startsWith("2,4,ok");
        assertThat(verdict("Generation 0\n" + UPRIGHT + run)).startsWith("2,3,unchecked");
    }

    @Test
    void colourCodesAreNoPartOfALine() {
        String plain = "Generation 0\n" + ACROSS + "Generation 1\n" + UPRIGHT;
        String coloured = "\033[2J\033[H" + plain.replaceAll("(?<=^|\n| )1(?= )", "\033[1;32m1\033[0m");

        assertThat(verdict(coloured)).isEqualTo(verdict(plain)).startsWith("1,2,ok");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nothing yet", "Errors:\n2", "Generation 0", "step 1 of 3"})
    void aBannerIsNoBoard(String after) {
        Result result = run("############\n# My  Life #\n############\n" + after + "\n", "life");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("No board").hasLineCount(1);
    }

    @Test
    void aStrayByteInALabelChangesNoVerdict() throws IOException {
        Path history = Files.writeString(
                folder.resolve("a.mps"),
                "Geração 0\n" + ACROSS + "Geração 1\n" + UPRIGHT + "É o fim\n",
                Charset.forName("IBM850"));

        assertThat(run("", "check", history.toString(), "--csv").out()).contains(",1,2,ok,");
        assertThat(run("", "grade", "history", history.toString(), "--csv").out())
                .contains("a,ok,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"**  **/**  **|8", "*   */*   */*   *|6", "5 5//  */  */  *//|3"})
    void spacesAreDeadCellsEvenWhereAllRowsAreAlike(String lines, String population) {
        assertThat(run(lines.replace('/', '\n'), "life", "-n", "2", "--population")
                        .out())
                .isEqualTo(population + "\n");
    }

    @Test
    void aSmallHistoryMayHaveCellsTwoColumnsWide() {
        assertThat(verdict(("Geração 0\n" + ACROSS + "Geração 1\n" + UPRIGHT)
                        .replaceAll("(?m)(?<!o )0 ?", "░░")
                        .replaceAll("(?<!o )1 ?", "██")))
                .startsWith("1,2,ok");
    }

    @Test
    void aDrawingKeepsItsNotesAndMayHaveATitle() {
        assertThat(run("!Name: R\n OO\nOO\n O\n", "life", "--to", "rle").out()).contains("#N R\n", "b2o$2o$bo!");
        assertThat(run("A glider\n #\n  #\n###\n", "life", "--to", "rle").out())
                .isEqualTo("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        assertThat(run("!Name: Block\nOO\nOO\nFrom a wiki\n", "life", "--population")
                        .out())
                .isEqualTo("4\n");
    }

    @Test
    void symbolsThatWouldFillTheBoardMustBeGiven() {
        String blinker = "XXXXX\nXOOOX\nXXXXX\n";

        assertThat(run(blinker, "life").err()).contains("--cells");
        assertThat(run(blinker, "life", "--cells", "XO", "--population").out()).isEqualTo("3\n");
    }

    @Test
    void digitsAreOneCellEachEvenInPairs() {
        assertThat(run("000000\n001100\n001100\n000000\n", "life", "--to", "grid")
                        .out())
                .isEqualTo("......\n..OO..\n..OO..\n......\n");
    }

    @Test
    void rowsDrawnWithSpacesMayBeRagged() {
        assertThat(run("  #\n# #\n ##\n", "life", "--to", "apgcode").out()).isEqualTo("xq4_153\n");
        assertThat(run("  # \n# # \n ## \n#\n", "life", "--population").out()).isEqualTo("6\n");
        assertThat(run(" **\n**\n *\n", "life", "-n", "1103", "--population").out())
                .isEqualTo("116\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void textReadsTheSameInEachUsualEncodingAndIsWrittenAsUtf8(String encoding) throws IOException {
        String text = "#C Três células na geração inicial\nx = 3, y = 1, rule = B3/S23\n3o!\n";
        Path file = Files.writeString(folder.resolve("a.rle"), text.replace("\n", "\r\n"), Charset.forName(encoding));

        assertThat(run("", "life", file.toString(), "-o", file.toString())).isEqualTo(new Result(0, "", ""));

        assertThat(file).usingCharset(UTF_8).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 3, y = 1\n3o!\n", "OOO\n"})
    void aPatternOnThePlaneGetsRoomForItsHistory(String blinker) throws IOException {
        String input = Files.writeString(folder.resolve("a.txt"), blinker).toString();
        Path history = folder.resolve("geracoes.mps");

        run("", "history", input, "-n", "2");
        assertThat(history).content().containsSubsequence(ACROSS, UPRIGHT, ACROSS);

        run("", "history", input, "-n", "2", "--edges", "walled");
        assertThat(history).content().containsSubsequence("\n1 1 1\n", "\n0 1 0\n", "\n0 0 0\n");
    }

    @Test
    void aGlidersHistoryIsAsOnThePlaneToItsEnd() throws IOException {
        String input = Files.writeString(folder.resolve("a.rle"), "bo$2bo$3o!").toString();

        run("", "history", input, "-n", "40");

        assertThat(Files.readString(folder.resolve("geracoes.mps")).split("\n\n"))
                .hasSize(41)
                .allSatisfy(
                        entry -> assertThat(entry.substring(entry.indexOf('\n')).replaceAll("[^1]", ""))
                                .hasSize(5));
    }

    @Test
    void aPatternInThreeDimensionsIsRefusedAsSuch() {
        assertThat(run("3D version=1 size=20 pos=1,1,1\n#N Cube\nx=2 y=2 z=2 rule=3D5..7/6\n2o$2o/2o$2o!\n", "life")
                        .err())
                .contains("3D pattern");
    }

    @Test
    void aZipWithOnlyAScriptIsRefusedAsAScript() throws IOException {
        Path zip = folder.resolve("ships.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("ships.lua"));
        }

        assertThat(run("", "life", zip.toString()).err()).contains("a script, ships.lua");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 3, y = 3/bo$2bo|after 2 of its 3 rows",
                "xq4_15|do not come back",
                ".O./..O/OOO <- last row|line 3",
                "0100/0100//0010/0010|one board of 4 rows with an empty line inside, or two"
            })
    void whatMayBeCutOffOrReadInTwoWaysIsRefused(String lines, String cause) {
        Result result = run(lines.replace('/', '\n'), "life");

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aFileBeforeTheCommandIsNotPassedOver() {
        assertThat(run("3o!", "glider.rle", "life").status()).isEqualTo(2);
    }

    private static String verdict(String history) {
        return run(history, "check", "-", "--csv").out().lines().toList().get(1).split(",", 2)[1];
    }
}
