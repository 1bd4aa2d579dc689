package org.ashlife.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.Overrides;
import org.ashlife.world.WorldKind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFilesTest {
    private static final List<String> FILES = List.of(
            "3\n0 1 0\n0 0 1\n1 1 1\n",
            "Geração 0:\n010\n001\n111\n\nGeração 1:\n000\n101\n011\n\n",
            "3 3 1\n.O.\n.O.\n.O.\n",
            "2 3\n*.A\n.A.\n",
            "#CXRLE Pos=0,0 Gen=1\n#N g\nx = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!\n",
            "[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 2\n",
            "x = 3, y = 1, rule = 345/2/40:K8*,6\nApBC!\n",
            "x = 2, y = 1, rule = R2,C0,M1,S3..5,B3..4,NN\n2o!\n",
            "x = 2, y = 1, rule = T\nAB!\n@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\nvar a={1,2}\n0,a,0,0,0,a\n@COLORS\n1 9 9 9\n",
            "x = 1, y = 1, rule = T\no!\n@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n",
            "[M2]\n#R WireWorld\n1 0 1 2 3\n2 1 0 0 1\n",
            "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 9x9\n#WRAP 1\n#L AB$.C\n",
            "!Name: g\n.O\n..O\nOOO\n",
            "https://catagolue.hatsya.com/hashsoup/D2_%2B1/k_seed12/b3s23\n",
            "#Life 1.05\n#P 1 1\n.*\n**\n",
            "#Life 1.06\n1 1\n2 -2\n");

    private static final List<Function<Source, Object>> READERS = List.of(
            LifeFile::read,
            PuzzleKind.SCENARIO::read,
            source -> Recording.read(source, Optional.empty()),
            source -> WorldKind.likeliest(source, Reading.kinds(Overrides.NONE)));

    @Property(seed = "1", tries = 3000)
    void anyMutationGivesAResultOrARefusalThatNamesTheFile(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int mutations) {
        var random = new Random(seed);
        var text = new StringBuilder(FILES.get(random.nextInt(FILES.size())));
        for (int i = 0; i < mutations && !text.isEmpty(); i++) {
            int at = random.nextInt(text.length());
            String other = FILES.get(random.nextInt(FILES.size())) + "-\r\0é9999999999999999999999";
            int from = random.nextInt(other.length());
            text.replace(
                    at,
                    at + random.nextInt(4),
                    other.substring(
                            from, Math.min(other.length(), from + random.nextInt(random.nextBoolean() ? 3 : 24))));
        }
        for (Function<Source, Object> reader : READERS) {
            try {
                assertThat(Pictures.read(text.toString(), reader)).isNotNull();
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageMatching("(?s)test(, line \\d+)?: .+");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2/1 0/0 1|life",
                "2 2 1/../..|life",
                ".O/OO|life",
                "!c/.*/**|life",
                "#./.a|ash",
                "Mapa/. A/* .|ash",
                "2 2/*./..|ash",
                ".*/**|life ash",
                "bo$o!|life"
            })
    void contentTellsTheKind(String text, String kinds) {
        List<WorldKind<?>> likeliest = Pictures.read(
                text.replace('/', '\n'), source -> WorldKind.likeliest(source, Reading.kinds(Overrides.NONE)));

        assertThat(likeliest).map(kind -> kind.key().replace("genre.", "")).containsExactly(kinds.split(" ", -1));
    }
}
