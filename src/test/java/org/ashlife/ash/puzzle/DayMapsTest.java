package org.ashlife.ash.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Pictures;
import org.ashlife.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DayMapsTest {
    @Property(seed = "3", tries = 40)
    void theDaysReadBackAsTheyWereWritten(@ForAll long seed) {
        var random = new Random(seed);
        Scenario blank = Scenario.blank(2 + random.nextInt(9), 4 + random.nextInt(80));
        Scenario scenario = blank.random(blank.extent(), 2, 3, seed)
                .withWind(0, new Wind(random.nextInt(3) - 1, 0))
                .withSchedule(new Schedule(List.of(24.0, 6.0, 8.0, 1.0).get(random.nextInt(4)), Optional.empty()));
        String text = DayMaps.content(Sky.of(new Forecast(scenario)), 0).asText();

        assertThat(DayMaps.content(Sky.of(Pictures.read(text, DayMaps::read).orElseThrow()), 0)
                        .asText())
                .isEqualTo(text);
    }

    @Test
    void mapsWithNoLabelsAreDaysIfTheCloudGrows() {
        assertThat(Pictures.read("*.A\n...\n\n**A\n*..\n\n***\n**.\n", DayMaps::read)
                        .orElseThrow()
                        .firstAirport())
                .isEqualTo(2);
    }

    @Test
    void aMapWithNoLabelTakesItsDayFromTheOthers() {
        assertThat(Pictures.read("Day 0\n*..A\n....\n\nDay 2\n**.A\n....\n\n***A\n....\n", DayMaps::read)
                        .orElseThrow()
                        .dayText(2))
                .isEqualTo("4");
    }

    @Test
    void aCountFromOneIsPointedOut() {
        List<String> warnings = new ArrayList<>();
        assertThat(Source.read("a", "Dia 1\n*.A\n\nDia 2\n**A\n", warnings::add, DayMaps::read))
                .isPresent();
        assertThat(warnings).singleElement().asString().contains("calls its first map day 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*.A\n...\n",
                "Day 0\n*.A\n\nDay 1\n.*A\n",
                "Day 0\n*.A\n\nDay 1\n*A.\n",
                "Day 0\n*.A\n\nDay 1\n**A.\n",
                "Day 0\n*..A\n\nDay 1\n**.A\n\nDay 5\n***A\n"
            })
    void whatIsNotOneGrowingCloudAtEvenStepsIsNoHistory(String text) {
        assertThat(Pictures.read(text, DayMaps::read)).isEmpty();
    }

    @Test
    void theDayThatCannotFollowIsNamedByItsLine() {
        List<String> warnings = new ArrayList<>();
        Source.read("a", "Day 0\n*.A\n\nDay 1\n**A\n\nDay 2\n.*A\n", warnings::add, DayMaps::read);
        assertThat(warnings).singleElement().asString().startsWith("a, line 8: This map cannot follow");
    }
}
