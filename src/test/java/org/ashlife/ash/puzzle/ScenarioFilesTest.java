package org.ashlife.ash.puzzle;

import static org.ashlife.Pictures.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.StringLength;
import org.ashlife.Pictures;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.SiteTable;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.world.Cell;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioFilesTest {
    private static final String START =
            "{\"format\": \"ashlife-scenario\", \"version\": 1, \"rows\": 2, \"columns\": 2";
    private static final Site FARO = new Site("Faro, Algarve", "", "", new Position(37.01, -7.97));

    @Property(seed = "1", tries = 60)
    void aScenarioSurvivesSaving(
            @ForAll long seed,
            @ForAll @StringLength(max = 8) String name,
            @ForAll @DoubleRange(min = 0.5, max = 48) double hours,
            @ForAll boolean placed) {
        Scenario blank = Scenario.blank(9, 70);
        Scenario scenario = blank.random(blank.extent(), 30, 5, seed)
                .withEruption(3, List.of(new Region(60, 2, 8, 2)))
                .withWind(0, new Wind(-3, 1))
                .withWind(2.75, Wind.CALM)
                .withSchedule(new Schedule(
                        hours,
                        Optional.of(Instant.parse("2010-04-14T06:00:00Z")).filter(time -> placed)));
        scenario = scenario.withAirports(scenario.airports()
                .with(List.of(new Airport(name, "X", new Cell(4, 4)), new Airport("\"Beja\"\n", "", new Cell(4, 4)))));
        scenario = placed ? scenario.withPlace(new Place(new Position(-8.1, 179.9), new Cell(3, 4), 12.5)) : scenario;

        assertThat(map(ScenarioFile.content(scenario).asText())).isEqualTo(scenario);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ",~\"wnds\": []}|line 2: The file has an unknown field \"wnds\"",
                ",~\"cloud\": [{\"row\": 1}]}|line 2: The field \"cloud.column\"",
                ",~\"cloud\": [|line 2: The JSON is damaged",
                ", \"cloud\": [null]}|cloud",
                ", \"airports\": [{\"name\": \"Beja\", \"row\": 3, \"column\": 1}]}|\"Beja\" at row 3, column 1 is not on the map",
                ", \"winds\": [{\"day\": 0, \"east\": 1.5, \"south\": 0}]}|winds.east",
                ", \"start\": \"Monday\"}|not a time"
            })
    void damageIsRefused(String rest, String message) {
        assertThatThrownBy(() -> map(START + rest.replace('~', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNewerVersionIsRefusedAsSuch() {
        assertThatThrownBy(() -> map("{\"layers\": [], \"version\": 2}")).hasMessageContaining("newer Ashlife");
    }

    @Test
    void daysAndTimesFollowTheHoursOfAStep() {
        Scenario scenario = map("A*.A")
                .withSchedule(new Schedule(8, Optional.of(Typed.time("2010-04-14 20:00"))))
                .withWind(0, new Wind(1, 0));

        assertThat(AirportTable.of(new Forecast(scenario)).asText())
                .isEqualTo("name,row,column,day,time\nA2,1,4,0.3333,2010-04-15T04:00:00Z\nA1,1,1,never,\n");
        assertThat(List.of(
                        scenario.schedule().stepOn(0.3333),
                        scenario.schedule().stepFrom(0.6667),
                        scenario.schedule().stepFrom(0.7)))
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void aMovedAirportKeepsItsNameAndACopyGetsANewOne() {
        Scenario start = map("A*.\n...");
        Piece<Scenario> turned =
                Piece.of(start, new Region(0, 0, 2, 1)).turned(true).at(new Cell(2, 0));

        assertThat(start.erased(List.of(turned.source())).stamped(turned)).isEqualTo(map("..A\n..*"));
        assertThat(start.stamped(turned)).isEqualTo(map("A*A\n..*"));
    }

    @Test
    void theProjectionKeepsDistancesAcrossTheDateLine() {
        var place = new Place(new Position(0, 179), new Cell(50, 50), 11.12);

        assertThat(place.project(new Position(0, -179)).cell()).isEqualTo(new Cell(70, 50));
        assertThat(place.project(new Position(1, 179)).cell()).isEqualTo(new Cell(50, 40));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,latitude,longitude\n\"Faro, Algarve\",37.01,-7.97",
                        "\ufeffsep=;\r\nAeroportos;;\r\nLongitude;Nome;Latitude\r\n-7,97;Faro, Algarve;37,01\r\n;;\r\n",
                "\"id\",\"name\",\"latitude_deg\",\"longitude_deg\"\n1,\"Faro, Algarve\",\"37,01\",-7.97\n",
                        "Name\tLat (°)\tLon\nFaro, Algarve \t37.01° N\t7.97 W"
            })
    void airportsAreReadByTheirHeader(String csv) {
        assertThat(Pictures.<List<Site>>read(csv, SiteTable::read)).containsExactly(FARO);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name,lat,lon~Faro,37,01,-7,97|line 2: This row has more fields",
                "name;lat;lon~~Faro;37.014.400;-7|line 3: \"37.014.400\"",
                "name,lat,lon~Faro,137,-7|line 2: A latitude",
                "a,b~1,2|no header"
            })
    void badRowsAreRefused(String csv, String message) {
        assertThatThrownBy(() -> Pictures.read(csv.replace('~', '\n'), SiteTable::read))
                .hasMessageContaining(message);
    }

    @Test
    void aTableFromExcelKeepsItsAccents() {
        assertThat(Source.read(
                        "a.csv",
                        new ByteArrayInputStream(
                                "name;lat;lon\nSão Paulo;-23;-46".getBytes(StandardCharsets.ISO_8859_1)),
                        Assertions::fail,
                        SiteTable::read))
                .singleElement()
                .asString()
                .contains("São Paulo");
    }
}
