package org.ashlife.ash.geo;

import io.jhdf.HdfFile;
import org.ashlife.base.Bundled;

/** The height of the ground, as a mean over a third of a degree. The sea is 0. */
public final class Terrain {

    /** No mean reaches so many km. */
    public static final double HIGHEST = 6.5;

    private static final int A_DEGREE = 3;
    private static final double KM_A_UNIT = 0.02;

    private static final class Heights {
        /** From the north, and from 180° W. */
        static final short[][] ROWS = read();

        private static short[][] read() {
            try (HdfFile file = HdfFile.fromBytes(Bundled.bytes("assets/geo/terrain.nc"))) {
                return (short[][]) file.getDatasetByPath("height").getData();
            }
        }
    }

    private Terrain() {}

    /** In km above sea level. */
    public static double at(Position position) {
        Vector at = position.vector();
        return at(at.x(), at.y(), at.z());
    }

    /** The same, in a direction from the Earth's centre. */
    public static double at(double x, double y, double z) {
        short[][] rows = Heights.ROWS;
        int width = 360 * A_DEGREE;
        double down = Math.max(
                0,
                Math.min(
                        rows.length - 1.001,
                        (90 - Math.toDegrees(Vector.angle(z, Math.sqrt(x * x + y * y)))) * A_DEGREE));
        double across = Math.max(0, (Math.toDegrees(Vector.angle(y, x)) + 180) * A_DEGREE);
        int west = (int) across % width;
        int east = (west + 1) % width;
        double share = across - (int) across;
        short[] north = rows[(int) down];
        short[] south = rows[(int) down + 1];
        double above = north[west] + share * (north[east] - north[west]);
        double below = south[west] + share * (south[east] - south[west]);
        return KM_A_UNIT * (above + (down - (int) down) * (below - above));
    }
}
