package org.ashlife.ash.geo;

import org.ashlife.grid.Cell;
import org.ashlife.io.Refusal;

/**
 * Where a map lies on Earth. The projection is azimuthal equidistant: every point is drawn at its true distance
 * and bearing from the centre, so the date line and the poles are nothing special.
 *
 * @param square the square whose middle is the centre
 */
public record Place(Position centre, Cell square, double kilometres) {
    private static final double EARTH_RADIUS = 6371;

    /** A point on the map, in squares from its top-left corner. */
    public record Point(double x, double y) {
        public Cell cell() {
            return new Cell((long) Math.floor(x), (long) Math.floor(y));
        }
    }

    public Place {
        if (!(kilometres >= 0.01 && kilometres <= 5000)) {
            throw Refusal.of("limit.kilometres");
        }
    }

    public Point project(Position position) {
        double from = Math.toRadians(centre.latitude());
        double to = Math.toRadians(position.latitude());
        double across = Math.toRadians(position.longitude() - centre.longitude());
        double east = Math.cos(to) * Math.sin(across);
        double north = Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(across);
        double up = Math.sin(from) * Math.sin(to) + Math.cos(from) * Math.cos(to) * Math.cos(across);
        double distance = Math.atan2(Math.hypot(east, north), up) * EARTH_RADIUS / kilometres;
        double bearing = Math.atan2(east, north);
        return new Point(
                square.x() + 0.5 + distance * Math.sin(bearing), square.y() + 0.5 - distance * Math.cos(bearing));
    }

    /** How far a point is from the centre, in kilometres. */
    double distance(Point point) {
        return Math.hypot(point.x() - square.x() - 0.5, point.y() - square.y() - 0.5) * kilometres;
    }
}
