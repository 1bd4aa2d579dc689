package org.ashlife.life;

import static org.ashlife.Pictures.life;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading, writing and editing cost what a pattern's structure costs: most of these would never end otherwise. */
class LongRunsTest {
    private static final long FAR = 1L << 59;
    private static final Board WIDE = Board.blank(70, 1500);

    @Provide
    Arbitrary<Region> region() {
        return Combinators.combine(
                        Arbitraries.longs().between(-800, 300),
                        Arbitraries.longs().between(-40, 20),
                        Arbitraries.of(0L, 1L, 2L, 16L, 33L, 64L, 100L, 512L, 513L, 777L, 1024L, 2000L),
                        Arbitraries.of(1L, 1L, 1L, 2L, 16L, 33L, 80L))
                .as(Region::new);
    }

    @Provide
    Arbitrary<List<Region>> regions() {
        return region().map(WIDE.extent()::intersection).list().ofMaxSize(12);
    }

    @Property(seed = "1", tries = 60)
    void editsAndRunsFollowTheOracle(
            @ForAll("regions") List<Region> drawn,
            @ForAll("regions") List<Region> erased,
            @ForAll("region") Region inverted,
            @ForAll("region") Region window) {
        Region inside = inverted.intersection(WIDE.extent());
        Predicate<Cell> alive = cell -> (covers(drawn, cell) && !covers(erased, cell)) ^ inside.contains(cell);
        World board = WIDE.painted(drawn, 1).painted(erased, 0).inverted(inverted);
        World plane = Plane.empty().painted(drawn, 1).painted(erased, 0).inverted(inside);

        assertThat(runs(board, window)).isEqualTo(naiveRuns(alive, window));
        assertThat(runs(plane, window)).isEqualTo(naiveRuns(alive, window));
        assertThat(runs(plane, plane.extent())).isEqualTo(naiveRuns(alive, WIDE.extent()));
        assertThat(plane).isEqualTo(board.withEdges(Edges.UNBOUNDED));
    }

    @Property(seed = "2", tries = 30)
    void aTurnedPieceLandsCellForCell(@ForAll("regions") List<Region> drawn, @ForAll boolean clockwise) {
        Piece<World> piece =
                Piece.<World>of(WIDE.painted(drawn, 1), WIDE.extent()).turned(clockwise);
        Board tall = Board.blank(/* height= */ WIDE.width(), /* width= */ WIDE.height());
        Board expected = Pictures.board(
                tall.height(),
                tall.width(),
                (y, x) -> covers(
                        drawn, clockwise ? WIDE.cell(tall.width() - 1 - x, y) : WIDE.cell(x, tall.height() - 1 - y)));

        assertThat(Pieces.stamped(tall, piece)).isEqualTo(expected);
        assertThat(tall.inverted(tall.extent()).painted(runs(piece), 0)).isEqualTo(expected.inverted(tall.extent()));
        assertThat(Pieces.alone(piece, LifeLike.LIFE)).isEqualTo(expected.withEdges(Edges.UNBOUNDED));
    }

    @Provide
    Arbitrary<List<Long>> lengths() {
        return Arbitraries.of(1L, 15L, 16L, 17L, 64L, 16_384L, 16_385L, 1_000_000_000L, 1L << 50)
                .list()
                .ofMinSize(2)
                .ofMaxSize(12);
    }

    @Property(seed = "3", tries = 40)
    void aRowReadsBackAsTheRunsThatWereWritten(@ForAll("lengths") List<Long> gapsAndRuns) {
        var text = new StringBuilder("x=0,y=0\n");
        List<Region> written = new ArrayList<>();
        long x = 0;
        for (int i = 0; i < gapsAndRuns.size(); i++) {
            long length = gapsAndRuns.get(i);
            text.append(length).append(i % 2 == 0 ? "b" : "o");
            if (i % 2 == 1) {
                written.add(new Region(x, 0, length, 1));
            }
            x += length;
        }
        World world = life(text + "!");

        assertThat(runs(world, world.extent())).isEqualTo(written);
        assertThat(life(Format.RLE.content(LifeFile.of(world)).asText())).isEqualTo(world);
    }

    @ParameterizedTest
    @ValueSource(longs = {1_000_000_000, FAR})
    void longRunsAndGapsSurviveBothFormats(long length) {
        String body = length + "o" + length + "$3b" + length + "o!";
        World world = life("x=0,y=0\n" + body);

        assertThat(world.population()).isEqualTo(BigInteger.valueOf(2 * length));
        assertThat(Format.RLE.content(LifeFile.of(world)).asText()).endsWith("\n" + body + "\n");
        assertThat(life(Format.MC.content(LifeFile.of(world)).asText())).isEqualTo(world);
    }

    @Test
    void alikeRowsShareTheirNodes() {
        var rows = (Plane) life("x=0,y=0\n" + (FAR + "o$\n").repeat(2000) + "!");

        assertThat(rows).isEqualTo(Plane.empty().inverted(new Region(0, 0, FAR, 2000)));
        assertThat(rows.cells().bytes()).isLessThan(100_000);
        assertThat(runs(rows, rows.extent())).hasSize(2000).endsWith(new Region(0, 1999, FAR, 1));
    }

    @Test
    void theWholePlaneCanBeInverted() {
        World glider = life("bo$2bo$3o!");
        World inverse = glider.inverted(glider.extent().grown(5));

        assertThat(inverse.population()).isEqualTo(BigInteger.TWO.pow(122).subtract(BigInteger.valueOf(5)));
        assertThat(SpanSink.upTo(100, runs -> inverse.forEachRun(inverse.extent(), runs)))
                .isEmpty();
        assertThat(inverse.inverted(glider.extent())).isEqualTo(glider);
    }

    @Test
    void invertingASparseSelectionTwiceGivesItBack() {
        var selection = new Region(-10_000, -10_000, 20_000, 20_000);
        for (World blank : List.of(Plane.empty(), Board.blank(20_000, 20_001))) {
            World sparse = blank.painted(List.of(new Region(5, 5, 3, 1), new Region(9_999, -70, 2, 1)), 1);
            World inverse = sparse.inverted(selection);

            // Four cells die; the fifth lies outside the selection.
            assertThat(inverse.population()).isEqualTo(BigInteger.valueOf(400_000_000 - 4 + 1));
            assertThat(inverse.inverted(selection)).isEqualTo(sparse);
        }
    }

    @Test
    void anInvertedSparseSelectionIsMovedAsItsFewRuns() {
        var selection = new Region(-7, -9, 20_000, 20_000);
        World sparse = Plane.empty().painted(List.of(new Region(5, 5, 3, 1), new Region(19_000, 70, 1, 2)), 1);
        Piece<World> piece = Piece.of(sparse.inverted(selection), selection);

        assertThat(runs(piece)).hasSize(20_003);
        assertThat(Pieces.alone(piece, LifeLike.LIFE).inverted(selection)).isEqualTo(sparse);
    }

    @Test
    void onlyTheWindowOfAnEndlessRowIsRead() {
        assertThat(runs(dots(), new Region(-9, -FAR, 18, 2 * FAR)))
                .extracting(Region::x)
                .containsExactly(-8L, 0L, 8L);
    }

    @Test
    void invertingAMapLeavesItsAirportsClear() {
        Scenario map = Scenario.blank(3, 200)
                .withCloud(List.of(new Region(0, 1, 10, 1)))
                .withAirportsOn(List.of(new Region(150, 1, 1, 1)));
        var row = new Region(-5, 1, 300, 1);

        assertThat(SpanSink.upTo(2, runs -> map.inverted(row).cloud().forEachRun(map.extent(), runs)))
                .contains(List.of(new Region(10, 1, 140, 1), new Region(151, 1, 49, 1)));
        assertThat(map.inverted(row).inverted(row)).isEqualTo(map);
    }

    /** One row of 2^56 cells that do not touch. */
    private static World dots() {
        var text = new StringBuilder("[M2]\n*$\n");
        IntStream.rangeClosed(4, 59).forEach(level -> text.append("%d %d %<d 0 0\n".formatted(level, level - 3)));
        return life(text.toString());
    }

    private static boolean covers(List<Region> regions, Cell cell) {
        for (Region region : regions) {
            if (region.contains(cell)) {
                return true;
            }
        }
        return false;
    }

    private static List<Region> runs(World world, Region region) {
        return SpanSink.upTo(100_000, runs -> world.forEachRun(region, runs)).orElseThrow();
    }

    private static List<Region> naiveRuns(Predicate<Cell> alive, Region region) {
        List<Region> runs = new ArrayList<>();
        for (long y = region.y(); y < region.bottom(); y++) {
            long start = region.x();
            for (long x = start; x <= region.right(); x++) {
                if (x == region.right() || !alive.test(new Cell(x, y))) {
                    if (x > start) {
                        runs.add(new Region(start, y, x - start, 1));
                    }
                    start = x + 1;
                }
            }
        }
        return runs;
    }

    @Test
    void aFilledAreaTooLargeForRleIsRefusedAtOnce() {
        World filled = Plane.empty().inverted(new Region(0, 0, 1L << 40, 1L << 40));
        assertThatThrownBy(() -> Format.RLE.content(LifeFile.of(filled))).hasMessageEndingWith("Save it as .mc.");
    }

    private static List<Region> runs(Piece<World> piece) {
        return Pieces.runs(piece.world().live(), piece);
    }
}
