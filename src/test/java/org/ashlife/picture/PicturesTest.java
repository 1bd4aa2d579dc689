package org.ashlife.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ashlife.Pictures;
import org.ashlife.ash.Airport;
import org.ashlife.ash.Airports;
import org.ashlife.ash.AshLook;
import org.ashlife.ash.Scenario;
import org.ashlife.ash.Sky;
import org.ashlife.grid.Cell;
import org.ashlife.grid.Look;
import org.ashlife.grid.Theme;
import org.ashlife.life.LifeLook;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final Look DIAGONAL = LifeLook.plain(Pictures.board("O.\n.O"), Theme.LIGHT);

    @Test
    void eachCellHasItsColour() {
        BufferedImage image = Camera.on(DIAGONAL.extent(), OptionalInt.of(10), 0, Theme.LIGHT, false)
                .image(DIAGONAL);

        assertThat(List.of(image.getWidth(), image.getRGB(5, 5), image.getRGB(15, 5), image.getRGB(15, 15)))
                .containsExactly(20, LifeLook.alive(Theme.LIGHT), Theme.LIGHT.paper, LifeLook.alive(Theme.LIGHT));
    }

    @Test
    void cellsAtTheEdgeOfAPictureAreRoundedToo() {
        BufferedImage image = Camera.on(DIAGONAL.extent(), OptionalInt.of(40), 0, Theme.LIGHT, false)
                .image(DIAGONAL);

        assertThat(List.of(image.getRGB(0, 0), image.getRGB(79, 79))).containsOnly(Theme.LIGHT.paper);
    }

    @Test
    void cellsATrillionApartBothShow() {
        Look look = LifeLook.plain(Pictures.life("o1000000000000bo!"), Theme.LIGHT);
        BufferedImage image = Camera.on(
                        look.content().grown(50_000_000_000L), OptionalInt.empty(), 400, Theme.LIGHT, false)
                .image(look);

        assertThat(IntStream.range(0, 400)
                        .filter(x -> IntStream.range(0, image.getHeight())
                                .anyMatch(y -> image.getRGB(x, y) != Theme.LIGHT.paper)))
                .anyMatch(x -> x < 30)
                .anyMatch(x -> x > 370)
                .hasSizeLessThan(7);
    }

    @Test
    void aGifHasEveryFrameInTheSameColours() throws IOException {
        Camera camera = Camera.on(DIAGONAL.extent(), OptionalInt.of(10), 0, Theme.LIGHT, false);
        var bytes = new ByteArrayOutputStream();
        Images.gif(Stream.of(DIAGONAL, DIAGONAL, DIAGONAL).map(camera::image), 3)
                .writeTo(bytes);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));

        assertThat(reader.getNumImages(true)).isEqualTo(3);
        assertThat(reader.read(2).getRGB(5, 5)).isEqualTo(LifeLook.alive(Theme.LIGHT));
    }

    @Test
    void aNameInAnSvgStaysText() throws Exception {
        Scenario map = Scenario.blank(9, 9)
                .withAirports(Airports.NONE.with(List.of(new Airport("<b>&\"\1", "", new Cell(1, 1)))));
        String svg = Camera.on(map.extent(), OptionalInt.empty(), 400, Theme.DARK, false)
                .svg(new AshLook(Sky.of(map), Theme.DARK))
                .asText();

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                        .getElementsByTagName("text")
                        .item(0)
                        .getTextContent())
                .isEqualTo("<b>&\" ");
    }
}
