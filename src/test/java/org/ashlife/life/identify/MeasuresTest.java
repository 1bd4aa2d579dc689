package org.ashlife.life.identify;

import static org.ashlife.Pictures.life;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.base.Bundled;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.Pieces;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.world.Region;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
    /** The codes and speeds that Catagolue and LifeWiki publish. */
    @ParameterizedTest
    @CsvSource({
        "block,xs4_33,",
        "beehive,xs6_696,",
        "loaf,xs7_2596,",
        "boat,xs5_253,",
        "tub,xs4_252,",
        "ship,xs6_356,",
        "pond,xs8_6996,",
        "barge,xs6_25a4,",
        "snake,xs6_bd,",
        "eater-1,xs7_178c,",
        "blinker,xp2_7,",
        "toad,xp2_7e,",
        "beacon,xp2_318c,",
        "clock,xp2_2a54,",
        "pulsar,xp3_co9nas0san9oczgoldlo0oldlogz1047210127401,",
        "mold,xp4_37bkic,",
        "octagon-2,xp5_idiidiz01w1,",
        "unix,xp6_ccb7w66z066,",
        "figure-eight,xp8_gk2gb3z11,",
        "koks-galaxy,xp8_4b23021eaz57840c4d2,",
        "tumbler,xp14_j9d0d9j,",
        "pentadecathlon,xp15_4r4z4r4,",
        "queen-bee-shuttle,xp30_w33z8kqrqk8zzzw33,",
        "twin-bees-shuttle,xp46_033y133zzzckgsxsgkczz0cc,",
        "glider,xq4_153,c/4 diagonal",
        "lightweight-spaceship,xq4_6frc,c/2 orthogonal",
        "middleweight-spaceship,xq4_27dee6,c/2 orthogonal",
        "heavyweight-spaceship,xq4_27deee6,c/2 orthogonal",
        "loafer,xq7_3nw17862z6952,c/7 orthogonal",
        "copperhead,xq10_o5995ozes88sezw33,c/10 orthogonal"
    })
    void theLibraryHasItsPublishedCodesAndSpeeds(String id, String code, String speed) {
        World world = shipped(id);

        assertThat(Measures.apgcode(world)).isEqualTo(code);
        assertThat(Measures.apgcode(life(code))).isEqualTo(code);
        assertThat(identify(world).speed().orElse(null)).isEqualTo(speed);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "block|2 wide, 2 high",
                "blinker|3 wide, 3 high · mod 1 · heat 4 · volatility 0.8",
                "pulsar|15 wide, 15 high · mod 3 · heat 42.67 · volatility 0.73",
                "glider|3 wide, 3 high · mod 2 · heat 4"
            })
    void itMeasuresAsLifeWikiDoes(String id, String words) {
        assertThat(Measures.of(shipped(id), identify(shipped(id)))
                        .map(Measures::words)
                        .map(Words::toString))
                .contains(words);
    }

    @Property(seed = "1", tries = 40)
    void aCodeOfAnySizeGivesBackItsCells(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        World blocks = Plane.empty()
                .painted(
                        IntStream.range(0, 6)
                                .mapToObj(i -> new Region(4L * random.nextInt(60), 4L * random.nextInt(30), 2, 2))
                                .toList(),
                        1);

        Shape back = Shape.of(life(Measures.apgcode(blocks))).atOrigin();

        assertThat(IntStream.range(0, 8)
                        .mapToObj(way -> Shape.of(Pieces.alone(Pieces.of(blocks).oriented(way), blocks.rule()))
                                .atOrigin()))
                .contains(back);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"xs5_33|has 4 cells", "xq4_15y|ends too soon", "ov_p41|holds no cells", "xp2_7!|has no meaning"})
    void aDamagedCodeIsRefused(String code, String cause) {
        assertThatThrownBy(() -> life(code)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"b2o$2o$bo!|Only a still life", "2o$o!|1 generation later"})
    void whatDoesNotRepeatHasNoCode(String cells, String cause) {
        assertThatThrownBy(() -> Measures.apgcode(life(cells))).hasMessageContaining(cause);
    }

    static World shipped(String id) {
        return Bundled.read("datasets/patterns/" + id + ".rle", LifeFile::read).world();
    }

    static Outcome identify(World world) {
        return Identifier.identify(world, generation -> false).outcome();
    }
}
