package org.ashlife.ash.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.ash.plume.Vent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacesTest {
    @Test
    void aVolcanoIsFoundByAnyPartOfItsNameAndAWholeNameWins() {
        assertThat(Stream.of("ETNA", "eyjafjallajokull", "st helens", "pico")
                        .map(name -> Volcano.named(name).name()))
                .containsExactly("Etna", "Eyjafjallajökull", "Mount St. Helens", "Pico");
        assertThat(Stream.of("Capelinhos", "São Jorge", "Vesúvio", "Teide", "Cumbre Vieja", "Krakatoa", "Sheveluch")
                        .map(name -> Volcano.named(name).name()))
                .containsExactly("Fayal", "San Jorge", "Vesuvius", "Tenerife", "La Palma", "Krakatau", "Shiveluch");
        assertThat(Volcano.named("st helens").usualTop()).isEqualTo(13.549);
        assertThatThrownBy(() -> Volcano.named("santa")).hasMessageContainingAll("Santa Isabel", "Santa Ana");
    }

    @Test
    void aRegionListsItsVolcanoesOrGivesItsOnlyOne() {
        assertThatThrownBy(() -> Volcano.named("azores")).hasMessageContainingAll("12 volcanoes", "Furnas", "Pico");
        assertThatThrownBy(() -> Volcano.named("Açores")).hasMessageContaining("Sete Cidades");
        assertThatThrownBy(() -> Volcano.named("iceland")).hasMessageContainingAll("Askja", "Vestmannaeyjar");
        assertThat(Volcano.named("germany").name()).contains("Eifel");
        assertThatThrownBy(() -> Volcano.named("narnia")).hasMessageContaining("No volcano");
    }

    @Test
    void everyVolcanoHasAUsualEruption() {
        assertThat(Volcano.search(""))
                .hasSize(1405)
                .allSatisfy(volcano -> assertThat(Vent.usual(volcano).top()).isGreaterThan(volcano.vent()));
    }

    @Test
    void airportsHaveScheduledServiceAndTheirCitysName() {
        assertThat(WorldAirports.ALL)
                .map(site -> site.code() + " " + site.name())
                .contains("REC Recife", "FNC Funchal", "TBU Nuku'alofa")
                .noneMatch(name -> name.contains("Aeropuerto") || name.contains("Air Base"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-8.5,-34.25", "-8.5, -34.25", "8.5 S 34.25 W", "8,5° S, 34,25° O", "-8,5; -34,25", "-8,5 -34,25"
            })
    void aPositionIsReadAsPeopleTypeIt(String typed) {
        assertThat(Position.parse(typed)).isEqualTo(new Position(-8.5, -34.25));
    }

    @Property(tries = 200, seed = "14")
    void aPointOfTheMapIsFoundAgainAndTheQuickAngleIsClose(@ForAll long seed) {
        var random = new Random(seed);
        Supplier<Position> anywhere = () -> new Position(random.nextDouble(-90, 90), random.nextDouble(-180, 180));
        Place place = Place.around(anywhere.get());
        Position position = anywhere.get();
        assertThat(place.locate(place.project(position)).orElseThrow().kilometresTo(position))
                .isLessThan(0.01);
        Vector at = position.vector();
        assertThat(Vector.angle(at.y(), at.x()))
                .isCloseTo(Math.atan2(at.y(), at.x()), within(0.1 / Vector.EARTH_RADIUS));
    }
}
