package org.ashlife.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionFile;
import org.ashlife.ash.plume.Eruptions;
import org.junit.jupiter.api.Test;

class EruptionJourneyTest extends Journey {
    @Test
    void aNameIsAllThatAnEruptionNeedsAndItsTableIsExported() throws IOException {
        click("#menu-new");
        click("New eruption…");
        await(() -> lookup("#place-volcano").tryQuery().isPresent());
        typeText("etn");
        key(KeyCode.ENTER);
        fill("#eruption-start", "2026-01-10 06:00");
        key(KeyCode.ENTER);
        assertThat(List.of(text("#eruption-volcano"), text("#winds-title"), text("#winds-remark")))
                .containsExactly("Etna", "January mean", "A long-term mean: it is no day’s weather.");
        fill("#tick", "9:30");
        key(KeyCode.ENTER);
        assertThat(text("#clock")).isEqualTo("2026-01-10 15:30 UTC");
        click("#airports-pin");
        fill("#eruption-duration", "2");
        key(KeyCode.ENTER);
        Path table = pick("etna.csv");
        click("_File");
        click("Export airports as a table…");
        assertThat(Files.readAllLines(table).get(1))
                .isEqualTo(
                        "CTA,Catania,37.467,15.066,0,5.03,5.03,2026-01-10T06:00:00Z,2026-01-10T11:02:00Z,0.07,-0.07");
        fill("#eruption-duration", "-1");
        key(KeyCode.ENTER);
        assertThat(List.of(notices().contains("more than 0 hours"), text("#eruption-duration")))
                .containsExactly(true, "2");
    }

    @Test
    void aPastedAdvisoryOpensWithTheModelOff() throws IOException {
        String text = Files.readString(Path.of("datasets", "exercise-advisory.txt"));
        interact(() -> session.services().clipboard().put(text));
        shortcut(KeyCode.V);
        key(KeyCode.SPACE);
        assertThat(text("#beneath")).contains("PDL Ponta Delgada");
        assertThat(lookup("This advisory is an exercise or a test.").tryQuery()).isPresent();
        click("#advisory-runModel");
        click("#advisory-times");
        click("2030-01-15 12:00 UTC, forecast: SFC/FL200, FL200/300");
        assertThat(text("#tick")).isEqualTo("6:00");
    }

    @Test
    void theTableSortsA2BeforeA10() throws IOException {
        Eruption eruption = Eruptions.at(0, -140, Eruptions.uniform(270, 40), 12);
        for (int i = 0; i < 10; i++) {
            eruption = eruption.with(eruption.edits().withAirport(new Position(0, -137 - 0.2 * i)));
        }
        open("e.json", EruptionFile.content(eruption).asText());

        assertThat(airportsByName(10)).startsWith("A1", "A2").endsWith("A9", "A10");
    }
}
