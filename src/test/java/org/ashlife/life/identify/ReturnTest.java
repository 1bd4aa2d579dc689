package org.ashlife.life.identify;

import static org.ashlife.Pictures.pattern;
import static org.ashlife.life.identify.MeasuresTest.identify;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ashlife.life.World;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnTest {
    private static final String GEM =
            "4bo2bo$4b4o$2b8o$2b2ob2ob2o$obobo2bobobo$2ob6ob2o$ob3o2b3obo$3ob4ob3o$2ob6ob2o$b3o4b3o$b3o4b3o$3b2o2b2o$3bo4bo$5b2o!";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B3457/S4568|" + GEM + "|5648|0|1",
                "B3457/S4568History|" + GEM + "|5648|0|1",
                "B3457/S4568:T40,0|" + GEM + "|5648|0|1",
                "B2ce3-cinq4iqrt5-cij6-ci78/S1c2cik3anry4-acrwy5-ekr6-i78|bo3bo$3b2o$b4o$4o$4obo$4o$b4o$3b2o$bo3bo!|2415|17|0",
                "LifeSuper|.I$2.I$3I!|4|1|1",
                "B2/S/C3|AB$AB!|1|-1|0",
                "R1,C0,M0,S2..3,B3..3,NM|bo$2bo$3o!|4|1|1",
                "B0123478/S01234678|bo$2bo$3o!|4|1|1",
                "MAPAACAAA|o!|1|0|1"
            })
    void aSpaceshipIsFoundUnderAnyRule(String rule, String cells, long period, long dx, long dy) {
        Outcome outcome = identify(pattern(rule, cells));

        assertThat(List.of(outcome.fate(), outcome.generation(), outcome.period(), outcome.dx(), outcome.dy()))
                .containsExactly(Outcome.Fate.MOVES, 0L, period, dx, dy);
    }

    @Test
    void aSlowSpaceshipMovesFromWhenAllElseHasDied() {
        World world = pattern("B3457/S4568", GEM).painted(List.of(new Region(100, 100, 1, 1)), 1);

        assertThat(identify(world)).hasToString("From generation 1, moves 1 down every 5,648 generations");
    }
}
