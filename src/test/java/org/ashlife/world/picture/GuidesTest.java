package org.ashlife.world.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;
import org.junit.jupiter.api.Test;

class GuidesTest {
    @Test
    void rowsAndColumnsAreNumberedFromTheChosenCell() {
        var board = new Region(-1, -1, 3, 2);
        assertThat(numbers(board, new Cell(-1, -1), 40)).containsExactly("0", "1", "2", "0", "1");
        assertThat(numbers(board, new Cell(-2, -2), 40)).containsExactly("1", "2", "3", "1", "2");
    }

    @Test
    void crowdedNumbersGiveWayToRoundOnes() {
        assertThat(numbers(new Region(0, 0, 25, 4), new Cell(-1, -1), 5)).containsExactly("5", "10", "15", "20", "25");
    }

    private static List<String> numbers(Region board, Cell zero, double scale) {
        var view = Viewport.showing(board, scale, 300, 300, Lattice.SQUARE);
        String svg = SvgPen.document(300, 300, pen -> new Guides(pen, view, Theme.LIGHT).rulers(board, zero, 11))
                .asText();
        return Pattern.compile(">(\\d+)</text>")
                .matcher(svg)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
