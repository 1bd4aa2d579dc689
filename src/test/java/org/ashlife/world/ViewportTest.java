package org.ashlife.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.ashlife.life.Plane;
import org.junit.jupiter.api.Test;

class ViewportTest {
    @Property(seed = "1")
    void zoomKeepsTheCellUnderThePointer(
            @ForAll @LongRange(min = -(1L << 60), max = 1L << 60) long far,
            @ForAll @DoubleRange(min = 0.1, max = 9) double factor) {
        Viewport view = Viewport.showing(new Region(far, far, 40, 30), 20, 800, 600, Lattice.SQUARE);

        assertThat(view.cellAt(130, 70)).isEqualTo(new Cell(far + 6, far + 3));
        assertThat(view.zoomed(factor, 130, 70, Plane.empty().extent()).cellAt(130, 70))
                .isEqualTo(view.cellAt(130, 70));
        assertThat(view.magnified(2).cellAt(260, 140)).isEqualTo(view.cellAt(130, 70));
    }

    @Property(seed = "2")
    void aLineHasNoGaps(@ForAll @IntRange(min = -90, max = 90) int x, @ForAll @IntRange(min = -90, max = 90) int y) {
        List<Region> line =
                Shapes.line(new Cell(0, 0), new Cell(x, y), Plane.empty().extent(), Lattice.SQUARE);

        assertThat(line.get(0).contains(new Cell(0, 0))
                        && line.get(line.size() - 1).contains(new Cell(x, y)))
                .isTrue();
        for (int i = 1; i < line.size(); i++) {
            assertThat(line.get(i).grown(1).contains(line.get(i - 1))).isTrue();
        }
    }

    @Property(seed = "3")
    void aClippedLineIsThePartOfTheWholeThatLiesInside(
            @ForAll @IntRange(min = -90, max = 90) int x, @ForAll @IntRange(min = 21, max = 90) int y) {
        var clip = new Region(-10, -5, 30, 20);
        var from = new Cell(-91, -20);

        assertThat(Shapes.line(from, new Cell(x, y), clip, Lattice.SQUARE))
                .isEqualTo(Shapes.line(from, new Cell(x, y), Plane.empty().extent(), Lattice.SQUARE).stream()
                        .filter(clip::contains)
                        .toList());
    }

    @Test
    void aLineFromFarAwayCostsOnlyWhatLiesOnTheBoard() {
        assertThat(Shapes.line(
                        new Cell(-(1L << 40), -(1L << 40)),
                        new Cell(1L << 40, 1L << 40),
                        new Region(0, 0, 2, 2),
                        Lattice.SQUARE))
                .containsExactly(new Region(0, 0, 1, 1), new Region(1, 1, 1, 1));
    }

    @Test
    void zoomingOutStopsAtAQuarterOfTheFit() {
        var board = new Region(0, 0, 40, 30);
        Viewport view = Viewport.fitting(board, 800, 600, Lattice.SQUARE, false);

        assertThat(view.zoomed(0x1p-25, 0, 0, board).scale()).isEqualTo(view.scale() / 4);
    }

    @Property(seed = "9")
    void eachHexagonOfALineTouchesTheNext(
            @ForAll @IntRange(min = -40, max = -1) int x, @ForAll @IntRange(min = 1, max = 40) int y) {
        List<Region> line =
                Shapes.line(new Cell(0, 0), new Cell(x, y), Plane.empty().extent(), Lattice.HEXAGONAL);

        assertThat(line).startsWith(Region.of(new Cell(0, 0))).endsWith(Region.of(new Cell(x, y)));
        for (int i = 1; i < line.size(); i++) {
            assertThat(line.get(i))
                    .isIn(line.get(i - 1).moved(-1, 0), line.get(i - 1).moved(0, 1));
        }
    }
}
