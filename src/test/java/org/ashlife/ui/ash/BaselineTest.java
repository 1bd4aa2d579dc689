package org.ashlife.ui.ash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.AirportTable;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Messages;
import org.ashlife.world.Cell;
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
        assertThat(AirportTable.of(new Forecast(edited), baseline.forTable()).asText())
                .isEqualTo("name,row,column,day,change\nA2,1,6,1,-2\nA3,2,6,2,new\nA1,1,1,never,spared\n");
    }

    @Test
    void aTableHasTheCodesAndNoChangeUntilABaselineIsPinned() {
        Scenario map = Pictures.map("A*..");
        Scenario coded = map.withAirports(map.airports().with(List.of(new Airport("Faro", "FAO", new Cell(3, 0)))));

        assertThat(AirportTable.of(new Forecast(coded), new Baseline().forTable())
                        .asText())
                .isEqualTo("name,row,column,day,code\nA1,1,1,1,\nFaro,1,4,2,FAO\n");
    }
}
