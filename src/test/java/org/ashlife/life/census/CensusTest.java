package org.ashlife.life.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.base.Cores;
import org.ashlife.life.Plane;
import org.ashlife.life.SoupSymmetry;
import org.ashlife.life.World;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Cut;
import org.ashlife.life.engine.packed.Mosaic;
import org.ashlife.life.identify.Measures;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.SpanSink;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected counts are apgmera 3.28's. */
class CensusTest {
    private static final Soups LIFE = Soups.of("other", SoupSymmetry.C1, "Life");

    @AfterEach
    void allCores() {
        Cores.choose(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void lifeHasCataloguesObjectsOnAnyNumberOfThreads(int threads) {
        Cores.choose(threads);
        Haul haul = haul(LIFE, 0, 400);
        assertThat(counts(haul))
                .isEqualTo(
                        "xs4_33 2574, xp2_7 2349, xs6_696 1445, xq4_153 664, xs7_2596 441, xs5_253 382, xs6_356 232, "
                                + "xs8_6996 88, xs4_252 70, xs7_25ac 27, xp2_7e 20, xs12_g8o653z11 15, xp2_318c 6, xs6_25a4 5, xs8_69ic 4, "
                                + "xs14_g88m952z121 4, xs8_3pm 2, xs7_178c 2, xs6_39c 1, xs14_69bqic 1, xq4_6frc 1, "
                                + "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 1");
        assertThat(haul.commonestFirst()).contains(new Haul.Kind("xq4_6frc", 1, "lightweight spaceship", 334));
    }

    @Test
    void soHasARuleOfLongerPeriods() {
        assertThat(counts(haul(Soups.of("other", SoupSymmetry.C1, "b3678s34678"), 0, 30)))
                .isEqualTo("xp16_37 11, xs4_33 2, xs12_4vv4 1, xp4_6f6 1, xp4_272 1, xp2_162 1");
    }

    @ParameterizedTest
    @CsvSource({
        "C2_1, 422",
        "C2_2, 682",
        "C2_4, 736",
        "C4_1, 614",
        "C4_4, 438",
        "D2_+1, 498",
        "D2_+2, 390",
        "D2_x, 163",
        "D4_+1, 518",
        "D4_+2, 408",
        "D4_+4, 608",
        "D4_x1, 288",
        "D4_x4, 328",
        "D8_1, 219",
        "D8_4, 249",
        "8x32, 717"
    })
    void soHasEachSymmetry(String symmetry, long objects) {
        assertThat(haul(Soups.of("other", SoupSymmetry.named(symmetry), "Life"), 0, 20)
                        .objects())
                .isEqualTo(objects);
    }

    @Test
    void aGliderThatCrashesLongAfterTheRestHasSettledIsStillAGlider() {
        Haul haul = haul(Soups.of("ashlife", SoupSymmetry.C1, "Life"), 31_659, 1);
        assertThat(haul.objects()).isEqualTo(17);
        assertThat(counts(haul)).contains("xq4_153 2");
    }

    @Property(seed = "1", tries = 150)
    void liftingGlidersChangesNoCell(@ForAll @IntRange(max = 1_000_000) int index, @ForAll SoupSymmetry symmetry) {
        var soups = new Soups("lift", symmetry, LifeLike.LIFE);
        var mosaic = new Mosaic(LifeLike.LIFE, Cut.of(LifeLike.LIFE, Topology.PLANE), 1);
        mosaic.flip(0, -32, -32, soups.block(index));
        var gliders = new Gliders(mosaic, new Gliders.Drifts(LifeLike.LIFE));
        for (int look = 0; look < 64; look++) {
            mosaic.advance(Gliders.STRIDE, left -> true);
            gliders.fly();
        }
        gliders.land();
        World cells = Plane.empty()
                .filledBy(runs -> mosaic.tiles()
                        .forEachBlock(
                                0,
                                (x, y, rows) -> IntStream.range(0, 64)
                                        .forEach(row -> runs.addWord(64 * x, 64 * y + row, rows[row]))));
        assertThat(cells).isEqualTo(soups.soup(index).advance(64 * Gliders.STRIDE));
    }

    @Test
    void aPufferHasCataloguesWholeCode() {
        assertThat(counts(haul(Soups.of("other", SoupSymmetry.C1, "B368/S245"), 21, 1)))
                .contains("yl170_1_8_4a9d539b04cbe36bc88b71b4c04b0035 1");
    }

    @Test
    void aReplicatorsSoupIsCountedAsUnsettled() {
        assertThat(haul(Soups.of("ashlife", SoupSymmetry.C1, "HighLife"), 85, 1).commonestFirst())
                .containsExactly(new Haul.Kind("PATHOLOGICAL", 1, "did not settle", 85));
    }

    @Test
    void anInterruptedCensusHasWholeSoupsAndGoesOn() {
        Cores.choose(3);
        var census = new Census(LIFE, 0, 600);
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> census.run(next -> {
                    if (next > 0) {
                        caller.interrupt();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        Census.Standing part = census.standing();
        assertThat(part.haul().commonestFirst())
                .isEqualTo(haul(LIFE, 0, part.next()).commonestFirst());
        census.run(next -> {});
        assertThat(census.standing().haul().commonestFirst())
                .isEqualTo(haul(LIFE, 0, 600).commonestFirst());
    }

    @Test
    void eachKindIsFoundAgainWhereAndWhenItForms() {
        for (Haul.Kind kind : haul(LIFE, 320, 20).commonestFirst()) {
            Sighting sighting = Sighting.of(LIFE, kind).orElseThrow();
            long born = sighting.birth().generation();
            assertThat(Measures.apgcode(sighting.at(born))).isEqualTo(kind.code());
            assertThat(List.of(
                            isThere(sighting, kind, born - 1),
                            isThere(sighting, kind, born),
                            isThere(sighting, kind, born + 40)))
                    .as(kind.code())
                    .containsExactly(false, true, true);
        }
    }

    private static boolean isThere(Sighting sighting, Haul.Kind kind, long generation) {
        World soup = LIFE.soup(kind.soup()).advance(generation);
        World object = sighting.at(generation);
        return soup.painted(
                        SpanSink.upTo(1000, runs -> object.forEachRun(object.extent(), runs))
                                .orElseThrow(),
                        1)
                .equals(soup);
    }

    private static Haul haul(Soups soups, long from, long count) {
        var census = new Census(soups, from, count);
        census.run(next -> {});
        return census.standing().haul();
    }

    private static String counts(Haul haul) {
        return haul.commonestFirst().stream()
                .map(kind -> kind.code() + " " + kind.count())
                .collect(Collectors.joining(", "));
    }

    @Test
    void anObjectOfLifeKeepsItsNameInAnotherRule() {
        assertThat(haul(Soups.of("other", SoupSymmetry.C1, "HighLife"), 0, 20).commonestFirst())
                .extracting(Haul.Kind::name)
                .contains("block", "glider");
    }
}
