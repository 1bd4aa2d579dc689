package org.ashlife.ash.geo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Bundled;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.jspecify.annotations.Nullable;

/**
 * The outlines of the countries, from TopoJSON. There, each stretch of coast or border is stored once as an
 * <i>arc</i> of small whole-number moves, and a ring lists its arcs, with a complement for one taken backwards.
 */
public final class Coastlines {
    /** Kilometres. The far side of the Earth is all distortion, and a ring around the very far point would turn inside out. */
    static final double FURTHEST = 17_000;

    private static final List<Shape> SHAPES = Bundled.read("assets/geo/countries.json", Coastlines::read);
    private static volatile @Nullable Projected latest;

    /**
     * A country on a map.
     *
     * @param code its two letters in ISO 3166, or empty for land that has none
     */
    public record Country(String code, List<double[]> rings) {
        public String name(Locale language) {
            return new Locale("", code).getDisplayCountry(language);
        }
    }

    private record Shape(String code, List<List<Position>> rings) {}

    private record Projected(Place place, List<Country> countries, List<double[]> rings) {}

    private Coastlines() {}

    /** Rings of x, y, x, y, … in the squares of a map. */
    public static List<double[]> around(Place place) {
        return projected(place).rings;
    }

    /** The same rings, by country. */
    public static List<Country> countries(Place place) {
        return projected(place).countries;
    }

    private static Projected projected(Place place) {
        Projected known = latest;
        if (known == null || !known.place.equals(place)) {
            List<Country> countries =
                    SHAPES.stream().map(shape -> project(shape, place)).toList();
            known = new Projected(
                    place,
                    countries,
                    countries.stream()
                            .flatMap(country -> country.rings.stream())
                            .toList());
            latest = known;
        }
        return known;
    }

    private static Country project(Shape shape, Place place) {
        return new Country(
                shape.code,
                shape.rings.stream()
                        .map(ring -> ring.stream().map(place::project).toList())
                        .filter(ring -> ring.stream().allMatch(point -> place.distance(point) < FURTHEST))
                        .map(ring -> ring.stream()
                                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                                .toArray())
                        .toList());
    }

    private static List<Shape> read(Source source) {
        // The outlines go by numbers, and Java knows countries by their letters.
        Map<String, String> codes = Bundled.read(
                "assets/geo/country-codes.csv",
                table -> Table.rowsOf(table).collect(Collectors.toMap(row -> row.get(0), row -> row.get(1))));
        JsonNode topology = Uncheck.get(() -> new ObjectMapper().readTree(source.reader()));
        List<List<Position>> arcs = topology.get("arcs")
                .valueStream()
                .map(arc -> arc(arc, topology.get("transform")))
                .toList();
        return topology.at("/objects/countries/geometries")
                .valueStream()
                .map(country -> new Shape(codes.getOrDefault(country.path("id").asText(), ""), rings(country, arcs)))
                .toList();
    }

    private static List<List<Position>> rings(JsonNode country, List<List<Position>> arcs) {
        Stream<JsonNode> polygons = country.get("type").asText().equals("Polygon")
                ? Stream.of(country.get("arcs"))
                : country.path("arcs").valueStream();
        return polygons.flatMap(JsonNode::valueStream)
                .map(ring -> ring(ring, arcs))
                .toList();
    }

    private static List<Position> arc(JsonNode moves, JsonNode transform) {
        List<Position> points = new ArrayList<>();
        double longitude = transform.at("/translate/0").asDouble();
        double latitude = transform.at("/translate/1").asDouble();
        JsonNode scale = transform.get("scale");
        for (JsonNode move : moves) {
            longitude += move.get(0).asInt() * scale.get(0).asDouble();
            latitude += move.get(1).asInt() * scale.get(1).asDouble();
            points.add(new Position(Math.max(-90, latitude), Math.IEEEremainder(longitude, 360)));
        }
        return points;
    }

    private static List<Position> ring(JsonNode indices, List<List<Position>> arcs) {
        List<Position> points = new ArrayList<>();
        for (JsonNode index : indices) {
            List<Position> arc = new ArrayList<>(arcs.get(index.asInt() < 0 ? ~index.asInt() : index.asInt()));
            if (index.asInt() < 0) {
                Collections.reverse(arc);
            }
            points.addAll(arc);
        }
        return points;
    }
}
