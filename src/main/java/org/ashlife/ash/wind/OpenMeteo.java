package org.ashlife.ash.wind;

import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.net.ssl.SSLException;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;

/**
 * Downloads real winds, which is the program's only use of the network. A place costs a unit for every five levels, and
 * 600 units are allowed a minute. So a fifth of them goes on a rough look at where the ash will drift, and the rest on
 * that area.
 */
public final class OpenMeteo {
    private static final LocalDate FIRST_DAY = LocalDate.of(2021, 3, 23);
    private static final int DAYS_AHEAD = 15;
    private static final int ROUGH_UNITS = 110;
    private static final int FINE_UNITS = 480;
    private static final int PATIENCE_SECONDS = 120;
    /** Pressures in hPa, for plumes up to 12 km and for higher ones. */
    private static final List<Integer> LOW = List.of(925, 850, 700, 600, 500, 400, 300, 250, 200, 100);

    private static final List<Integer> HIGH = List.of(850, 700, 500, 300, 200, 150, 100, 70, 50, 30);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    private final String ownServer;
    private final LocalDate today;

    /** With no server of one's own, it asks the public ones. */
    OpenMeteo(String ownServer, LocalDate today) {
        this.ownServer = ownServer.strip().replaceFirst("/+$", "");
        this.today = today;
    }

    /** The winds of a run, or of as much of it as is forecast. Interrupting the thread cancels it. */
    public static Winds download(Position vent, Instant start, double hours, double topKm, DoubleConsumer progress) {
        return new OpenMeteo(Objects.toString(System.getenv("ASHLIFE_OPEN_METEO"), ""), LocalDate.now(ZoneOffset.UTC))
                .winds(vent, start, hours, topKm, progress);
    }

    WindGrid winds(Position vent, Instant start, double hours, double topKm, DoubleConsumer progress) {
        int step = hours > 120 ? 6 : 3;
        LocalDate limit = today.plusDays(DAYS_AHEAD);
        LocalDate first = day(start, 0);
        // A day's last winds are a step before its end.
        if (first.isBefore(FIRST_DAY) || day(start, step).isAfter(limit)) {
            throw Refusal.of("weather.dates", FIRST_DAY.toString(), limit.toString(), first.toString());
        }
        LocalDate last = day(start, hours + step).isAfter(limit) ? limit : day(start, hours + step);
        String query = server(first) + "/v1/forecast?models=gfs_global&cell_selection=nearest&wind_speed_unit=ms"
                + "&timeformat=unixtime&temporal_resolution=hourly_" + step + "&start_date=" + first + "&end_date="
                + last;
        // More than a fortnight costs more.
        double dearer = Math.max(1, (last.toEpochDay() - first.toEpochDay() + 1) / 14.0);
        boolean low = topKm <= 12;
        progress.accept(0);
        WindGrid rough = ask(
                query,
                Mesh.around(vent, hours, (int) (ROUGH_UNITS / dearer)),
                low ? List.of(850, 700, 500, 300, 200) : List.of(700, 300, 200, 100, 30),
                start);
        progress.accept((double) ROUGH_UNITS / (ROUGH_UNITS + FINE_UNITS));
        Mesh mesh = Mesh.downwind(vent, rough, start, hours, topKm, (int) (FINE_UNITS / 2.0 / dearer));
        WindGrid fine = ask(query, mesh, low ? LOW : HIGH, start);
        progress.accept(1);
        return fine;
    }

    String server(LocalDate first) {
        if (!ownServer.isEmpty()) {
            return ownServer;
        }
        return first.isBefore(today.minusDays(7))
                ? "https://historical-forecast-api.open-meteo.com"
                : "https://api.open-meteo.com";
    }

    private WindGrid ask(String query, Mesh mesh, List<Integer> levels, Instant start) {
        HttpResponse<String> reply = get(query
                + "&latitude=" + listed(mesh.places(), Position::latitude)
                + "&longitude=" + listed(mesh.places(), Position::longitude)
                + "&hourly="
                + listed(levels, level -> WeatherReply.speed(level) + "," + WeatherReply.direction(level)));
        int status = reply.statusCode();
        if (status != 200) {
            String key = status == 429 ? "weather.limit" : status >= 500 ? "weather.busy" : "weather.refused";
            throw Refusal.of(key, (status + " " + WeatherReply.reason(reply.body())).strip());
        }
        return WeatherReply.grid(reply.body(), mesh, levels, start);
    }

    private HttpResponse<String> get(String address) {
        Cancellation.check();
        HttpRequest request;
        try {
            request = HttpRequest.newBuilder(URI.create(address))
                    .header("User-Agent", "Ashlife")
                    .build();
        } catch (IllegalArgumentException noAddress) {
            throw Refusal.of("weather.address", ownServer);
        }
        Future<HttpResponse<String>> reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return reply.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (TimeoutException silent) {
            throw Refusal.of("weather.slow");
        } catch (ExecutionException failure) {
            Throwable cause = failure.getCause();
            throw cause instanceof ConnectException
                            || cause instanceof HttpConnectTimeoutException
                            || cause instanceof SSLException
                    ? Refusal.of("weather.offline", request.uri().getAuthority())
                    : Refusal.of("weather.broken");
        } finally {
            reply.cancel(true);
        }
    }

    private static LocalDate day(Instant start, double hoursLater) {
        return LocalDate.ofInstant(start.plusSeconds(Math.round(3600 * hoursLater)), ZoneOffset.UTC);
    }

    private static <T> String listed(List<T> items, Function<T, Object> text) {
        return items.stream().map(text).map(Object::toString).collect(Collectors.joining(","));
    }
}
