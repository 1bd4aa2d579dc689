package org.ashlife.ash.wind;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.IntBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;

/** Reads what Open-Meteo answers. */
final class WeatherReply {
    /** The licence asks for these very words. */
    private static final String CREDIT = "Weather data by Open-Meteo.com";

    private static final int LONGEST_GAP_SECONDS = 12 * 3600;

    private WeatherReply() {}

    static String speed(int level) {
        return "wind_speed_" + level + "hPa";
    }

    static String direction(int level) {
        return "wind_direction_" + level + "hPa";
    }

    static String reason(String body) {
        return parse(body).path("reason").asText();
    }

    /** A level with no winds is left out, and so is a time at which some place has none, as at the forecast's end. */
    static WindGrid grid(String body, Mesh mesh, List<Integer> asked, Instant start) {
        JsonNode places = parse(body);
        JsonNode times = places.path(0).path("hourly").path("time");
        check(places, mesh.places().size(), times, asked);
        List<Integer> levels = asked.stream()
                .filter(level -> places.findValues(speed(level)).stream()
                        .anyMatch(speeds -> speeds.valueStream().anyMatch(JsonNode::isNumber)))
                .toList();
        List<Double> kept = new ArrayList<>();
        IntBuffer points = IntBuffer.allocate(times.size() * levels.size() * places.size());
        for (int time = 0; time < times.size() && !levels.isEmpty(); time++) {
            Cancellation.check();
            int[] volume = volume(places, levels, time);
            double seconds = times.path(time).asDouble();
            if (IntStream.of(volume).noneMatch(point -> point == WindGrid.GAP)) {
                if (!kept.isEmpty() && seconds - kept.get(kept.size() - 1) > LONGEST_GAP_SECONDS) {
                    throw missing(Instant.ofEpochSecond(times.path(time - 1).asLong()));
                }
                kept.add(seconds);
                points.put(volume);
            }
        }
        if (kept.isEmpty()
                || !Winds.Span.ofSeconds(kept.get(0), kept.get(kept.size() - 1)).allows(start)) {
            throw missing(start);
        }
        return new WindGrid(
                CREDIT,
                new Axis(kept.stream().mapToDouble(time -> time).toArray()),
                new Axis(levels.stream().mapToDouble(Level::heightOf).toArray()),
                mesh.latitudes(),
                mesh.longitudes(),
                Arrays.copyOf(points.array(), points.position()));
    }

    private static void check(JsonNode places, int count, JsonNode times, List<Integer> levels) {
        boolean whole = places.isArray() && places.size() == count && times.isArray();
        for (JsonNode place : places) {
            JsonNode hourly = place.path("hourly");
            whole &= hourly.path("time").equals(times);
            for (int level : levels) {
                // A level that the model lacks has the unit "undefined".
                whole &= place.path("hourly_units").path(speed(level)).asText().matches("m/s|undefined")
                        && hourly.path(speed(level)).size() == times.size()
                        && hourly.path(direction(level)).size() == times.size();
            }
        }
        if (!whole) {
            throw Refusal.of("weather.broken");
        }
    }

    /** A missing wind is taken from the level above, or else from the one below. */
    private static int[] volume(JsonNode places, List<Integer> levels, int time) {
        int area = places.size();
        int[] points = new int[levels.size() * area];
        for (int at = points.length - 1; at >= 0; at--) {
            JsonNode hourly = places.path(at % area).path("hourly");
            JsonNode speed = hourly.path(speed(levels.get(at / area))).path(time);
            JsonNode direction = hourly.path(direction(levels.get(at / area))).path(time);
            double from = Math.toRadians(direction.asDouble());
            points[at] = speed.isNumber() && direction.isNumber()
                    ? WindGrid.pack(-speed.asDouble() * Math.sin(from), -speed.asDouble() * Math.cos(from))
                    : at + area < points.length ? points[at + area] : WindGrid.GAP;
        }
        for (int at = area; at < points.length; at++) {
            points[at] = points[at] == WindGrid.GAP ? points[at - area] : points[at];
        }
        return points;
    }

    private static Refusal missing(Instant time) {
        return Refusal.of("weather.missing", Typed.text(time));
    }

    /** A failure in the middle of a reply comes as plain text after it. */
    private static JsonNode parse(String body) {
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(body);
        } catch (JsonProcessingException noJson) {
            return MissingNode.getInstance();
        }
    }
}
