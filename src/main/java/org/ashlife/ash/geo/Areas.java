package org.ashlife.ash.geo;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.world.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Areas of the Earth, with the longitude as x and the latitude as y. Those across the date line are cut there. */
public final class Areas {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private Areas() {}

    /** Each side goes the short way round. */
    public static Geometry inside(List<Position> corners) {
        List<Coordinate> ring = new ArrayList<>();
        for (int i = 0; i <= corners.size(); i++) {
            Position corner = corners.get(i % corners.size());
            double turns = i == 0 ? 0 : Math.rint((ring.get(i - 1).x - corner.longitude()) / 360);
            ring.add(new Coordinate(corner.longitude() + 360 * turns, corner.latitude()));
        }
        Coordinate first = ring.get(0);
        Coordinate last = ring.get(ring.size() - 1);
        if (last.x != first.x) {
            // It has gone round a pole.
            double pole = Math.copySign(90, first.y);
            ring.addAll(List.of(new Coordinate(last.x, pole), new Coordinate(first.x, pole), first));
        }
        Geometry drawn = FACTORY.createPolygon(ring.toArray(Coordinate[]::new));
        return cut(drawn.isValid() ? drawn : GeometryFixer.fix(drawn));
    }

    /** With points put in between, so that any projection shows the very line that is straight in latitude and longitude. */
    public static List<Position> traced(List<Position> line) {
        List<Position> points = new ArrayList<>(line.subList(0, 1));
        for (int i = 1; i < line.size(); i++) {
            Position from = line.get(i - 1);
            double north = line.get(i).latitude() - from.latitude();
            double east = Math.IEEEremainder(line.get(i).longitude() - from.longitude(), 360);
            int pieces = (int) Math.hypot(north, east) + 1;
            for (int piece = 1; piece < pieces; piece++) {
                points.add(new Position(
                        from.latitude() + north * piece / pieces,
                        Math.IEEEremainder(from.longitude() + east * piece / pieces, 360)));
            }
            points.add(line.get(i));
        }
        return points;
    }

    /** The corners of a band of this width, in km, along a line. It stops square at the line's ends. */
    public static List<Position> corridor(List<Position> line, double width) {
        List<Position> points = traced(line);
        Place place = Place.around(points.get(points.size() / 2));
        Coordinate[] flat = points.stream()
                .map(place::project)
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
        var shape = new BufferParameters(4, BufferParameters.CAP_FLAT);
        shape.setSimplifyFactor(0);
        Geometry band = BufferOp.bufferOp(FACTORY.createLineString(flat), width / 2, shape);
        Coordinate[] edge = ((Polygon) band.getGeometryN(0)).getExteriorRing().getCoordinates();
        return Stream.of(edge)
                .skip(1)
                .flatMap(point -> place.locate(new Point(point.x, point.y)).stream())
                .toList();
    }

    public static boolean covers(Geometry area, Position position) {
        return area.covers(FACTORY.createPoint(new Coordinate(position.longitude(), position.latitude())));
    }

    public static List<Polygon> parts(Geometry area) {
        return IntStream.range(0, area.getNumGeometries())
                .mapToObj(area::getGeometryN)
                .filter(part -> part instanceof Polygon && !part.isEmpty())
                .map(Polygon.class::cast)
                .toList();
    }

    private static Geometry cut(Geometry area) {
        var world = new Envelope(-180, 180, -90, 90);
        if (area.isEmpty() || world.covers(area.getEnvelopeInternal())) {
            return area;
        }
        return FACTORY.buildGeometry(IntStream.of(0, -360, 360)
                        .mapToObj(shift -> AffineTransformation.translationInstance(shift, 0)
                                .transform(area)
                                .intersection(FACTORY.toGeometry(world)))
                        .flatMap(part -> parts(part).stream())
                        .toList())
                .union();
    }
}
