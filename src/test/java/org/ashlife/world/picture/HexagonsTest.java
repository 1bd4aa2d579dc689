package org.ashlife.world.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.Pictures;
import org.ashlife.life.Colours;
import org.ashlife.life.LifeLook;
import org.ashlife.life.World;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;
import org.junit.jupiter.api.Test;

class HexagonsTest {
    private static final World WORLD = Pictures.pattern("B2/S34H:P4,3", "2o$3bo$bo!");

    @Property(seed = "1", tries = 200)
    void theMiddleOfAHexagonBelongsToItsCellAndSixOthersTouchIt(
            @ForAll @IntRange(min = -20, max = 20) int x, @ForAll @IntRange(min = -20, max = 20) int y) {
        Viewport view = Viewport.showing(new Region(-5, -5, 10, 10), 17, 800, 600, Lattice.HEXAGONAL)
                .panned(x, 3.0 * y);
        var cell = new Cell(x, y);

        assertThat(view.cellAt(view.middleX(cell), view.middleY(cell))).isEqualTo(cell);
        assertThat(IntStream.range(0, 6)
                        .mapToObj(i -> view.cellAt(
                                view.middleX(cell) + 10 * Math.cos(i * Math.PI / 3),
                                view.middleY(cell) + 10 * Math.sin(i * Math.PI / 3))))
                .containsExactly(
                        cell.moved(1, 0),
                        cell.moved(1, 1),
                        cell.moved(0, 1),
                        cell.moved(-1, 0),
                        cell.moved(-1, -1),
                        cell.moved(0, -1));
    }

    @Test
    void aPictureHasEachCellAtTheMiddleOfItsHexagon() {
        Region board = WORLD.extent();
        BufferedImage image = Camera.on(board, Lattice.HEXAGONAL, OptionalInt.of(20), 0, Theme.DARK, false)
                .image(LifeLook.plain(WORLD, Theme.DARK));
        Viewport view = Viewport.showing(board, 20, image.getWidth(), image.getHeight(), Lattice.HEXAGONAL);

        for (int i = 0; i < board.area(); i++) {
            Cell cell = board.corner().moved(i % 4, i / 4);
            assertThat(image.getRGB((int) view.middleX(cell), (int) view.middleY(cell)))
                    .isEqualTo(WORLD.state(cell) == 1 ? Colours.alive(Theme.DARK) : Theme.DARK.paper);
        }
    }
}
