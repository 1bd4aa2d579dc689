package org.ashlife.ash.plume;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Vector;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;

/**
 * Shades the ash. Particles are gathered on a coarse mesh, which is blurred and then read between its points. The more
 * there are the less shows through, and their mean height gives the colour.
 */
final class Haze {
    private static final int[] LIGHT = {0xfff5d878, 0xfff0a050, 0xffdb6a66, 0xffa04a9c, 0xff4a3a90};
    private static final int[] DARK = {0xfffbe9a0, 0xfff8b060, 0xffee7a74, 0xffc870d0, 0xff8c84f4};
    private static final int MOST_PARTICLES = 100_000;
    private static final int SHADES = 64;
    /** Kilometres between the mesh's points, unless that is too few tiles to be worth it. */
    private static final double MESH = 7;

    private static final int FEWEST_TILES = 3;
    private static final int MARGIN = 4;
    /** By eighths of the density at which ash counts as over a place. */
    private static final int[] OPACITY = IntStream.range(0, 8 * 100)
            .map(eighths -> (int) (218 * Math.log1p(eighths / 5.0) / Math.log1p(160)))
            .toArray();

    private final Tiles tiles;
    private final int step;
    private final long left;
    private final long top;
    private final int width;
    private final int height;
    private final float[] mass;
    private final float[] moment;

    private Haze(Tiles tiles) {
        this.tiles = tiles;
        step = (int) Math.max(FEWEST_TILES, Math.scalb(MESH, -tiles.level()));
        // Fixed to the map, so that the cloud does not shimmer as the view is moved.
        left = Math.floorDiv(tiles.x(), step) - MARGIN;
        top = Math.floorDiv(tiles.y(), step) - MARGIN;
        width = tiles.columns() / step + 2 * MARGIN + 3;
        height = tiles.rows() / step + 2 * MARGIN + 3;
        mass = new float[width * height];
        moment = new float[width * height];
    }

    /** For a share, from 0 to 1, of the greatest height. */
    static int colour(double share, Theme theme) {
        return Theme.along(theme == Theme.LIGHT ? LIGHT : DARK, share);
    }

    static void shade(Cloud cloud, Band band, double highest, Theme theme, Tiles tiles, int[] colours) {
        var haze = new Haze(tiles);
        double kilometres = Math.scalb((double) haze.step, tiles.level());
        int every = cloud.size() / MOST_PARTICLES + 1;
        // Far out, the blur would thin a narrow plume to nothing.
        float weight = (float) (8 * every / (kilometres * Math.min(kilometres, 2 * MESH) * cloud.threshold()));
        project(cloud, every, (x, y, z, height) -> {
            if (band.holds(height)) {
                haze.add(x / kilometres - haze.left, y / kilometres - haze.top, weight, (float) (height / highest));
            }
        });
        for (int pass = 0; pass < 4; pass++) {
            blur(haze.mass, pass % 2 == 0 ? 1 : haze.width);
            blur(haze.moment, pass % 2 == 0 ? 1 : haze.width);
        }
        int[] shades = new int[SHADES + 1];
        Arrays.setAll(shades, shade -> colour((double) shade / SHADES, theme) & 0xffffff);
        haze.paint(shades, colours);
    }

    /** Gives each particle's x and y on the map, as {@link Place#project} would but faster, and its height. */
    static void project(Cloud cloud, int every, Cloud.Particles points) {
        Place.Axes axes = cloud.chart().place().axes();
        cloud.forEach(every, (x, y, z, height) -> {
            var at = new Vector(x, y, z);
            double east = at.dot(axes.east());
            double north = at.dot(axes.north());
            double away = Math.sqrt(east * east + north * north) + 1e-12;
            double stretch = Vector.EARTH_RADIUS * Vector.angle(away, at.dot(axes.up())) / away;
            points.accept(0.5 + east * stretch, 0.5 - north * stretch, 0, height);
        });
    }

    private void add(double x, double y, float weight, float share) {
        if (x >= 0 && y >= 0 && x < width - 1 && y < height - 1) {
            for (int corner = 0; corner < 4; corner++) {
                int at = ((int) y + (corner >> 1)) * width + (int) x + (corner & 1);
                float part = (float) (weight
                        * (1 - Math.abs(x - (int) x - (corner & 1)))
                        * (1 - Math.abs(y - (int) y - (corner >> 1))));
                mass[at] += part;
                moment[at] += part * share;
            }
        }
    }

    /** Weights of 1, 2 and 1. What spills from a row's end into the next stays in the margin. */
    private static void blur(float[] values, int stride) {
        float[] old = values.clone();
        for (int i = stride; i < values.length - stride; i++) {
            values[i] = 0.25f * (old[i - stride] + old[i + stride]) + 0.5f * old[i];
        }
    }

    private void paint(int[] shades, int[] colours) {
        for (int at = 0; at < mass.length - width - 1; at++) {
            if (mass[at] + mass[at + 1] + mass[at + width] + mass[at + width + 1] >= 1) {
                paintSquare(at, shades, colours);
            }
        }
    }

    private void paintSquare(int at, int[] shades, int[] colours) {
        int firstColumn = (int) ((left + at % width) * step - tiles.x());
        int firstRow = (int) ((top + at / width) * step - tiles.y());
        for (int row = Math.max(0, firstRow); row < Math.min(tiles.rows(), firstRow + step); row++) {
            float down = (row - firstRow + 0.5f) / step;
            float massLeft = mass[at] + down * (mass[at + width] - mass[at]);
            float massRight = mass[at + 1] + down * (mass[at + width + 1] - mass[at + 1]);
            float momentLeft = moment[at] + down * (moment[at + width] - moment[at]);
            float momentRight = moment[at + 1] + down * (moment[at + width + 1] - moment[at + 1]);
            for (int column = Math.max(0, firstColumn);
                    column < Math.min(tiles.columns(), firstColumn + step);
                    column++) {
                float across = (column - firstColumn + 0.5f) / step;
                float here = massLeft + across * (massRight - massLeft);
                if (here >= 1) {
                    int shade = (int) (SHADES * (momentLeft + across * (momentRight - momentLeft)) / here);
                    colours[row * tiles.columns() + column] =
                            OPACITY[Math.min(OPACITY.length - 1, (int) here)] << 24 | shades[Math.min(SHADES, shade)];
                }
            }
        }
    }
}
