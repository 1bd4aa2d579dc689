package org.ashlife.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.AirportTable;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Sky;
import org.junit.jupiter.api.Test;

class AshJourneyTest extends Journey {
    @Test
    void paintACloudAndAirportsPlayAndReadTheAnswer() {
        shortcut(KeyCode.SHIFT, KeyCode.N);
        fill("#form-rows", "3");
        fill("#form-columns", "4");
        key(KeyCode.ENTER);
        clickCell(0, 0);
        click("#brush-airport");
        clickCell(0, 2);
        clickCell(2, 3);
        typeText("+++");
        key(KeyCode.ENTER);
        await(() -> document().now().tick() == 5 && !document().now().playing());
        assertThat(List.of(text("#first-airport"), text("#all-airports"))).containsExactly("Day 2", "Day 5");

        click("#brush-cloud");
        clickCell(2, 2);
        assertThat(List.of(text("#first-airport"), text("#all-airports"), text("#tick")))
                .containsExactly("Day 1", "Day 2", "5");
    }

    @Test
    void windAnEruptionAndARenameAreSaved() throws IOException {
        open("map.mps", "A.*..A\n......\n");
        click("#airports-pin");
        click("#wind-edit");
        click("#wind_2_0");
        key(KeyCode.ESCAPE);
        assertThat(List.of(text("#first-airport"), text("#all-airports"))).containsExactly("Day 1", "Never");
        await(() -> lookup("spared").tryQuery().isPresent());

        key(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE);
        click("#brush-eruption");
        clickCell(0, 0);
        assertThat(text("#all-airports")).isEqualTo("Day 3");

        await(() -> lookup("spared").tryQuery().isEmpty());
        click("A2");
        assertThat(text("#tick")).isEqualTo("1");
        click("A2");
        typeText("Faro");
        key(KeyCode.ENTER);
        shortcut(KeyCode.S);
        assertThat(notices()).contains("the wind, the later eruptions, the airports’ names");
        Path file = pick("map.json");
        click("Save as…");
        assertThat(AirportTable.of(new Forecast(Pictures.map(Files.readString(file))))
                        .asText())
                .isEqualTo("name,row,column,day\nFaro,1,6,1\nA1,1,1,3\n");
    }

    @Test
    void aRealPlaceTakesAirportsFromASpreadsheet() throws IOException {
        click("#menu-new");
        click("New grid puzzle on a real map…");
        fill("#place-volcano", "eyja");
        click("#form-create");
        assertThat(onFx(() -> ((Sky) document().world()).scenario().airports()))
                .extracting(Airport::code)
                .contains("KEF", "LHR")
                .doesNotContain("JFK");

        Files.writeString(pick("sites.csv"), "Nome;Latitude;Longitude\nVágar;62,06;-7,28\nRecife;-8,13;-34,92\n");
        click("_File");
        click("Import airports from CSV…");
        assertThat(notices()).contains("on the map: 1", "left out: 1");
    }

    @Test
    void dotsAndStarsAloneAreAskedAbout() throws IOException {
        open("which.mps", ".*.\n...\n");
        click("Grid puzzle");

        assertThat(onFx(() -> document().world())).isEqualTo(Sky.of(Pictures.map(".*.\n...")));
    }

    @Test
    void theTableSortsA2BeforeA10() throws IOException {
        open("map.mps", "AAAAAAAAAA*\n");

        assertThat(airportsByName(10)).startsWith("A1", "A2").endsWith("A9", "A10");
    }
}
