package org.ashlife.cli;

import static org.ashlife.cli.CliTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private static final String MARKED = "x = 3, y = 2, rule = LifeHistory\n.F$3A!";

    private static final String CREEP =
            "@RULE Creep # mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n000022\n";
    private static final String CREEPER = "x = 1, y = 1, rule = Creep\nB!\n";

    @TempDir
    Path folder;

    @Test
    void marksRunExactlyAndAreKeptUnlessDeclined() {
        assertThat(run(MARKED, "life", "-n", "2", "--population").out()).isEqualTo("0\n");
        assertThat(run(MARKED, "life", "-n", "1").out())
                .endsWith("rule = LifeHistory\n.F$3B$.A!\n")
                .isEqualTo(run(MARKED, "life", "-n", "1", "--marks").out());
        assertThat(run(MARKED, "life", "-n", "1", "--no-marks").out()).endsWith("rule = B3/S23\no!\n");
        assertThat(run(MARKED, "life", "--to", "cells").err()).contains("states");
    }

    @ParameterizedTest
    @ValueSource(strings = {"WireWorld", "Life", "HighLife", "JvN29"})
    void theUsersRuleFileWinsOverABuiltInRuleOfItsName(String name, @TempDir Path elsewhere) throws IOException {
        String rule = CREEP.replace("Creep", name);
        String creeper = CREEPER.replace("Creep", name);
        Files.writeString(folder.resolve(name + ".rule"), rule);
        Path beside = Files.writeString(folder.resolve("a.rle"), creeper);
        Path apart = Files.writeString(elsewhere.resolve("a.rle"), creeper);

        assertThat(List.of(
                        run("", "life", beside.toString(), "-n", "9", "--population"),
                        run("", "life", apart.toString(), "--rules", folder.toString(), "-n", "9", "--population"),
                        run(creeper + rule, "life", "-n", "9", "--population")))
                .containsOnly(new CliTest.Result(0, "10\n", ""));
    }

    @Test
    void theBuiltInWireWorldStaysItselfWhenSavedBesideAnother() throws IOException {
        Files.writeString(folder.resolve("WireWorld.rule"), CREEP.replace("Creep", "WireWorld"));
        String saved = folder.resolve("wire.rle").toString();

        run("x = 4, y = 1, rule = WireWorld\nBA2C!", "life", "-o", saved);

        assertThat(run("", "life", saved, "-n", "1").out()).contains("\nCBAC!");
    }

    @Test
    void aRuleFileThatOnlyRestatesLifeLeavesItsObjectsNamed() throws IOException {
        Files.writeString(folder.resolve("Life.rule"), """
@RULE Life
@TABLE
n_states:2
neighborhood:Moore
symmetries:permute
0111000001
1000000000
1100000000
1111100000
1111110000
1111111000
1111111100
1111111110
""");

        assertThat(run("x = 3, y = 3, rule = Life\nbo$2bo$3o!", "identify", "--rules", folder.toString())
                        .out())
                .contains("1 glider");
    }

    @Test
    void aRuleFileOfOnlyColoursLeavesTheBuiltInRuleAlone() throws IOException {
        Files.writeString(folder.resolve("Life.rule"), "@RULE Life\n@COLORS\n1 255 0 0\n");

        assertThat(run(
                                "x = 3, y = 1, rule = Life\n3o!",
                                "life",
                                "--rules",
                                folder.toString(),
                                "-n",
                                "9",
                                "--population")
                        .out())
                .isEqualTo("3\n");
    }

    @Test
    void aRuleMayStandBeforeItsPattern() {
        String described = CREEP.replace("@TABLE", "Try this:\nx = 2, y = 1, rule = Creep\n2A!\n@TABLE");
        String pattern = "#N Creeper\n" + CREEPER;
        String clean = run(pattern + described, "life", "-n", "9").out();

        assertThat(clean).contains("#N Creeper", "10B!");
        assertThat(run(described + "\n" + pattern, "life", "-n", "9")).isEqualTo(new CliTest.Result(0, clean, ""));
        assertThat(run("```\n" + described + "```\nAnd a pattern:\n```\n" + pattern + "```", "life", "-n", "9")
                        .out())
                .isEqualTo(clean);
        assertThat(run(CREEP + "[M2]\n#R Creep\n1 2 0 0 0\n", "life", "-n", "9", "--population")
                        .out())
                .isEqualTo("10\n");
        assertThat(run(described, "life").err()).contains("with no pattern");
    }

    @Test
    void aRuleIsFoundInTheGivenFolderOrTheMessageSaysWhereItLooked() throws IOException {
        String pattern = "x = 1, y = 1, rule = Creep\nB!";
        assertThat(run(pattern, "life", "--rules", folder.toString()).err()).contains("Creep", folder.toString());

        Files.writeString(
                folder.resolve("Creep.rule"),
                "@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n000022\n");
        assertThat(run(pattern, "life", "--rules", folder.toString(), "-n", "9", "--population")
                        .out())
                .isEqualTo("10\n");
    }

    @ParameterizedTest
    @CsvSource({"history,3 states", "worksheet,/2/3 is not one"})
    void rowsOfTwoSymbolsRefuseARuleOfMore(String command, String cause) throws IOException {
        Path board = Files.writeString(folder.resolve("a.mps"), "010\n010\n010\n");
        Path out = folder.resolve("out");

        CliTest.Result result = run("", command, board.toString(), "-n", "1", "--rule", "/2/3", "-o", out.toString());

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(out).doesNotExist();
    }

    @Test
    void theRuleOptionFindsARuleInsideThePatternEvenInAForumsFence() {
        assertThat(run(
                                "```\n" + CREEPER + CREEP + "```\nThanks",
                                "life",
                                "--rule",
                                "Creep:T4,4",
                                "-n",
                                "9",
                                "--population")
                        .out())
                .isEqualTo("3\n");
    }

    @Test
    void aRuleFileThatDiffersFromTheSavedCopyIsMentioned() throws IOException {
        String pattern =
                Files.writeString(folder.resolve("a.rle"), CREEPER + CREEP).toString();
        Path rule = Files.writeString(folder.resolve("Creep.rule"), CREEP);
        assertThat(run("", "life", pattern).err()).isEmpty();

        Files.writeString(rule, CREEP + "200001\n");

        assertThat(run("", "life", pattern).err()).contains("Creep.rule beside this file differs");
        assertThat(run("", "life", rule.toString()).err()).contains("This is a rule file");
    }

    @Test
    void marksThatAreDroppedTakeNoRoomOnABoard() {
        String far = "x = 6, y = 2, rule = LifeHistory\n3A$5.D!";

        assertThat(run(far, "life", "--edges", "walled", "--no-marks").out()).contains(":P3,1");
        assertThat(run(far, "life", "--edges", "walled").out()).contains(":P6,2");
        assertThat(run(far, "life", "--rule", "B3/S23:T4,4", "--population").out())
                .isEqualTo("3\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 3, y = 2, rule = WireWorld~3C$~CY3C!|line 3",
                "#MCell 4~#L AA~#RULE 23/36|#RULE must come before",
                "x = 1, y = 1, rule = LifeSuperSuper~A!|two-state rule"
            })
    void aDamagedFileIsRefused(String lines, String cause) {
        CliTest.Result result = run(lines.replace('~', '\n'), "life");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aPatternOnOneLineMayHaveHighStates() {
        assertThat(run("x = 3, y = 1, rule = /2/100 pA2C!", "life").out()).endsWith("\npA2C!\n");
    }

    @Test
    void aTubeHasNoHistory() throws IOException {
        Path tube = Files.writeString(folder.resolve("a.rle"), "x = 3, y = 1, rule = B3/S23:T0,5\n3o!");

        assertThat(run("", "history", tube.toString(), "-n", "1").err()).contains("plain walled or wrapped");
    }
}
