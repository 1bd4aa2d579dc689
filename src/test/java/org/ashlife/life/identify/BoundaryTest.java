package org.ashlife.life.identify;

import static org.ashlife.Pictures.pattern;
import static org.ashlife.life.identify.MeasuresTest.identify;
import static org.ashlife.life.identify.MeasuresTest.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.rule.HistoryRule;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Marked;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundaryTest {
    private static final String GLIDER = "bo$2bo$3o!";

    @ParameterizedTest
    @ValueSource(strings = {"LifeHistory", "LifeSuper"})
    void aGliderEscapesPastABoundaryOffItsPath(String rule) {
        assertThat(identify(walled(pattern(rule, GLIDER), -7, 30)))
                .hasToString("Settles at generation 0 with 5 cells: 1 escaping glider");
    }

    @Test
    void aGliderIsFollowedToABoundaryOnItsPath() {
        World world = walled(pattern("LifeHistory", GLIDER), 300, 300);

        Outcome outcome = identify(world);

        assertThat(outcome.fate()).isEqualTo(Outcome.Fate.DIES);
        assertThat(world.advance(outcome.generation() - 1).population()).isPositive();
        assertThat(world.advance(outcome.generation()).population()).isZero();
    }

    @Test
    void aGliderOnATubeComesRoundToTheBoundary() {
        World world = walled(pattern("LifeHistory:T20,0", GLIDER), 0, 300);

        assertThat(soon(world).fate()).isEqualTo(Outcome.Fate.UNKNOWN);
    }

    @Test
    void whatStaysMustBeUnharmed() {
        World gliderAndBlock = pattern("LifeHistory", "3o$o$bo9$20b2o$20b2o!");

        assertThat(identify(walled(gliderAndBlock, 23, 11)))
                .hasToString("Settles at generation 0 with 9 cells: 1 block, 1 escaping glider");
        assertThat(identify(walled(gliderAndBlock, 22, 11)).generation()).isPositive();
    }

    /** A row of boundary cells lies far off on each side in turn. */
    @ParameterizedTest
    @CsvSource({"glider,SETTLES", "b-heptomino,SETTLES", "gosper-glider-gun,EMITS", "rake,GROWS"})
    void anOutcomeIsGivenOnlyIfNothingWillReachTheBoundary(String name, Outcome.Fate fate) {
        World free = name.equals("rake") ? pattern("Life", GrowthTest.RAKE) : shipped(name);
        for (Region wall : List.of(
                new Region(-900, -600, 1800, 1),
                new Region(-900, 600, 1800, 1),
                new Region(-600, -900, 1, 1800),
                new Region(600, -900, 1, 1800))) {
            World world = free.withRule(new HistoryRule(LifeLike.LIFE)).painted(List.of(wall), Marked.BOUNDARY);
            boolean spared = Marks.removed(world.advance(4000)).equals(free.advance(4000));

            assertThat(soon(world).fate()).as("%s", wall).isEqualTo(spared ? fate : Outcome.Fate.UNKNOWN);
        }
    }

    private static World walled(World world, long x, long y) {
        return world.painted(List.of(new Region(x, y, 1, 1)), Marked.BOUNDARY);
    }

    private static Outcome soon(World world) {
        return Identifier.identify(world, generation -> generation == 400).outcome();
    }
}
