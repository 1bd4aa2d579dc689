package org.ashlife.ash.puzzle;

import static org.ashlife.Pictures.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {
    private static final String EXAMPLE = """
            ..*...**
            .**.....
            ***.A..A
            .*......
            .*....A.
            ...A....
            ........""";

    @Provide
    Arbitrary<Scenario> maps() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 14),
                        Arbitraries.of(1, 2, 9, 10, 63, 64, 65),
                        Arbitraries.integers().between(0, 3),
                        Arbitraries.longs())
                .as((height, width, clouds, seed) -> {
                    Scenario blank = Scenario.blank(height, width);
                    int count = Math.min(clouds, height * width);
                    return blank.random(blank.extent(), count, Math.min(4, height * width - count), seed);
                });
    }

    @Provide
    Arbitrary<Map<Integer, Wind>> winds() {
        Arbitrary<Integer> part = Arbitraries.integers().between(-3, 3);
        return Arbitraries.maps(
                        Arbitraries.integers().between(0, 20),
                        Combinators.combine(part, part).as(Wind::new))
                .ofMaxSize(4);
    }

    @Test
    void theExampleFallsOnDaysTwoToFour() {
        assertThat(AirportTable.of(new Forecast(map(EXAMPLE))).asText()).isEqualTo("""
                name,row,column,day
                A1,3,5,2
                A2,3,8,2
                A4,6,4,3
                A3,5,7,4
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 4\n#..a\n...A",
                "Mapa\n* . . A\n\n. . . A\nfim",
                "  1 2 3 4\n1 * . . A\n2 . . . A",
                "*..A\n…A",
                "2 4 *..A ...A"
            })
    void aMapIsTheSameHoweverItIsTyped(String text) {
        assertThat(map(text)).isEqualTo(map("*..A\n...A"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"*..A\n.BB.", "*..\nA.. fim", "*..A\n..A"})
    void aDamagedLastRowIsRefused(String text) {
        assertThatThrownBy(() -> map(text)).hasMessageContaining("line 2");
    }

    @Test
    void aWestWindCoversAWedge() {
        assertThat(new Wind(2, 0).offsets())
                .containsExactlyInAnyOrder(
                        new Cell(1, 0), new Cell(2, 0), new Cell(3, 0), new Cell(2, 1), new Cell(2, -1));
    }

    @Test
    void airportsKeepTheirNamesThroughEdits() {
        Scenario edited = map(EXAMPLE)
                .erased(List.of(new Region(4, 2, 1, 1)))
                .withAirportsOn(List.of(new Region(0, 0, 1, 1), new Region(7, 2, 1, 1)));

        assertThat(edited.airports()).extracting(Airport::name).containsExactly("A5", "A2", "A3", "A4");
    }

    @Property(seed = "1")
    void aMapSurvivesWriting(@ForAll("maps") Scenario scenario) {
        assertThat(map(MapFile.content(Sky.of(scenario)).asText())).isEqualTo(scenario);
    }

    @Property(seed = "2")
    void calmIsThePlainRule(@ForAll("maps") Scenario scenario) {
        Sky start = Sky.of(new Forecast(scenario));
        char[][] map = start.toString().lines().map(String::toCharArray).toArray(char[][]::new);
        for (int day = 0; day <= scenario.width() + scenario.height(); day++, map = PlainSpread.nextDay(map)) {
            assertThat(Sky.SIMULATION.advance(start, day).toString().lines())
                    .containsExactlyElementsOf(Stream.of(map).map(String::new).toList());
        }
        assertThat(Spread.arrivals(scenario.withWind(0, Wind.CALM))).isEqualTo(Spread.arrivals(scenario));
    }

    @Property(seed = "3", tries = 60)
    void anyWindsAndEruptionsFollowTheOracle(
            @ForAll("maps") Scenario plain,
            @ForAll("winds") Map<Integer, Wind> winds,
            @ForAll @IntRange(min = 1, max = 25) int eruption) {
        Cell vent = plain.extent().centre();
        Scenario scenario = plain.withEruption(eruption, List.of(Region.of(vent)));
        for (var wind : winds.entrySet()) {
            scenario = scenario.withWind(wind.getKey(), wind.getValue());
        }
        Map<Cell, Integer> arrivals = new HashMap<>();
        cells(plain.cloud()).forEach(cell -> arrivals.put(cell, 0));
        Wind wind = Wind.CALM;
        for (int step = 0; step < 110; step++) {
            if (step == eruption) {
                arrivals.putIfAbsent(vent, step);
            }
            wind = winds.getOrDefault(step, wind);
            List<Cell> offsets = sampledOffsets(wind);
            for (Cell from : List.copyOf(arrivals.keySet())) {
                for (Cell offset : offsets) {
                    Cell to = from.moved(offset.x(), offset.y());
                    if (plain.extent().contains(to)) {
                        arrivals.putIfAbsent(to, step + 1);
                    }
                }
            }
        }

        char[] found = Spread.arrivals(scenario);
        for (int i = 0; i < found.length; i++) {
            assertThat((int) found[i])
                    .isEqualTo(arrivals.getOrDefault(
                            new Cell(i % plain.width(), i / plain.width()), (int) Forecast.NEVER));
        }
    }

    /** Tries every sixth of a step, which takes in all the fractions that matter. */
    private static List<Cell> sampledOffsets(Wind wind) {
        return IntStream.range(0, 81)
                .mapToObj(i -> new Cell(i % 9 - 4, i / 9 - 4))
                .filter(to -> IntStream.rangeClosed(0, 6)
                        .anyMatch(s -> Math.abs(6 * to.x() - (long) s * wind.east())
                                        + Math.abs(6 * to.y() - (long) s * wind.south())
                                <= s))
                .toList();
    }

    private static Set<Cell> cells(Squares squares) {
        Set<Cell> cells = new HashSet<>();
        squares.forEachRun(
                squares.extent(),
                (x, y, length) -> LongStream.range(x, x + length).forEach(column -> cells.add(new Cell(column, y))));
        return cells;
    }
}
