package org.ashlife.life.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Pictures;
import org.ashlife.RandomWorlds;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManyStatesTest {
    private static final String RULE =
            "@RULE Grow\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n";
    private static final String SEED = "x = 1, y = 1, rule = Grow\nA!\n";

    @Property(seed = "1", tries = 200)
    void anyWorldIsReadBackWithItsRuleAndEdges(
            @ForAll RandomWorlds.Family family, @ForAll long seed, @ForAll boolean macrocell) {
        World world = new RandomWorlds(seed).world(family).advance(seed & 1);
        Format format = macrocell ? Format.MC : Format.RLE;

        assertThat(Pictures.life(format.content(LifeFile.of(world)).asText())).isEqualTo(world);
    }

    @Test
    void statesPastXHaveAPrefix() {
        String text = "x = 5, y = 1, rule = /2/256\nX2pA.yO!\n";
        World world = Pictures.life(text);

        assertThat(LongStream.range(0, 5).mapToInt(x -> world.state(new Cell(x, 0))))
                .containsExactly(24, 25, 25, 0, 255);
        assertThat(Format.RLE.content(LifeFile.of(world)).asText()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"AC$A!|state 3", "A$pZ!|\"p\"", "A$2p!|\"p\"", "A$yX!|state 264"})
    void aStateThatTheRuleLacksIsRefusedAtItsLine(String cells, String cause) {
        assertThatThrownBy(() -> Pictures.life("x = 2, y = 3, rule = /2/3\nA$\n" + cells))
                .hasMessageContainingAll("line 3", cause);
    }

    @Test
    void onlyAWorldWithEdgesCentresAPatternThatHasNoPosition() {
        assertThat(Pictures.life("x = 4, y = 2\n4o$o!").liveBounds()).isEqualTo(new Region(0, 0, 4, 2));
        assertThat(Pictures.life("x = 4, y = 2, rule = B3/S23:T8,8\n4o$o!").liveBounds())
                .isEqualTo(new Region(-2, -1, 4, 2));
    }

    @Test
    void aRuleIsFoundAfterItsPatternBesideItOrInItsZip(@TempDir Path folder) throws IOException {
        World embedded = Pictures.life(SEED + RULE);
        Files.writeString(folder.resolve("seed.rle"), SEED);
        assertThatThrownBy(() -> read(folder.resolve("seed.rle")))
                .hasMessageContainingAll("line 1", "Grow.rule", folder.toString());
        Path zip = zip(folder, Map.of("a/seed.rle", SEED, "Grow.rule", RULE, "__MACOSX/a/._seed.rle", "x"));

        assertThat(embedded.advance(1).population()).isEqualTo(5);
        assertThat(read(zip)).isEqualTo(embedded);
        Files.writeString(folder.resolve("Grow.rule"), "\uFEFF" + RULE.replace("\n", "\r\n"));
        assertThat(read(folder.resolve("seed.rle"))).isEqualTo(embedded);
    }

    @Test
    void anErrorInAnEmbeddedRuleNamesTheLineOfThePatternFile() {
        assertThatThrownBy(() -> Pictures.life(SEED + RULE + "0,1\n")).hasMessageContainingAll("line 9", "2 values");
    }

    @Test
    void aZipOfSeveralPatternsIsRefused(@TempDir Path folder) throws IOException {
        Path zip = zip(folder, Map.of("a.rle", "3o!", "b.rle", "3o!"));

        assertThatThrownBy(() -> read(zip)).hasMessageContaining("2 patterns");
    }

    @Test
    void mCellLaysItsPatternInTheMiddleOfItsBoard() {
        LifeFile file = Pictures.read(
                "#MCell 4.20\r\n#GAME Generations\r\n#RULE 345/2/30\r\n#BOARD 21x18\r\n#WRAP 1\r\n#D Hello\r\n#L AB.aA$1\r\n#L 0C\r\n",
                LifeFile::read);

        assertThat(file.world())
                .isEqualTo(Pictures.life("#CXRLE Pos=-4,-1\nx = 10, y = 2, rule = 345/2/30:T21,18\nAB.pA$10C!"));
        assertThat(file.notes().comments()).isEqualTo("Hello");
        assertThatThrownBy(() -> Pictures.life("#MCell 4.20\n#GAME Margolus\n#L A"))
                .hasMessageContaining("Margolus");
    }

    private static World read(Path file) {
        return Source.read(file, warning -> {}, LifeFile::read).world();
    }

    private static Path zip(Path folder, Map<String, String> entries) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("all.zip")))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return folder.resolve("all.zip");
    }
}
