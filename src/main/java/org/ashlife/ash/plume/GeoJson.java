package org.ashlife.ash.plume;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Content;
import org.ashlife.base.Table;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;

/** Writes RFC 7946 collections. */
public final class GeoJson {
    private record Feature(Geometry geometry, Map<String, ?> properties) {}

    private GeoJson() {}

    /** A feature for each layer at each time. */
    public static Content of(Advisory advisory) {
        return collection(() -> advisory.moments().stream()
                .flatMap(moment -> moment.layers().stream()
                        .map(layer -> new Feature(
                                layer.area(),
                                properties(
                                        "volcano",
                                        advisory.volcano(),
                                        "time",
                                        moment.when().toString(),
                                        "kind",
                                        moment.kind().name().toLowerCase(Locale.ROOT),
                                        "base",
                                        layer.base(),
                                        "top",
                                        layer.top(),
                                        "exercise",
                                        advisory.exercise())))));
    }

    /** The outline at each whole hour that has one, and then the airports that are reached. The watcher sees the run go by. */
    public static Content of(Eruption eruption, Consumer<Cloud> watcher) {
        return collection(() -> {
            var drift = new Drift(eruption);
            List<Feature> features = new ArrayList<>();
            for (int hour = 0; hour * Eruption.TICKS_AN_HOUR <= eruption.lastTick(); hour++) {
                Cloud cloud = drift.to((long) hour * Eruption.TICKS_AN_HOUR);
                watcher.accept(cloud);
                features.add(new Feature(
                        Outline.of(cloud),
                        properties(
                                "kind",
                                "cloud",
                                "volcano",
                                eruption.vent().volcano().name(),
                                "hour",
                                hour,
                                "time",
                                eruption.timeAt(hour).toString(),
                                "note",
                                "A teaching model, not a forecast")));
            }
            Cloud last = drift.to(eruption.lastTick());
            watcher.accept(last);
            last.visits().forEach(visit -> features.add(airport(visit)));
            return features.stream().filter(feature -> !feature.geometry.isEmpty());
        });
    }

    private static Feature airport(Visit visit) {
        Position at = visit.airport().position();
        Map<String, Object> properties = properties(
                "kind",
                "airport",
                "code",
                visit.airport().code(),
                "name",
                visit.airport().name(),
                "arrives",
                rounded(visit.arrives(), 2));
        properties.put(
                "clears",
                visit.clears().isPresent() ? rounded(visit.clears().getAsDouble(), 2) : NullNode.getInstance());
        return new Feature(Areas.FACTORY.createPoint(new Coordinate(at.longitude(), at.latitude())), properties);
    }

    /** Names and values, in turn. */
    private static Map<String, Object> properties(Object... pairs) {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            properties.put((String) pairs[i], pairs[i + 1]);
        }
        return properties;
    }

    private static Content collection(Supplier<Stream<Feature>> features) {
        return Content.text(out -> {
            ObjectMapper json = new ObjectMapper().enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);
            String between = "\n";
            out.write("{\"type\":\"FeatureCollection\",\"features\":[");
            for (Feature feature : features.get().toList()) {
                out.write(between
                        + json.writeValueAsString(properties(
                                "type",
                                "Feature",
                                "properties",
                                feature.properties,
                                "geometry",
                                geometry(feature.geometry))));
                between = ",\n";
            }
            out.write("\n]}\n");
        });
    }

    private static Map<String, Object> geometry(Geometry geometry) {
        if (geometry.getDimension() == 0) {
            return properties("type", "Point", "coordinates", point(geometry.getCoordinate()));
        }
        List<?> polygons = Areas.parts(geometry).stream()
                .map(polygon -> IntStream.rangeClosed(0, polygon.getNumInteriorRing())
                        .mapToObj(
                                i -> ring(i == 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(i - 1), i == 0))
                        .toList())
                .toList();
        return polygons.size() == 1
                ? properties("type", "Polygon", "coordinates", polygons.get(0))
                : properties("type", "MultiPolygon", "coordinates", polygons);
    }

    /** An outer ring goes anticlockwise, and a hole clockwise. */
    private static List<?> ring(LinearRing ring, boolean outer) {
        return Stream.of((Orientation.isCCW(ring.getCoordinates()) == outer ? ring : ring.reverse()).getCoordinates())
                .map(GeoJson::point)
                .toList();
    }

    private static List<BigDecimal> point(Coordinate point) {
        return List.of(rounded(point.x, 5), rounded(point.y, 5));
    }

    private static BigDecimal rounded(double value, int decimals) {
        return Table.number(value, decimals);
    }
}
