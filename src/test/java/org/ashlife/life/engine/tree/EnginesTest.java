package org.ashlife.life.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.ashlife.Naive;
import org.ashlife.Pictures;
import org.ashlife.RandomWorlds;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesTest {
    @Provide
    Arbitrary<LifeLike> rules() {
        return Pictures.rules().map(rule -> new LifeLike(rule.birth() & ~1, rule.survival()));
    }

    @Property(seed = "1", tries = 60)
    void hashLifeAgreesWithTilesAtChangingStrides(
            @ForAll("rules") LifeLike rule,
            @ForAll long seed,
            @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 6) Integer> powers) {

        var hashLife = new HashLife(rule, NodeStore.LARGEST, 2);
        Quadtree leapt = soup(30, seed);
        for (int power : powers) {
            leapt = hashLife.leap(leapt, power, now -> false);
        }

        assertThat(leapt)
                .isEqualTo(packed(
                        rule,
                        soup(30, seed),
                        powers.stream().mapToLong(power -> 1L << power).sum()));
    }

    @ParameterizedTest
    @ValueSource(longs = {2_000, 40_000, 400_000})
    void aSmallStoreGivesTheSameAnswer(long bytes) {
        var life = LifeLike.LIFE;
        Quadtree start = soup(100, 5);

        assertThat(new HashLife(life, bytes, 1).leap(start, 9, now -> false)).isEqualTo(packed(life, start, 512));
    }

    @Test
    void aLeapCanBeCancelledAndTheEngineUsedAgain() {
        var life = LifeLike.LIFE;
        var hashLife = new HashLife(life, NodeStore.LARGEST, 1);
        Quadtree start = soup(200, 6);

        assertThatThrownBy(() -> hashLife.leap(start, 40, now -> {
                    Thread.currentThread().interrupt();
                    return false;
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(hashLife.leap(start, 5, now -> false)).isEqualTo(packed(life, start, 32));
    }

    private static Quadtree soup(int side, long seed) {
        return ((Plane) Board.blank(side, side).random(0.4, seed).withEdges(Edges.UNBOUNDED))
                .cells()
                .layer(0);
    }

    private static Quadtree packed(Law law, Quadtree start, long generations) {
        return tiled(law, Topology.PLANE, States.of(start), generations).layer(0);
    }

    private static States<Quadtree> tiled(Law law, Topology world, States<Quadtree> start, long generations) {
        var cells = new Latest(law);
        cells.set(start);
        var tiling = new Tiling(law, world, Long.MAX_VALUE);
        for (long left = generations; left > 0; ) {
            left -= tiling.advance(cells, left, 0, Engine.Price.UNKNOWN);
        }
        return cells.layers();
    }

    /** Tiles have it while it is noise, and a leap when it is ash. */
    @Test
    @Timeout(120)
    void aSoupIsHandedOnToLeapsOnceItHasSettled() {
        var chooser = new Chooser(LifeLike.LIFE, Topology.PLANE);
        States<Quadtree> early = chooser.advance(States.of(soup(200, 7)), 64, 0, left -> {});
        assertThat(chooser.isLeaping()).isFalse();
        States<Quadtree> late = chooser.advance(early, (1L << 40) - 64, 0, left -> {});
        assertThat(chooser.isLeaping()).isTrue();
        assertThat(late.layer(0))
                .isEqualTo(new HashLife(LifeLike.LIFE, NodeStore.LARGEST, 1).leap(soup(200, 7), 40, now -> false));
    }

    @Property(seed = "2", tries = 40)
    void tilesAgreeWithTheNaiveModelOnThePlane(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        var worlds = new RandomWorlds(seed);
        var start = (Plane) worlds.soup(Plane.empty().withRule(worlds.rule(family)), 70, 20);
        int generations = start.rule().range() == 1 ? 27 : 7;
        assertThat(start.after(generations, tiled(start.law(), Topology.PLANE, start.cells(), generations)))
                .isEqualTo(Naive.advance(start, generations));
    }

    @Test
    void tooManyTilesAreRefusedWhereNoLeapCanHelp() {
        World filled = Pictures.pattern("R2,C0,M0,S1..1,B1..1,NM", "!").inverted(new Region(0, 0, 1L << 40, 1L << 40));
        assertThatThrownBy(() -> filled.advance(1))
                .hasMessageStartingWith("The pattern has more cells than fit in memory.");
    }
}
