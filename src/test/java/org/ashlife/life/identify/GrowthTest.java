package org.ashlife.life.identify;

import static org.ashlife.Pictures.life;
import static org.ashlife.Pictures.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ashlife.life.World;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    static final String RAKE =
            "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6bo$4bob2o$4bobo$4bo$2bo$obo!|288|c/12 diagonal|8 blocks|32",
                RAKE + "|20|c/2 orthogonal|a glider|5"
            })
    void aFrontIsFoundWithWhatItLeaves(String cells, long period, String speed, String left, int gain) {
        Outcome outcome = MeasuresTest.identify(life(cells));

        assertThat(List.of(
                        outcome.fate(),
                        outcome.period(),
                        outcome.speed().orElseThrow(),
                        Outcome.Tally.listed(outcome.emits()).toString()))
                .containsExactly(Outcome.Fate.GROWS, period, speed, left);
        World far = life(cells).advance(100_000);
        assertThat(far.advance(period).population().subtract(far.population())).isEqualTo(gain);
    }

    @ParameterizedTest
    @ValueSource(ints = {-90, -45, -30, -20, 1, 30, 45})
    void aRakeIsSaidToGrowOnlyIfItSparesABlockFarAhead(int row) {
        World rake = life(RAKE);
        World both = rake.painted(List.of(new Region(3000, row, 2, 2)), 1);

        Outcome outcome =
                Identifier.identify(both, generation -> generation == 200).outcome();

        boolean spared = both.advance(9000).equals(rake.advance(9000).painted(List.of(new Region(3000, row, 2, 2)), 1));
        assertThat(outcome.fate())
                .isIn(spared ? List.of(Outcome.Fate.GROWS, Outcome.Fate.UNKNOWN) : List.of(Outcome.Fate.UNKNOWN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S23"})
    void aLongLineThatSwellsIsNoExplosion(String rule) {
        assertThat(Identifier.identify(pattern(rule, "400o!"), generation -> generation == 300)
                        .outcome()
                        .fate())
                .isNotEqualTo(Outcome.Fate.EXPLODES);
    }

    @Test
    void anExplosionIsGivenUpEarlyUnlessAskedToLookFurther() {
        World seeds = pattern("B2/S", "2o$b2o$o2bo!");

        Outcome outcome = MeasuresTest.identify(seeds);

        assertThat(outcome.fate()).isEqualTo(Outcome.Fate.EXPLODES);
        assertThat(outcome.generation()).isLessThan(500);
        assertThat(Identifier.identify(seeds, 4, generation -> generation == 500)
                        .outcome()
                        .generation())
                .isEqualTo(500);
    }
}
