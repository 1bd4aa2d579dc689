package org.ashlife.world.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapPictureTest {
    private static final Region TALL = new Region(0, 0, 300, 900);

    private record Wordy(String hour) implements Look {
        @Override
        public Region extent() {
            return TALL;
        }

        @Override
        public Region content() {
            return TALL;
        }

        @Override
        public void shade(Tiles tiles, int[] colours) {}

        @Override
        public List<Marker> markers(Viewport view) {
            return List.of();
        }

        @Override
        public void markEdits(Pen pen, Viewport view) {
            pen.text("a dab", 0, 0, 11, 0);
        }

        @Override
        public Optional<Caption> caption() {
            return Optional.of(new Caption(
                    "Puyehue-Cordón Caulle: pluma de 12,5 km de altitude durante 36 horas seguidas",
                    "Hora " + hour + " · 2011-06-04 19:15 UTC",
                    List.of("Ventos: médias mensais · Modelo didático, não é uma previsão")));
        }

        @Override
        public Optional<Legend> legend() {
            return Optional.of(new Legend(
                    "Concentração de cinzas no ar, em mg/m³, a maior em qualquer altitude · setas a 10,5 km",
                    Collections.nCopies(7, 0xffcc8844),
                    List.of("0,01", "0,2", "2", "10", "100", "1.000", "10.000"),
                    Stream.of("Ainda não atingido", "Sob cinzas", "Já sem cinzas", "Camada do aviso")
                            .map(label -> new Marker(Region.EMPTY, Marker.Sign.RING, 0xff000000, label))
                            .toList()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 520, 900, 1200})
    void aLongCaptionAndLegendFitWhole(int width) {
        Camera camera = Camera.across(TALL, width, Theme.LIGHT, true);
        String svg = camera.svg(new Wordy("2")).asText();

        assertThat(svg).contains("viewBox=\"0 0 " + width + " ", "seguidas", "previsão", "Camada do aviso");
        assertThat(Pattern.compile("<text x=\"([\\d.]+)\".*?font-size=\"(\\d+)[^>]*start[^>]*>([^<]*)")
                        .matcher(svg)
                        .results())
                .isNotEmpty()
                .allSatisfy(text -> {
                    double drawn = new Font(Font.SANS_SERIF, Font.PLAIN, Integer.parseInt(text.group(2)))
                            .getStringBounds(text.group(3), new FontRenderContext(null, true, false))
                            .getWidth();
                    assertThat(Double.parseDouble(text.group(1)) + drawn).isLessThan(width);
                });
        assertThat(camera.image(new Wordy("10,5")).getHeight())
                .isEqualTo(camera.image(new Wordy("2")).getHeight());
    }

    @Test
    void editingMarksAreLeftOut() {
        assertThat(Camera.across(TALL, 400, Theme.LIGHT, true)
                        .svg(new Wordy("2"))
                        .asText())
                .doesNotContain("a dab");
    }
}
