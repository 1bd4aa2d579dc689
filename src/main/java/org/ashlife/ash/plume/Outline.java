package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Vector;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Where ash is over the ground, by the same test as for an airport. Each particle adds one to the squares of a fine grid of
 * latitude and longitude that are near it, and the runs of squares with enough are joined into shapes.
 */
final class Outline {
    private static final int A_DEGREE = 20;
    private static final int COLUMNS = 360 * A_DEGREE;
    private static final int ROWS = 180 * A_DEGREE;
    private static final double REACH = AirportIndex.NEAR / Vector.EARTH_RADIUS;
    private static final double[] SINES = IntStream.range(0, ROWS)
            .mapToDouble(row -> Math.sin(Math.toRadians((row + 0.5) / A_DEGREE - 90)))
            .toArray();

    /** For each row that has any ash, how the count changes from one square to the next. */
    private final int[][] changes = new int[ROWS][];

    private Outline() {}

    public static Geometry of(Cloud cloud) {
        var outline = new Outline();
        cloud.forEach(1, (x, y, z, height) -> outline.add(x, y, z));
        return outline.shape(Visits.enough(cloud.eruption().particles()));
    }

    private void add(double x, double y, double z) {
        double across = Math.sqrt(x * x + y * y);
        double latitude = Math.toDegrees(Vector.angle(z, across)) + 90;
        double column = (Math.toDegrees(Vector.angle(y, x)) + 180) * A_DEGREE;
        int last = (int) Math.min(ROWS - 1, (latitude + Math.toDegrees(REACH)) * A_DEGREE);
        for (int row = (int) Math.max(0, (latitude - Math.toDegrees(REACH)) * A_DEGREE); row <= last; row++) {
            // The spherical law of cosines gives how much of the row's longitude is in reach.
            double cosine = (Math.cos(REACH) * Math.sqrt(across * across + z * z) - z * SINES[row])
                    / (across * Math.sqrt(1 - SINES[row] * SINES[row]));
            if (cosine < 1) {
                double half =
                        Math.toDegrees(Vector.angle(Math.sqrt(Math.max(0, 1 - cosine * cosine)), Math.max(-1, cosine)))
                                * A_DEGREE;
                int from = (int) Math.round(column - half);
                cover(row, Math.floorMod(from, COLUMNS), Math.min(COLUMNS, (int) Math.round(column + half) - from));
            }
        }
    }

    private void cover(int row, int from, int length) {
        if (changes[row] == null) {
            changes[row] = new int[COLUMNS + 1];
        }
        changes[row][from]++;
        changes[row][Math.min(COLUMNS, from + length)]--;
        if (from + length > COLUMNS) {
            cover(row, 0, from + length - COLUMNS);
        }
    }

    private Geometry shape(int enough) {
        List<Geometry> runs = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0, count = 0, from = -1; changes[row] != null && column <= COLUMNS; column++) {
                count += changes[row][column];
                if (count >= enough && from < 0) {
                    from = column;
                } else if (count < enough && from >= 0) {
                    runs.add(Areas.FACTORY.toGeometry(new Envelope(from, column, row, row + 1)));
                    from = -1;
                }
            }
        }
        Geometry joined = TopologyPreservingSimplifier.simplify(
                runs.isEmpty() ? Areas.FACTORY.createMultiPolygon() : UnaryUnionOp.union(runs), 1);
        return AffineTransformation.scaleInstance(1.0 / A_DEGREE, 1.0 / A_DEGREE)
                .translate(-180, -90)
                .transform(joined);
    }
}
