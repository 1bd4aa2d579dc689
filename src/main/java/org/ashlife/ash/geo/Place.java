package org.ashlife.ash.geo;

import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.world.Cell;
import org.ashlife.world.Point;

/**
 * Where a map lies on Earth. The projection is azimuthal equidistant: every point is drawn at its true distance
 * and bearing from the centre, so the date line and the poles are nothing special.
 *
 * @param square the square whose middle is the centre
 */
public record Place(Position centre, Cell square, double kilometres) {

    /** The directions of east, north and straight up at the centre. */
    public record Axes(Vector east, Vector north, Vector up) {}

    public Place {
        if (!(kilometres >= 0.01 && kilometres <= 5000)) {
            throw Refusal.of("limit.kilometres");
        }
    }

    /** A map in kilometres from its centre. */
    public static Place around(Position centre) {
        return new Place(centre, new Cell(0, 0), 1);
    }

    public Point project(Position position) {
        double from = Math.toRadians(centre.latitude());
        double to = Math.toRadians(position.latitude());
        double across = Math.toRadians(position.longitude() - centre.longitude());
        double east = Math.cos(to) * Math.sin(across);
        double north = Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(across);
        double up = Math.sin(from) * Math.sin(to) + Math.cos(from) * Math.cos(to) * Math.cos(across);
        double distance = Math.atan2(Math.hypot(east, north), up) * Vector.EARTH_RADIUS / kilometres;
        double bearing = Math.atan2(east, north);
        return new Point(
                square.x() + 0.5 + distance * Math.sin(bearing), square.y() + 0.5 - distance * Math.cos(bearing));
    }

    /** What lies at a point of the map. Past the far side of the Earth there is nothing. */
    public Optional<Position> locate(Point point) {
        double angle = distance(point) / Vector.EARTH_RADIUS;
        double bearing = Math.atan2(point.x() - square.x() - 0.5, square.y() + 0.5 - point.y());
        double east = Math.sin(angle) * Math.sin(bearing);
        double north = Math.sin(angle) * Math.cos(bearing);
        double up = Math.cos(angle);
        Axes axes = axes();
        return angle > Math.PI
                ? Optional.empty()
                : Optional.of(new Vector(
                                east * axes.east.x() + north * axes.north.x() + up * axes.up.x(),
                                east * axes.east.y() + north * axes.north.y() + up * axes.up.y(),
                                north * axes.north.z() + up * axes.up.z())
                        .position());
    }

    public Axes axes() {
        double latitude = Math.toRadians(centre.latitude());
        double longitude = Math.toRadians(centre.longitude());
        return new Axes(
                new Vector(-Math.sin(longitude), Math.cos(longitude), 0),
                new Vector(
                        -Math.sin(latitude) * Math.cos(longitude),
                        -Math.sin(latitude) * Math.sin(longitude),
                        Math.cos(latitude)),
                centre.vector());
    }

    /** How far a point is from the centre, in kilometres. */
    double distance(Point point) {
        return Point.middleOf(square).distanceTo(point) * kilometres;
    }
}
