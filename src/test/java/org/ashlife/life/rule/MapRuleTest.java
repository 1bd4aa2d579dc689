package org.ashlife.life.rule;

import static org.ashlife.Pictures.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import org.ashlife.life.Marks;
import org.ashlife.life.Pieces;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapRuleTest {
    private static final String MOORE =
            "MAPdbFlIkpYt5HfavHYMD5hzcS7hsPRxCcQPDRMQYnrLx571dR+RG/OwqPYEXNhEOV4G8zOppZ2LmEWxunJLZm/NQ";
    private static final String SOUP = "b2obo$o2b3o$2obobo$bo2bo$2ob2o!";

    /** The tables have no symmetry, so any other order of the cells shows. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "MAPAg7ufxpQOb7wfsI0fwZu0A|3bobo$6bo$bo3bobo$2bo5bo$3bo3bobo$2b3obo3bo$ob3o2bobobo$bob2o2b6o$o2bob5o2bo$2bo3b4obo$2b10o!",
                "MAPAg7ufxpQOb7wfsI0fwZu0A/2|2bo7bo$2bob8o$5bobobobo$4bo2bo3bo$bob2o4bobo$3ob3o4bo$2b2ob2o2bobo$5b3obobo$3bob2ob2obo$7bo2bo$7bo2bo!",
                "MAPAg7ufxpQOb7wfsI0fwZu0A/4|C7.CBA$.BA.8A$2.A6.CBA$9.CBA$2ABC5.CBA$.2A2.3A.CBA$.CBACBACACBA$2.BA.BA.2ABA$3.A.CBACA.A$6.BA.BA$7.A2.A!",
                "MAPAg7ufxpQOb7wfsI0fwZu0AHistory|2BA7BA$2BAB8A$5BABABABA$.2B.A2BA3BA$BAB2A4BABA$3AB3A4BA$.B2AB2A2BABA$2.B.B3ABABA$3.A.2A.2A.A$6.BA.BA$7.A2.A!",
                "MAPAg7ufxpQOb7wfsI0fwZu0ASuper|2BA7BA$2BAB8A$5BABABABA$.2B.A2BA3BA$BAB2A4BABA$3AB3A4BA$.B2AB2A2BABA$2.B.B3ABABA$3.A.2A.2A.A$6.BA.BA$7.A2.A!",
                "MAPMrP01Q|b2obobobobo$o8bobobobobo$o2b5obobobobobo$bob3ob2o7bo$5obob3obobobo$bobob5obobobo$2b3ob5obobo$3bobo2b2obobo$4b4ob2obo$5bo5bo$6b2ob2o!",
                "MAPMrP01Q/4|.2ABC$ABC12.CBA$ABC12.CBA$.ABC10.CBA$3ABC2.CBA4.CBA$.ABC2.ABA4.CBA$2.2ABC.AC3.CBA$3.ABC2.B2.CBA$4.2ABC2BCBA$5.A2B.2BA$6.2A.2A!",
                "MAPMrP01QHistory|.2ABABABABA$A8BABABABABA$A2B5ABABABABABA$.AB3AB2A7BA$5ABAB3ABABABA$.ABAB5ABABABA$2.3AB5ABABA$3.ABA2B2ABABA$4.4AB2ABA$5.A2B.2BA$6.2A.2A!",
                MOORE
                        + "|b2ob2o$4o2bo$3o2bo2b4o$3o2bob3o$2obo2bobo2b2o$2ob7obo$b6o3b2obo$o2b2ob2obo2bo$obobobo5b2o$bo5bo4bo$2ob2obobo3b2o$3o4b2o$o3b3ob2o$4bob2o$ob2ob2o$2b2o2bo$2ob2o!",
                MOORE
                        + "/4|.2A.2A$4A.BA$3ACBA2C4A$3A3CA.CA.B$2ACBA2.B2CBC$2A2BA.4AC$.4A.4A3B$ABAC2.B6A$A2B4AC5A$.2A2.2AB.ABA$2AB.B3ACBA.C$2AC.B3.A.2CB$A.C.2AC.2CB.A$.BAC2A3.2A$ABAC.CA$.B2AB.A$2A.2A!"
            })
    void aTableGivesGollysCellsAndReadsBack(String rule, String end) {
        World later = pattern(rule, SOUP).advance(6);

        assertThat(Pieces.copy(later, later.liveBounds())).isEqualTo(pattern(rule, end));
        assertThat(RuleSpec.parse(RuleSpec.of(later)).rule()).isEqualTo(later.rule());
    }

    @Test
    void aHexagonalTableIsRewrittenWhenItsMarksAreRemoved() {
        World marked = pattern("MAPDC4HGIIs5Hyox0EH5myw5AHistory", SOUP);

        assertThat(RuleSpec.of(marked)).isEqualTo("MAPDC4HGIIs5Hyox0EH5myw5AHistory");
        assertThat(RuleSpec.of(Marks.removed(marked))).isEqualTo("MAPei1QHBk/bFc12lhSAAIawg");
    }
}
