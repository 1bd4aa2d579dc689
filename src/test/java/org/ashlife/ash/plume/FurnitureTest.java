package org.ashlife.ash.plume;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.ashlife.ash.geo.CountryNames;
import org.ashlife.ash.geo.Lettering;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Messages;
import org.ashlife.world.Box;
import org.ashlife.world.Lattice;
import org.ashlife.world.Point;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;
import org.ashlife.world.picture.SvgPen;
import org.junit.jupiter.api.Test;

class FurnitureTest {
    private static final Position ETNA = new Position(37.7, 15);

    @Test
    void namesAreThinnedByZoomAndFollowTheLanguage() {
        assertThat(drawn(ETNA, 0.3, List.of())).contains(">Italy<", ">Tunisia<", ">40° N<", ">10° E<");
        assertThat(drawn(ETNA, 0.05, List.of())).contains(">Algeria<", ">0°<").doesNotContain(">Tunisia<");
        Locale before = Messages.language();
        try {
            Messages.use(Messages.PORTUGUESE);
            assertThat(drawn(ETNA, 0.05, List.of())).contains(">Argélia<", ">30° L<");
        } finally {
            Messages.use(before);
        }
    }

    @Test
    void aNameStandsInThePartOfItsCountryThatIsInSight() {
        Place place = Place.around(new Position(46.2, -122.2));
        Viewport view = view(0.8);
        Lettering canada = CountryNames.of(place, view, Locale.ENGLISH).stream()
                .filter(name -> name.text().equals("Canada"))
                .findFirst()
                .orElseThrow();

        assertThat(canada.places()).isNotEmpty().allSatisfy(box -> {
            var point = new Point(
                    (box.middle().x() - view.x(0)) / 0.8, (box.middle().y() - view.y(0)) / 0.8);
            assertThat(place.locate(point).orElseThrow().latitude()).isBetween(48.3, 49.7);
        });
    }

    @Test
    void theDateLineAndThePolesAreNothingSpecial() {
        assertThat(drawn(new Position(-17, 179), 1, List.of())).contains(">Fiji<", ">180°<", ">178° W<", ">178° E<");
        assertThat(drawn(new Position(-90, 0), 0.3, List.of())).contains(">Antarctica<", ">85° S<", ">90° W<");
        assertThat(drawn(new Position(90, 0), 160, List.of())).contains(">89.99° N<");
    }

    @Test
    void wordsGiveWayToWhatIsThereAlready() {
        assertThat(drawn(ETNA, 0.3, List.of(new Box(0, 0, 900, 330))))
                .contains(">Libya<")
                .doesNotContain(">Italy<");
        assertThat(drawn(ETNA, 0.3, List.of(new Box(0, 0, 900, 600)))).doesNotContain("<text");
    }

    private static String drawn(Position centre, double scale, List<Box> occupied) {
        return SvgPen.document(
                        900,
                        600,
                        pen -> new MapPen(pen, view(scale), Theme.LIGHT, Place.around(centre)).furniture(occupied))
                .asText();
    }

    private static Viewport view(double scale) {
        return Viewport.showing(new Region(0, 0, 1, 1), scale, 900, 600, Lattice.SQUARE);
    }
}
