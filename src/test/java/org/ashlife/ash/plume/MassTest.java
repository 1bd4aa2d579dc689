package org.ashlife.ash.plume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Source;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/** What a volcanologist would expect of ash that has weight. */
class MassTest {
    private static final Volcano ETNA = Volcano.named("Etna");

    @Property(tries = 8, seed = "1")
    void inSteadyWindsALongerEruptionReachesNoFewerAirportsAndNoneLater(
            @ForAll @IntRange(min = 6, max = 25) int top,
            @ForAll @IntRange(min = 1, max = 20) int hours,
            @ForAll @IntRange(min = 1, max = 80) int more,
            @ForAll MeanWinds winds) {
        assertNoneLater(etna(top, hours / 2.0, winds), etna(top, (hours + more) / 2.0, winds));
    }

    @Property(tries = 12, seed = "2")
    void inAnEvenWindAHigherPlumeReachesNoFewerAirportsAndNoneLater(
            @ForAll @IntRange(min = 4, max = 30) int top,
            @ForAll @IntRange(min = 1, max = 15) int more,
            @ForAll @IntRange(max = 359) int from,
            @ForAll @IntRange(min = 5, max = 80) int knots) {
        assertNoneLater(
                etna(top, 3, Eruptions.uniform(from, knots)), etna(top + more, 3, Eruptions.uniform(from, knots)));
    }

    @Test
    void aPuffReachesNothingAndCataniaIsSparedUpwindOfASmallPlume() {
        assertThat(arrivals(etna(3.4, 3, Eruptions.uniform(0, 30)))).isEmpty();
        assertThat(arrivals(etna(9, 3, Eruptions.uniform(180, 30))))
                .isNotEmpty()
                .doesNotContainKey("CTA");
        assertThat(arrivals(etna(9, 3, Eruptions.uniform(350, 30)))).containsKey("CTA");
    }

    @Test
    void pulsesKeepTheirMeasuredRockAndTheirTimesWhenTheEruptionGrows() {
        Vent vent = Eruptions.helens().vent();

        assertThat(vent.withTop(10.5).withTop(25).mass()).isCloseTo(vent.mass(), withinPercentage(1e-6));
        assertThat(vent.withTop(25.1).mass()).isCloseTo(1.0186 * vent.mass(), withinPercentage(0.1));
        assertThat(vent.withDuration(20).pulses())
                .startsWith(vent.pulses().subList(0, 13).toArray(Pulse[]::new))
                .last()
                .extracting(Pulse::end)
                .isEqualTo(20.0);
        assertThat(vent.withDuration(0.25).pulses())
                .containsExactly(new Pulse(0, 0.25, 25, OptionalDouble.of(0.0649 / 2)));
    }

    @Test
    void aBriefBlastSpreadsLessThanALongEruption() {
        assertThat(Umbrella.of(1e8, new Vent(ETNA, List.of(new Pulse(0, 0.5, 25, OptionalDouble.of(0.072)))))
                        .widest())
                .isCloseTo(61, within(2.0));
    }

    @Test
    void aLowPlumeThatGoesOnKeepsItsCloudOverTheVent() throws IOException {
        String text = Files.readString(Path.of("datasets", "exercise-advisory.txt"))
                .replace("NOTHING HAS ERUPTED", "ERUPTION ONGOING")
                .replace("2351M", "5900M");
        Eruption beside = Source.read("a.txt", text, warning -> {}, EruptionFile::read);
        Eruption blown =
                Eruptions.run(beside.with(beside.vent(), beside.start(), Eruptions.uniform(0, 20)), 12, 8000, 1);
        Site downwind = new Site("South", "", "", new Position(38.3, -28.4));

        assertThat(Outlook.over(blown, List.of(downwind), tick -> {})
                        .all()
                        .get(0)
                        .lasts())
                .isGreaterThan(11);
        assertThat(beside.with(beside.vent(), beside.start().plusSeconds(7200), beside.winds())
                        .observed())
                .isEmpty();
    }

    @Test
    void aGreatPlumeSpreadsAgainstTheWind() {
        assertThat(arrivals(etna(30, 3, Eruptions.uniform(180, 30)))).containsKey("CTA");
    }

    @Test
    void anAirportInsideASteadyCloudDoesNotFlicker() {
        List<Visit> visits =
                Outlook.of(etna(10, 24, Eruptions.uniform(190, 35)), tick -> {}).visits();

        assertThat(visits)
                .hasSizeGreaterThan(10)
                .filteredOn(visit -> visit.peak() > 0.3)
                .allSatisfy(visit ->
                        assertThat(visit.lasts()).isCloseTo(visit.clears().orElse(24) - visit.arrives(), within(0.02)));
    }

    @Test
    void noMassIsLostAndAFewPerCentStayInTheFarCloud() {
        Eruption eruption = etna(12, 2, Eruptions.uniform(270, 30));
        double[] airAndGround = new double[2];
        new Drift(eruption)
                .to(144)
                .forEach(
                        Integer.MAX_VALUE,
                        (x, y, z, height, mass, squared) -> airAndGround[height < 0 ? 1 : 0] += mass);

        assertThat(eruption.vent().mass())
                .isCloseTo(2500 * 7200 * Math.pow((12 - ETNA.vent()) / 2, 1 / 0.241), withinPercentage(0.01));
        assertThat(airAndGround[0] + airAndGround[1]).isCloseTo(eruption.vent().mass(), withinPercentage(1));
        assertThat(airAndGround[0] / eruption.vent().mass()).isBetween(0.04, 0.08);
    }

    @Test
    void lowAshDoesNotPassThroughTheAndes() {
        Eruption west = Eruptions.at(-24, -72, Eruptions.uniform(270, 30), 18);
        Site beyond = new Site("Beyond", "", "", new Position(-24, -63));
        Function<Double, Double> peak = height -> Outlook.over(
                        west.with(west.vent().withDuration(0))
                                .with(Edits.NONE.withPuffs(
                                        List.of(new Puff(west.vent().position(), 0, height)))),
                        List.of(beyond),
                        tick -> {})
                .all()
                .get(0)
                .peak();

        assertThat(peak.apply(2.0)).isZero();
        assertThat(peak.apply(9.0)).isGreaterThan(0.2);
    }

    @Test
    void pulsesAreReadAsTimesOrHoursAndWrittenAsTheyAreRead() {
        PulseTable timed =
                pulses("Start;Hours;Top (km);dense_rock_km3\n2020-01-01 02:00;0,5;12;\n2020-01-01 00:30;1;9;0,001\n");

        assertThat(timed.start()).contains(Eruptions.START.plusSeconds(1800));
        assertThat(timed.pulses())
                .containsExactly(new Pulse(0, 1, 9, OptionalDouble.of(0.001)), new Pulse(1.5, 0.5, 12));
        assertThat(pulses(PulseTable.text(timed.pulses())).pulses()).isEqualTo(timed.pulses());
        assertThatThrownBy(() -> pulses("start,hours,top_km\n0,2,9\n1,2,9\n")).hasMessageContaining("has not ended");
        assertThatThrownBy(() -> pulses("start,hours,top_km,volume\n0,2,9,1\n")).hasMessageContaining("dense_rock_km3");
    }

    @Test
    void theModelStartsFromTheObservedCloudAndIsScoredAgainstEachForecastLayer() {
        Eruption beside = Source.read(Path.of("datasets", "exercise-advisory.txt"), warning -> {}, EruptionFile::read);
        Geometry observed = beside.observed().get(0).area();
        Geometry start =
                Outline.of(Haze.inAir(new Drift(beside).to(0), 0, 99, 0.2).mesh(), 1, Place.around(beside.centre()));
        Function<Winds, List<Overlap>> in = winds -> Outlook.of(
                        Eruptions.run(beside.with(beside.vent(), beside.start(), winds), 12, 8000, 1), tick -> {})
                .overlaps();

        assertThat(start.intersection(observed).getArea()
                        / start.union(observed).getArea())
                .isGreaterThan(0.85);
        assertThat(in.apply(Eruptions.uniform(290, 20))).hasSize(3).anyMatch(overlap -> overlap.share() > 0.1);
        assertThat(in.apply(Eruptions.uniform(110, 80))).allMatch(overlap -> overlap.share() < 0.05);
    }

    private static PulseTable pulses(String text) {
        return Source.read("pulses.csv", text, warning -> {}, source -> PulseTable.read(source, ETNA));
    }

    private static void assertNoneLater(Eruption less, Eruption more) {
        Map<String, Double> after = arrivals(more);
        arrivals(less)
                .forEach((code, hour) -> assertThat(after.getOrDefault(code, Double.POSITIVE_INFINITY))
                        .as(code)
                        .isLessThanOrEqualTo(hour + 0.005));
    }

    private static Eruption etna(double top, double duration, Winds winds) {
        var vent = new Vent(ETNA, top, duration);
        return Eruptions.run(Eruption.of(vent, Eruptions.START).with(vent, Eruptions.START, winds), 24, 8000, 1);
    }

    private static Map<String, Double> arrivals(Eruption eruption) {
        return Outlook.of(eruption, tick -> {}).visits().stream()
                .collect(Collectors.toMap(visit -> visit.airport().code(), Visit::arrives));
    }
}
