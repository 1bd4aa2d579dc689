package org.ashlife.ash.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenMeteoTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 6, 1);
    private static final Instant START = Typed.time("2025-01-10 22:30");
    private static final Position ETNA = new Position(37.734, 15.004);

    private final WeatherStandIn server = new WeatherStandIn();

    OpenMeteoTest() throws IOException {}

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"37.7,15,48,9", "52,179.9,48,20", "-20.5,-175.4,24,40", "-77.5,167.2,48,9", "90,0,0,9", "35,139,336,12"
    })
    void theWindsHoldTheWholeRunWithinAMinutesUnits(double latitude, double longitude, double hours, double top) {
        var vent = new Position(latitude, longitude);
        WindGrid winds = new OpenMeteo(server.address() + "/", TODAY).winds(vent, START, hours, top, share -> {});

        assertThat(server.units.stream().mapToDouble(units -> units).sum()).isLessThan(600);
        assertThat(winds.span(START).orElseThrow().last())
                .isAfterOrEqualTo(START.plusSeconds(Math.round(hours * 3600)));
        assertThat(winds.unfit(vent, top, START, hours)).isEmpty();
        assertThat(winds.title()).hasToString("Weather data by Open-Meteo.com");
        for (double height = 1; height <= top; height++) {
            Position at = vent;
            for (double hour = 0; hour <= hours; hour += 0.5) {
                double[] wind = wind(winds, hour, at, height);
                double east = wind[0] * 1.8 / 111 / Math.cos(Math.toRadians(at.latitude()));
                at = new Position(
                        Math.max(-90, Math.min(90, at.latitude() + wind[1] * 1.8 / 111)),
                        Math.IEEEremainder(at.longitude() + east, 360));
            }
        }
    }

    @Test
    void theWindsAreThoseServed() {
        double height = Level.heightOf(500);
        assertThat(wind(download(START), 5, ETNA, height))
                .containsExactly(wind(MeanWinds.JANUARY, 0, ETNA, height), within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"400,refused the request: 400 Its reason", "429,a minute", "503,busy"})
    void anErrorIsExplained(int status, String cause) {
        server.status = status;
        assertRefused(START, cause);
    }

    @Test
    void aDamagedReplyIsNeverUsed() {
        server.damage = body -> body + "Unexpected error while streaming data";
        assertRefused(START, "cut off");
        server.damage = body -> body.substring(0, 5000);
        assertRefused(START, "cut off");
        server.damage = body -> body.replace("m/s", "km/h");
        assertRefused(START, "could not be read");
        server.damage = body -> body;
        server.hangsUp = true;
        assertRefused(START, "cut off");
    }

    @Test
    void nullsAreBridgedOrEndTheWindsOrAreRefused() {
        Instant end = Typed.time("2025-01-11 12:00");
        server.isNull = (level, time) -> level == 100 || time.isAfter(end) || (level == 500 && time.equals(end));
        WindGrid winds = download(START);
        assertThat(winds.span(START).orElseThrow().last()).isEqualTo(end);
        assertThat(winds.heights.last()).isEqualTo(Level.heightOf(200));
        assertThat(wind(winds, 13.5, ETNA, Level.heightOf(500))[0]).isGreaterThan(5);
        server.isNull = (level, time) -> true;
        assertRefused(START, "no winds for 2025-01-10 22:30");
    }

    @Test
    void onlyDaysThatItServesAreAskedFor() {
        assertRefused(Typed.time("2021-03-22"), "from 2021-03-23 to 2025-06-16");
        assertRefused(Typed.time("2025-06-17"), "from 2021-03-23 to 2025-06-16");
        assertThat(server.units).isEmpty();
        Instant late = Typed.time("2025-06-16");
        assertThat(download(late).span(late).orElseThrow().last()).isEqualTo(Typed.time("2025-06-16 21:00"));
        assertThat(List.of(TODAY, TODAY.minusDays(94)))
                .map(new OpenMeteo("", TODAY)::server)
                .containsExactly("https://api.open-meteo.com", "https://historical-forecast-api.open-meteo.com");
    }

    @Test
    void beingOfflineIsExplained() {
        server.close();
        assertRefused(START, "offline");
    }

    @Test
    void anInterruptionCancelsWhileTheServerIsSilent() {
        Thread caller = Thread.currentThread();
        var cancelled = new Semaphore(0);
        server.damage = body -> {
            caller.interrupt();
            cancelled.acquireUninterruptibly();
            return body;
        };
        try {
            assertThatThrownBy(() -> download(START)).isInstanceOf(CancellationException.class);
        } finally {
            cancelled.release();
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private void assertRefused(Instant start, String cause) {
        assertThatThrownBy(() -> download(start)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private WindGrid download(Instant start) {
        return new OpenMeteo(server.address(), TODAY).winds(ETNA, start, 24, 9, share -> {});
    }

    private static double[] wind(Winds winds, double hour, Position position, double height) {
        Vector at = position.vector();
        double[] wind = new double[2];
        assertThat(winds.at(START, hour * 3600).blow(at.x(), at.y(), at.z(), height, wind))
                .as("%s at %s km", position, height)
                .isTrue();
        return wind;
    }
}
