package org.ashlife.ash.wind;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;

/** Answers and counts as Open-Meteo's source does, in its ForecastapiQuery, ForecastapiResult and JsonWriter. */
final class WeatherStandIn implements AutoCloseable {
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);

    volatile Winds weather = MeanWinds.JANUARY;
    volatile int status = 200;
    volatile UnaryOperator<String> damage = body -> body;
    /** Of a pressure and a time. */
    volatile BiPredicate<Integer, Instant> isNull = (level, time) -> false;

    volatile boolean hangsUp;
    final List<Double> units = new ArrayList<>();

    WeatherStandIn() throws IOException {
        server.createContext("/v1/forecast", this::answer);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        // The usual limit of a web server on a request's first line.
        boolean tooLong = exchange.getRequestURI().toString().length() > 8000;
        Map<String, String> query = Stream.of(
                        exchange.getRequestURI().getQuery().split("&"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        byte[] body = damage.apply(status == 200 ? places(query) : "{\"error\":true,\"reason\":\"Its reason\"}")
                .getBytes(UTF_8);
        exchange.sendResponseHeaders(tooLong ? 414 : status, body.length);
        exchange.getResponseBody().write(body, 0, hangsUp ? body.length / 2 : body.length);
        exchange.getResponseBody().close();
    }

    private String places(Map<String, String> query) {
        UnaryOperator<String> given = name -> Objects.requireNonNull(query.get(name));
        String[] latitudes = given.apply("latitude").split(",", -1);
        String[] longitudes = given.apply("longitude").split(",", -1);
        String[] variables = given.apply("hourly").split(",", -1);
        long first = LocalDate.parse(given.apply("start_date")).toEpochDay();
        long end = LocalDate.parse(given.apply("end_date")).toEpochDay() + 1;
        int step = 3600 * Integer.parseInt(given.apply("temporal_resolution").replace("hourly_", ""));
        List<Long> times = LongStream.iterate(86_400 * first, time -> time < 86_400 * end, time -> time + step)
                .boxed()
                .toList();
        units.add(latitudes.length * Math.max(1, variables.length / 10.0 * Math.max(1, (end - first) / 14.0)));
        List<Winds.Field> fields = times.stream()
                .map(time -> weather.at(Instant.EPOCH, time.doubleValue()))
                .toList();
        String unit = given.apply("wind_speed_unit").replace("ms", "m/s");
        var places = new StringJoiner(",", "[", "]");
        for (int i = 0; i < latitudes.length; i++) {
            Vector at = new Position(Double.parseDouble(latitudes[i]), Double.parseDouble(longitudes[i])).vector();
            var names = new StringBuilder("\"time\":\"unixtime\"");
            var values = new StringBuilder("\"time\":" + times);
            for (String variable : variables) {
                boolean speed = variable.startsWith("wind_speed_");
                int level = Integer.parseInt(variable.replaceFirst("wind_(?:speed|direction)_(\\d+)hPa", "$1"));
                var column = new StringJoiner(",", "[", "]");
                for (int t = 0; t < times.size(); t++) {
                    double[] parts = new double[2];
                    fields.get(t).blow(at.x(), at.y(), at.z(), Level.heightOf(level), parts);
                    Level wind = Level.of(0, parts[0], parts[1]);
                    String value = speed
                            ? String.valueOf(Math.round(100 * wind.knots() * Level.KNOT) / 100.0)
                            : String.valueOf(Math.round(wind.direction()));
                    column.add(isNull.test(level, Instant.ofEpochSecond(times.get(t))) ? "null" : value);
                }
                names.append(",\"" + variable + "\":\"" + (speed ? unit : "°") + "\"");
                values.append(",\"" + variable + "\":" + column);
            }
            places.add("{\"latitude\":" + latitudes[i] + ",\"longitude\":" + longitudes[i] + ",\"hourly_units\":{"
                    + names + "},\"hourly\":{" + values + "}}");
        }
        return places.toString();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
