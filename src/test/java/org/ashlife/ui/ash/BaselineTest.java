package org.ashlife.ui.ash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Messages;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;

class BaselineTest {
    @Test
    void eachAirportIsComparedWithItsPinnedDay() {
        Scenario map = Pictures.map("A.*..A\n......");
        var baseline = new Baseline();
        baseline.pinOrDrop(Arrival.inOrder(new Forecast(map)));
        Scenario edited = map.withWind(0, new Wind(2, 0)).withAirportsOn(List.of(new Region(5, 1, 1, 1)));

        assertThat(Arrival.inOrder(new Forecast(edited)))
                .map(arrival -> arrival.airport().name() + " "
                        + Baseline.inWords(baseline.change(arrival), 0, Messages::number))
                .containsExactly("A2 −2", "A3 new", "A1 spared");
    }
}
