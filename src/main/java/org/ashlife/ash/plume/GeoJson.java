package org.ashlife.ash.plume;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Layer;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Content;
import org.ashlife.base.Table;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;

/** Writes RFC 7946 collections. */
public final class GeoJson {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private record Feature(Geometry geometry, ObjectNode properties) {}

    private GeoJson() {}

    /** A feature for each layer at each time. */
    public static Content of(Advisory advisory) {
        return collection(() -> advisory.moments().stream()
                .flatMap(moment -> moment.layers().stream().map(layer -> layer(advisory, moment, layer))));
    }

    private static Feature layer(Advisory advisory, Moment moment, Layer layer) {
        ObjectNode properties = JSON.objectNode()
                .put("volcano", advisory.volcano())
                .put("time", moment.when().toString())
                .put("kind", moment.kind().name().toLowerCase(Locale.ROOT))
                .put("base", layer.hasLevels() ? layer.base() : null)
                .put("top", layer.hasLevels() ? layer.top() : null)
                .put("exercise", advisory.exercise());
        return new Feature(layer.area(), properties);
    }

    /** Each band's whole outline at each hour, then those of the fall at the end, and the airports that are reached. The watcher sees the run go by. */
    public static Content of(Eruption eruption, Consumer<Cloud> watcher) {
        return collection(() -> {
            var drift = new Drift(eruption);
            Place place = Place.around(eruption.centre());
            List<Feature> features = new ArrayList<>();
            for (int hour = 0; hour * Eruption.TICKS_AN_HOUR <= eruption.lastTick(); hour++) {
                Cloud cloud = drift.to((long) hour * Eruption.TICKS_AN_HOUR);
                watcher.accept(cloud);
                Haze haze = Haze.inAir(cloud, 0, Double.POSITIVE_INFINITY, eruption.threshold());
                for (double band : Showing.concentrations(eruption)) {
                    DoubleSummaryStatistics heights = haze.heightsReaching(band);
                    if (heights.getCount() > 0) {
                        features.add(new Feature(
                                Outline.of(haze.mesh(), band, place),
                                about("cloud", eruption, hour)
                                        .put("mg_m3", Tables.amount(band))
                                        .put("base_km", Table.number(heights.getMin(), 1))
                                        .put("top_km", Table.number(heights.getMax(), 1))));
                    }
                }
            }
            Cloud last = drift.to(eruption.lastTick());
            watcher.accept(last);
            Mesh ground = Haze.onGround(last, Showing.LOADS.get(0));
            for (double load : Showing.LOADS) {
                features.add(new Feature(
                        Outline.of(ground, load, place),
                        about("fall", eruption, (double) last.tick() / Eruption.TICKS_AN_HOUR)
                                .put("kg_m2", Tables.amount(load))));
            }
            last.visits().stream()
                    .filter(Visit::isReached)
                    .sorted(Comparator.comparingDouble(Visit::arrives))
                    .forEach(visit -> features.add(airport(visit)));
            return features.stream().filter(feature -> !feature.geometry.isEmpty());
        });
    }

    private static ObjectNode about(String kind, Eruption eruption, double hour) {
        return JSON.objectNode()
                .put("kind", kind)
                .put("volcano", eruption.vent().volcano().name())
                .put("plume_top_km", Table.number(eruption.vent().top(), 2))
                .put("duration_hours", Table.number(eruption.vent().duration(), 2))
                .put("hour", Table.number(hour, 2))
                .put("time", eruption.timeAt(hour).toString())
                .put("note", "A teaching model, not a forecast");
    }

    private static Feature airport(Visit visit) {
        Position at = visit.airport().position();
        OptionalDouble clears = visit.clears();
        ObjectNode properties = JSON.objectNode()
                .put("kind", "airport")
                .put("code", visit.airport().code())
                .put("name", visit.airport().name())
                .put("arrives", Table.number(visit.arrives(), 2))
                .put("clears", clears.isPresent() ? Table.number(clears.getAsDouble(), 2) : null)
                .put("peak_mg_m3", Tables.amount(visit.peak()))
                .put("fall_kg_m2", Tables.amount(visit.fall()));
        return new Feature(Areas.FACTORY.createPoint(new Coordinate(at.longitude(), at.latitude())), properties);
    }

    private static ObjectNode ofType(String type) {
        return JSON.objectNode().put("type", type);
    }

    private static Content collection(Supplier<Stream<Feature>> features) {
        return Content.text(out -> {
            ObjectMapper json = new ObjectMapper().enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);
            String between = "\n";
            out.write("{\"type\":\"FeatureCollection\",\"features\":[");
            for (Feature feature : features.get().toList()) {
                ObjectNode node = ofType("Feature")
                        .putPOJO("properties", feature.properties)
                        .putPOJO("geometry", geometry(feature.geometry));
                out.write(between + json.writeValueAsString(node));
                between = ",\n";
            }
            out.write("\n]}\n");
        });
    }

    private static ObjectNode geometry(Geometry geometry) {
        if (geometry.getDimension() == 0) {
            return ofType("Point").putPOJO("coordinates", point(geometry.getCoordinate()));
        }
        List<?> polygons = Areas.parts(geometry).stream()
                .map(polygon -> IntStream.rangeClosed(0, polygon.getNumInteriorRing())
                        .mapToObj(
                                i -> ring(i == 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(i - 1), i == 0))
                        .toList())
                .toList();
        return polygons.size() == 1
                ? ofType("Polygon").putPOJO("coordinates", polygons.get(0))
                : ofType("MultiPolygon").putPOJO("coordinates", polygons);
    }

    /** An outer ring goes anticlockwise, and a hole clockwise. */
    private static List<?> ring(LinearRing ring, boolean outer) {
        return Stream.of((Orientation.isCCW(ring.getCoordinates()) == outer ? ring : ring.reverse()).getCoordinates())
                .map(GeoJson::point)
                .toList();
    }

    private static List<BigDecimal> point(Coordinate point) {
        return List.of(Table.number(point.x, 5), Table.number(point.y, 5));
    }
}
