package org.ashlife.life.engine.packed;

import static org.ashlife.Pictures.life;
import static org.ashlife.Pictures.pattern;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.ashlife.Naive;
import org.ashlife.RandomWorlds;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;

class MosaicTest {
    private static final long[] GLIDER = {2, 4, 7};

    /** Ash with some life left in it: most tiles sleep, and the rest wake them. */
    @Property(seed = "1", tries = 40)
    void passesOfAnyLengthAgreeWithThePlainModel(
            @ForAll long seed,
            @ForAll("edges") String edges,
            @ForAll @Size(min = 8, max = 20) List<@IntRange(min = 1, max = 8) Integer> passes) {
        var random = new Random(seed);
        String sized = edges.replace("#", "" + (90 + random.nextInt(70))).replace("%", "" + (40 + random.nextInt(70)));
        World world = new RandomWorlds(seed)
                .soup(pattern("B3/S23" + sized, "!"), 160, 110)
                .advance(600);
        Mosaic mosaic = mosaic(world, 1);
        for (int pass : passes) {
            for (int left = pass; left > 0; left -= mosaic.longestPass()) {
                mosaic.pass(Math.min(left, mosaic.longestPass()));
            }
            world = Naive.advance(world, pass);
            if (!world.topology().isTwisted() && random.nextInt(3) == 0) {
                var spot = new Region(random.nextInt(60) - 30, random.nextInt(30) - 15, 3, 1);
                mosaic.flip(0, spot.x(), spot.y(), new long[] {7});
                world = world.inverted(spot);
            }
        }
        assertThat(cells(mosaic, world)).isEqualTo(world);
    }

    @Provide
    Arbitrary<String> edges() {
        return Arbitraries.of("", ":P#,%", ":T#,%", ":T0,%", ":P#,0", ":K#*,%");
    }

    @Test
    void stillLifesAndBlinkersCostNothing() {
        Mosaic mosaic = mosaic(life("2o60b3o$2o!"), 1);
        assertThat(mosaic.advance(1_000_000_000_000L, left -> true)).isEqualTo(1_000_000_000_000L);
        assertThat(mosaic.work()).isLessThan(10);
        assertThat(cells(mosaic, Plane.empty())).isEqualTo(life("2o60b3o$2o!"));
    }

    @Test
    void aGliderLeavesNoTrailOfTiles() {
        Mosaic mosaic = mosaic(Plane.empty(), 1);
        mosaic.flip(0, 0, 0, GLIDER);
        mosaic.advance(100_000, left -> true);
        assertThat(cells(mosaic, Plane.empty()).liveBounds()).isEqualTo(new Region(25_000, 25_000, 3, 3));
        assertThat(mosaic.tiles().size()).isLessThan(200);
    }

    @Test
    void manyThreadsAndACancelledPassChangeNoCell() {
        World soup = Board.blank(1000, 1000).random(0.4, 1).withEdges(Edges.UNBOUNDED);
        Mosaic alone = mosaic(soup, 1);
        Mosaic shared = mosaic(soup, 8);
        alone.advance(203, left -> true);
        shared.advance(100, left -> true);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> shared.pass(3)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        shared.advance(103, left -> true);
        assertThat(cells(shared, soup)).isEqualTo(cells(alone, soup));
    }

    @Test
    void cellsFarApartRunUnderLargerThanLife() {
        World one = pattern("R2,C0,M0,S1..1,B1..1,NM", "o!");
        List<Region> corners = Stream.of(
                        new Cell(0, 0), new Cell(200_000, 0), new Cell(0, 200_000), new Cell(200_000, 200_000))
                .map(Region::of)
                .toList();
        assertThat(one.painted(corners, 1).advance(30).population())
                .isEqualTo(Naive.advance(one, 30).population().shiftLeft(2));
    }

    private static Mosaic mosaic(World world, int threads) {
        var mosaic = new Mosaic(world.law(), Cut.of(world.law(), world.topology()), threads);
        world.forEachRun(world.extent(), (x, y, length) -> mosaic.flip(0, x, y, new long[] {Bits.lowest(length)}));
        return mosaic;
    }

    private static World cells(Mosaic mosaic, World kind) {
        return kind.filledBy(runs -> mosaic.tiles()
                .forEachBlock(
                        0,
                        (x, y, rows) ->
                                IntStream.range(0, 64).forEach(row -> runs.addWord(64 * x, 64 * y + row, rows[row]))));
    }

    @Test
    void aCellThatDiedUnderAWideRuleCanBeFlippedOnAgain() {
        World blank = pattern("R2,C0,M1,S5..9,B7..8,NM", "!");
        Mosaic mosaic = mosaic(blank, 1);
        for (int round = 0; round < 2; round++) {
            mosaic.flip(0, 100, 100, new long[] {1});
            mosaic.pass(1);
            mosaic.pass(1);
        }
        assertThat(mosaic.tiles().population()).isZero();
    }
}
