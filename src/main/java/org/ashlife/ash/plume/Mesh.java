package org.ashlife.ash.plume;

import java.util.List;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Tiles;
import org.locationtech.jts.geom.Envelope;

/**
 * A quantity over the map, at the points of a square mesh. It keeps fourth roots, which change evenly across a cloud's
 * edge, so that reading between the points gives smooth outlines.
 *
 * @param left the first point's place, in km on the map
 * @param step km between points
 */
@SuppressWarnings("ArrayRecordComponent")
record Mesh(double left, double top, double step, int width, int height, float[] roots) {

    /** A mesh of zeros over a part of the map, with about so many points along its longer side. */
    static Mesh over(Envelope part, int points) {
        if (part.isNull()) {
            return new Mesh(0, 0, 1, 1, 1, new float[1]);
        }
        // One of few sizes, and fixed to the map, so that a cloud does not shimmer from one tick to the next.
        double step = Math.pow(
                2, Math.ceil(2 * Math.log(Math.max(points / 2.0, part.maxExtent()) / points) / Math.log(2)) / 2);
        double left = (Math.floor(part.getMinX() / step) - 3) * step;
        double top = (Math.floor(part.getMinY() / step) - 3) * step;
        int width = (int) ((part.getMaxX() - left) / step) + 5;
        int height = (int) ((part.getMaxY() - top) / step) + 5;
        return new Mesh(left, top, step, width, height, new float[width * height]);
    }

    static double root(double value) {
        return Math.sqrt(Math.sqrt(value));
    }

    /** The root at any point of the map, which is 0 outside the mesh. */
    double rootAt(double x, double y) {
        double across = (x - left) / step;
        double down = (y - top) / step;
        if (!(across >= 0 && down >= 0 && across < width - 1 && down < height - 1)) {
            return 0;
        }
        int at = ((int) down) * width + (int) across;
        double share = across - (int) across;
        double above = roots[at] + share * (roots[at + 1] - roots[at]);
        double below = roots[at + width] + share * (roots[at + width + 1] - roots[at + width]);
        return above + (down - (int) down) * (below - above);
    }

    /** Takes another's values where those are more. */
    void raiseTo(Mesh other) {
        Cancellation.check();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                roots[row * width + column] = Math.max(
                        roots[row * width + column], (float) other.rootAt(left + column * step, top + row * step));
            }
        }
    }

    /** The part of the map that has this much or more. */
    Envelope reaching(double value) {
        var part = new Envelope();
        double least = root(value);
        for (int at = 0; at < roots.length; at++) {
            if (roots[at] >= least) {
                part.expandToInclude(left + step * (at % width), top + step * Math.floorDiv(at, width));
            }
        }
        return part;
    }

    /** Gives each tile the colour of the last of these rising values that it reaches. */
    void shade(List<Double> values, List<Integer> shades, Tiles tiles, int[] colours) {
        double[] least = values.stream().mapToDouble(Mesh::root).toArray();
        double size = Math.scalb(1.0, tiles.level());
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                double here = rootAt((tiles.x() + column + 0.5) * size, (tiles.y() + row + 0.5) * size);
                for (int band = 0; band < least.length && here >= least[band]; band++) {
                    colours[row * tiles.columns() + column] = shades.get(band);
                }
            }
        }
    }
}
