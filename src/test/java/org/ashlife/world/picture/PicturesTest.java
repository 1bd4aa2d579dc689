package org.ashlife.world.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ashlife.Pictures.board;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ashlife.Animation;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Airports;
import org.ashlife.ash.puzzle.AshLook;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.life.Board;
import org.ashlife.life.Colours;
import org.ashlife.life.LifeLook;
import org.ashlife.life.World;
import org.ashlife.world.Cell;
import org.ashlife.world.Lattice;
import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PicturesTest {
    private static final Look DIAGONAL = LifeLook.plain(Pictures.board("O.\n.O"), Theme.LIGHT);

    @Test
    void eachCellHasItsColour() {
        BufferedImage image = Camera.on(DIAGONAL.extent(), Lattice.SQUARE, OptionalInt.of(10), 0, Theme.LIGHT, false)
                .image(DIAGONAL);

        assertThat(List.of(image.getWidth(), image.getRGB(5, 5), image.getRGB(15, 5), image.getRGB(15, 15)))
                .containsExactly(20, Colours.alive(Theme.LIGHT), Theme.LIGHT.paper, Colours.alive(Theme.LIGHT));
    }

    @Test
    void cellsAtTheEdgeOfAPictureAreRoundedToo() {
        BufferedImage image = Camera.on(DIAGONAL.extent(), Lattice.SQUARE, OptionalInt.of(40), 0, Theme.LIGHT, false)
                .image(DIAGONAL);

        assertThat(List.of(image.getRGB(0, 0), image.getRGB(79, 79))).containsOnly(Theme.LIGHT.paper);
    }

    @Test
    void cellsATrillionApartBothShow() {
        Look look = LifeLook.plain(Pictures.life("o1000000000000bo!"), Theme.LIGHT);
        BufferedImage image = Camera.on(
                        look.content().grown(50_000_000_000L),
                        Lattice.SQUARE,
                        OptionalInt.empty(),
                        400,
                        Theme.LIGHT,
                        false)
                .image(look);

        assertThat(IntStream.range(0, 400)
                        .filter(x -> IntStream.range(0, image.getHeight())
                                .anyMatch(y -> image.getRGB(x, y) != Theme.LIGHT.paper)))
                .anyMatch(x -> x < 30)
                .anyMatch(x -> x > 370)
                .hasSizeLessThan(7);
    }

    @Test
    void aNameInAnSvgStaysText() throws Exception {
        Scenario map = Scenario.blank(9, 9)
                .withAirports(Airports.NONE.with(List.of(new Airport("<b>&\"\1", "", new Cell(1, 1)))));
        String svg = Camera.on(map.extent(), Lattice.SQUARE, OptionalInt.empty(), 400, Theme.DARK, false)
                .svg(new AshLook(Sky.of(map), Theme.DARK, 0))
                .asText();

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                        .getElementsByTagName("text")
                        .item(0)
                        .getTextContent())
                .isEqualTo("<b>&\" ");
    }

    @Test
    void aGifLoopsAtItsRateThroughDifferentFrames() throws IOException {
        List<World> worlds = List.of(board("..\n.."), board("O.\n.."), board(".O\n.."));
        Film film = (ticks, theme) -> ticks.mapToObj(tick -> LifeLook.plain(worlds.get((int) tick), theme));
        var bytes = new ByteArrayOutputStream();
        new Shot(
                        Shot.Kind.GIF,
                        new Shot.Ticks(0, 2, 1),
                        Region.EMPTY,
                        OptionalInt.of(10),
                        OptionalInt.empty(),
                        Theme.LIGHT,
                        false,
                        30,
                        "")
                .content(film, Long::toString, tick -> {})
                .writeTo(bytes);
        var gif = Animation.read(bytes.toByteArray());
        int alive = Colours.alive(Theme.LIGHT);

        assertThat(gif.delays()).containsExactly(3, 4, 3);
        assertThat(gif.loopsForEver()).isTrue();
        assertThat(gif.frames())
                .extracting(frame -> frame.getRGB(5, 5))
                .containsExactly(Theme.LIGHT.paper, alive, Theme.LIGHT.paper);
        assertThat(gif.frames())
                .extracting(frame -> frame.getRGB(15, 5))
                .containsExactly(Theme.LIGHT.paper, Theme.LIGHT.paper, alive);
    }

    @Test
    void aHandoutIsOnWhiteInTheDarkThemeToo() {
        BufferedImage strip = new Shot(
                        Shot.Kind.STRIP,
                        new Shot.Ticks(0, 1, 1),
                        Region.EMPTY,
                        OptionalInt.empty(),
                        OptionalInt.empty(),
                        Theme.DARK,
                        true,
                        1,
                        "")
                .preview((ticks, theme) -> ticks.mapToObj(tick -> LifeLook.plain(board("O."), theme)), Long::toString);

        assertThat(strip.getRGB(1, 1)).isEqualTo(0xffffffff);
    }

    @ParameterizedTest
    @EnumSource(LifeLook.View.class)
    void onlyLiveCellsAreTiles(LifeLook.View view) {
        Board before = board("O....\n..O..\n..O..\n..O..\n....O");
        Board now = before.advance(1);
        for (Theme theme : Theme.values()) {
            BufferedImage image = Camera.on(now.extent(), Lattice.SQUARE, OptionalInt.of(40), 0, theme, false)
                    .image(new LifeLook(now, List.of(before), view, theme, Optional.empty()));

            assertThat(Pictures.board(5, 5, (y, x) -> image.getRGB(40 * x + 20, 40 * y + 3) != theme.paper))
                    .isEqualTo(now);
        }
    }

    @Test
    void wrongCellsAreCrossedWhenLargeAndColouredWhenSmall() {
        Board blank = Board.blank(1000, 1000);
        var cell = new Region(400, 400, 1, 1);
        var look = new LifeLook(
                blank, List.of(), LifeLook.View.PLAIN, Theme.LIGHT, Optional.of(blank.painted(List.of(cell), 1)));

        assertThat(look.markers(cell.grown(9))).containsExactly(new Marker(cell, Marker.Sign.CROSS, Theme.LIGHT.alarm));
        assertThat(look.markers(blank.extent())).isEmpty();
        assertThat(Camera.on(blank.extent(), Lattice.SQUARE, OptionalInt.of(1), 0, Theme.LIGHT, false)
                        .image(look)
                        .getRGB(900, 900))
                .isEqualTo(Theme.LIGHT.alarm);
    }
}
