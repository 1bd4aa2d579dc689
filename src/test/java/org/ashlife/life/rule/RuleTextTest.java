package org.ashlife.life.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.RandomWorlds;
import org.ashlife.life.Plane;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTextTest {
    private static final String TABLE = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";

    @Property(seed = "1", tries = 40)
    void theTreeOfATableGivesWhatSearchingItsLinesDoes(@ForAll long seed) {
        var table = (TransitionTable) parse(new RandomWorlds(seed).table()).definition();
        var random = new Random(seed);
        byte[] cells = new byte[9];
        for (int i = 0; i < 2000; i++) {
            cells[random.nextInt(9)] = (byte) random.nextInt(3);
            assertThat(table.next(cells, 4, 3)).isEqualTo(table.bySearch(cells, 4, 3));
        }
    }

    @Test
    void aVariableThatIsUsedTwiceIsOneState() {
        RuleFile rule = parse(TABLE + "var p={1,2}\n0,p,0,p,0,p\n");

        assertThat(rule.next(new byte[] {0, 2, 0, 0, 0, 0, 0, 2, 0}, 4, 3)).isEqualTo(2);
        assertThat(rule.next(new byte[] {0, 2, 0, 0, 0, 0, 0, 1, 0}, 4, 3)).isZero();
    }

    @Test
    void theFirstLineThatFitsDecidesAndIsNamed() {
        RuleFile rule = parse(TABLE + "010002\n010001\n@NAMES\n1 seed\n2 root\n");

        assertThat(rule.explain(new byte[] {0, 1, 0, 0, 0, 0, 0, 0, 0}, 4, 3).toString())
                .isEqualTo("State 0, beside 1 × seed. Next: root. Line 6 of the rule says so.");
    }

    @Test
    void aTreeAsksNorthFirstAndTheCellLast() {
        RuleFile fall = parse("""
                @RULE Fall
                @TREE
                num_states=2
                num_neighbors=4
                num_nodes=9
                1 0 0
                2 0 0
                3 1 1
                4 2 2
                1 1 1
                2 4 4
                3 5 5
                4 6 6
                5 3 7
                """);

        assertThat(Plane.empty()
                        .withRule(fall)
                        .painted(List.of(new Region(0, 0, 2, 1)), 1)
                        .advance(1000)
                        .liveBounds())
                .isEqualTo(new Region(0, 1000, 2, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1,0,0,1|has 5 values",
                "0,1,0,0,3,1|from 0 to 2",
                "0,q,0,0,0,1|\"q\" is no state",
                "var a={0,7}|from 0 to 2",
                "symmetries:none|given twice"
            })
    void anErrorNamesItsLine(String line, String cause) {
        assertThatThrownBy(() -> parse(TABLE + "\n" + line + "\n000000\n"))
                .hasMessageContainingAll("Test.rule", "line 7", cause);
    }

    @Test
    void aTableThatWouldBeHugeIsRefused() {
        String all = IntStream.range(0, 256).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String text = "@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={" + all
                + "}\nvar b={a}\nvar c={a}\nvar d={a}\n0,a,a,b,b,c,c,d,d,1\n";

        assertThatThrownBy(() -> parse(text)).hasMessageContainingAll("line 10", "250,000 transitions");
    }

    private static RuleFile parse(String text) {
        return new RuleText("Test.rule", 1, text).parse();
    }
}
