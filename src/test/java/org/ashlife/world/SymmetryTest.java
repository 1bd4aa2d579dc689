package org.ashlife.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.Pictures;
import org.ashlife.life.Board;
import org.ashlife.life.Plane;
import org.ashlife.life.Soup;
import org.ashlife.life.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
    @Property(seed = "1", tries = 100)
    void aSoupHasItsSymmetryAndStaysInItsRegion(
            @ForAll Symmetry symmetry,
            @ForAll @IntRange(min = 1, max = 70) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll boolean plane) {
        Board board = Board.blank(height, width);
        Region region = board.extent();

        World soup = new Soup(0.4, symmetry, 1, width).poured(plane ? Plane.empty() : board, region);

        List<Region> runs = SpanSink.upTo(1000, found -> soup.forEachRun(soup.extent(), found))
                .orElseThrow();
        assertThat(soup.painted(symmetry.about(region).images(runs), 1)).isEqualTo(soup);
        assertThat(region.contains(soup.liveBounds())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT_RIGHT,.OO./..../..../....",
        "TOP_BOTTOM,.O../..../..../.O..",
        "DIAGONAL,.O../O.../..../....",
        "HALF_TURN,.O../..../..../..O.",
        "QUARTER_TURN,.O../...O/O.../..O.",
        "ALL,.OO./O..O/O..O/.OO."
    })
    void aCellHasItsImages(Symmetry symmetry, String picture) {
        Board blank = Board.blank(4, 4);

        assertThat(blank.painted(symmetry.about(blank.extent()).images(List.of(Region.of(blank.cell(0, 1)))), 1))
                .isEqualTo(Pictures.board(picture.replace('/', '\n')));
    }

    @Test
    void aSoupHasItsDensityAndItsState() {
        World wires = Pictures.pattern("B2/S/C3:P100,100", "!");

        World soup = new Soup(0.25, Symmetry.HALF_TURN, 2, 1).poured(wires, wires.extent());

        assertThat(soup.cells().byState()).containsOnlyKeys(2);
        assertThat(soup.population().intValue()).isBetween(2300, 2700);
    }
}
