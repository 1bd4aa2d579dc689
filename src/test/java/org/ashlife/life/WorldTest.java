package org.ashlife.life;

import static org.ashlife.Pictures.board;
import static org.ashlife.Pictures.naive;
import static org.ashlife.Pictures.plane;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.Pictures;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Region;
import org.ashlife.world.Tiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorldTest {
    private static final String GLIDER = """
            .O.
            ..O
            OOO""";

    @Provide
    Arbitrary<Board> boards() {
        return Pictures.boards();
    }

    @Provide
    Arbitrary<LifeLike> rules() {
        return Pictures.rules();
    }

    @Test
    void blinkerTurnsUpright() {
        var blinker = board("""
                ...
                OOO
                ...""");

        assertThat(blinker.advance(1)).isEqualTo(board("""
                .O.
                .O.
                .O."""));
    }

    @Test
    void blinkerCrossesAWrappedEdge() {
        var blinker = board("""
                OO..O
                .....
                .....
                .....""").finite(Edges.WRAPPED);

        assertThat(blinker.advance(1)).isEqualTo(board("""
                O....
                O....
                .....
                O....""").finite(Edges.WRAPPED));
    }

    @Property(seed = "1")
    void boardFollowsTheOracle(
            @ForAll("boards") Board cells,
            @ForAll("rules") LifeLike rule,
            @ForAll boolean wrapped,
            @ForAll @IntRange(max = 80) int generations) {
        Board start = cells.withRule(rule).finite(wrapped ? Edges.WRAPPED : Edges.WALLED);

        assertThat(start.advance(generations)).isEqualTo(naive(start, generations));
    }

    @Property(seed = "2", tries = 40)
    void planeFollowsTheOracle(
            @ForAll("boards") Board cells,
            @ForAll("rules") LifeLike rule,
            @ForAll @IntRange(max = 50) int generations) {
        World start =
                cells.withRule(new LifeLike(rule.birth() & ~1, rule.survival())).withEdges(Edges.UNBOUNDED);

        assertThat(start.advance(generations)).isEqualTo(naive(start, generations));
    }

    @ParameterizedTest
    @EnumSource(names = {"WALLED", "WRAPPED"})
    void tilesAgreeWhereTheyMeet(Edges edges) {
        Board start = Board.blank(270, 4500).random(0.35, 3).finite(edges);

        assertThat(start.advance(26)).isEqualTo(naive(start, 26));
    }

    @Test
    void gliderWakesTheSettledTilesThatItEnters() {
        Board start = Board.blank(1100, 1100).finite(Edges.WRAPPED).holding(board(GLIDER));

        assertThat(start.advance(2000).liveBounds())
                .isEqualTo(start.liveBounds().moved(500, 500));
        assertThat(start.advance(4400)).isEqualTo(start);
    }

    @Test
    void repeatingBoardSkipsToAnyGeneration() {
        Board start = Board.blank(13, 11).finite(Edges.WRAPPED).holding(board(GLIDER));

        assertThat(start.advance(Limits.GENERATIONS)).isEqualTo(naive(start, Limits.GENERATIONS % (4 * 13 * 11)));
    }

    @Test
    void gliderFliesToTheLastGeneration() {
        World glider = plane(GLIDER);

        assertThat(glider.advance(Limits.GENERATIONS).liveBounds())
                .isEqualTo(glider.liveBounds().moved(Limits.GENERATIONS / 4, Limits.GENERATIONS / 4));
    }

    @Test
    void populationIsExactPastALong() {
        World full = Plane.empty().painted(List.of(new Region(-7, 3, 1_000_000_000_001L, 1_000_000_000_003L)), 1);

        assertThat(full.population()).isEqualTo(new BigInteger("1000000000004000000000003"));
    }

    @Test
    void leavingThePlaneIsRefused() {
        World atTheEdge = Pictures.life("#CXRLE Pos=" + (Limits.PLANE_REACH - 9) + ",0\nx = 3, y = 3\nbo$2bo$3o!");

        assertThatThrownBy(() -> atTheEdge.advance(100)).hasMessageContaining("2^60");
    }

    @Property(seed = "3", tries = 60)
    void bothKindsPaintAndShadeAlike(
            @ForAll("boards") Board cells,
            @ForAll boolean alive,
            @ForAll @IntRange(max = 8) int level,
            @ForAll @IntRange(min = -40, max = 40) int x) {
        List<Region> brush = List.of(new Region(x, -2, 70, 3).intersection(cells.extent()));
        World board = Board.blank(8, cells.width()).holding(cells).painted(brush, alive ? 1 : 0);
        World plane = Board.blank(8, cells.width())
                .holding(cells)
                .withEdges(Edges.UNBOUNDED)
                .painted(brush, alive ? 1 : 0);
        Tiles tiles = Tiles.covering(new Region(x, -3, 90, 20), level);
        float[] ofBoard = new float[tiles.count()];
        float[] ofPlane = new float[tiles.count()];
        board.live().density(tiles, ofBoard);
        plane.live().density(tiles, ofPlane);

        assertThat(plane).isEqualTo(board.withEdges(Edges.UNBOUNDED));
        assertThat(plane.liveBounds()).isEqualTo(board.liveBounds());
        assertThat(ofPlane).containsExactly(ofBoard);
    }

    @ParameterizedTest
    @CsvSource({
        "B36/S23,B36/S23",
        "b3s23,B3/S23",
        "23/36,B36/S23",
        "B234,B234/S",
        "S23/B3,B3/S23",
        "highlife,B36/S23",
        "Day and Night,B3678/S34678",
        "/2,B2/S"
    })
    void rulesHaveManySpellings(String text, String rule) {
        assertThat(RuleSpec.parse(text).rule()).hasToString(rule);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"B39/S23|B39", "B3/S23:P40000|32,768"})
    void rulesAndEdgesPastTheLimitsAreRefused(String text, String name) {
        assertThatThrownBy(() -> RuleSpec.parse(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(name);
    }

    @Test
    void onThePlaneB0IsShownAgainstItsBackground() {
        World dot = plane("O").withRule(RuleSpec.parse("B0/S").rule());

        // The background comes alive, and the nine cells that saw the dot are what differs from it.
        assertThat(dot.advance(1).population()).isEqualTo(9);
        assertThat(dot.advance(2)).isEqualTo(dot);
    }
}
