package org.ashlife.ash.plume;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Vector;
import org.locationtech.jts.geom.Envelope;

/**
 * Adds the particles up on the map, as they are added up at an airport. Those that lie close together for their size are
 * first joined into one patch, so that the work hardly grows with their number.
 */
final class Haze {

    private static final int MOST_PARTICLES = 60_000;
    private static final int POINTS = 360;

    /** Sums, each weighted by the mass. */
    private static final class Patch {
        double mass;
        double x;
        double y;
        double radiusSquared;
    }

    /** By layer. The ground's are kept as layer 0. */
    private final NavigableMap<Integer, Map<Long, Patch>> layers = new TreeMap<>();

    /** What a kg on a square km comes to: mg/m³ in the air, or kg/m² on the ground. */
    private final double unit;

    private final Mesh mesh;

    /** The most of each layer. */
    private final NavigableMap<Integer, Double> peaks = new TreeMap<>();

    private Haze(Cloud cloud, boolean onGround, double base, double top, double faintest, int points) {
        unit = onGround ? 1e-6 : Air.CONCENTRATION;
        Place.Axes axes = Place.around(cloud.eruption().centre()).axes();
        cloud.forEach(MOST_PARTICLES, (x, y, z, height, mass, radiusSquared) -> {
            if (height < 0 ? onGround : !onGround && height >= base && height < top) {
                var at = new Vector(x, y, z);
                double east = at.dot(axes.east());
                double north = at.dot(axes.north());
                double away = Math.sqrt(east * east + north * north) + 1e-12;
                double stretch = Vector.EARTH_RADIUS * Vector.angle(away, at.dot(axes.up())) / away;
                double place = Air.placeOf(height);
                int below = (int) place;
                add(below, 0.5 + east * stretch, 0.5 - north * stretch, mass * (below + 1 - place), radiusSquared);
                add(below + 1, 0.5 + east * stretch, 0.5 - north * stretch, mass * (place - below), radiusSquared);
            }
        });
        mesh = Mesh.over(extent(faintest), points);
        layers.forEach(this::spread);
    }

    /** The mg/m³ of the thickest layer, counting the ash between two heights. The mesh takes in all that reaches {@code faintest}. */
    static Haze inAir(Cloud cloud, double base, double top, double faintest) {
        return new Haze(cloud, false, base, top, faintest, POINTS);
    }

    /** The same at all heights, and less finely. */
    static Mesh roughly(Cloud cloud) {
        return new Haze(
                        cloud,
                        false,
                        0,
                        Double.POSITIVE_INFINITY,
                        cloud.eruption().threshold(),
                        POINTS / 2)
                .mesh;
    }

    /** Kg/m². */
    static Mesh onGround(Cloud cloud, double faintest) {
        return new Haze(cloud, true, 0, 0, faintest, 2 * POINTS).mesh;
    }

    Mesh mesh() {
        return mesh;
    }

    /** The base and the top, in km, of the layers in which there is so much somewhere. */
    DoubleSummaryStatistics heightsReaching(double value) {
        return peaks.entrySet().stream()
                .filter(layer -> layer.getValue() >= value)
                .flatMapToDouble(
                        layer -> DoubleStream.of(layer.getKey() * Air.LAYER_KM, (layer.getKey() + 1) * Air.LAYER_KM))
                .summaryStatistics();
    }

    private void add(int layer, double x, double y, double mass, double radiusSquared) {
        if (mass > 0) {
            int size = Math.getExponent(radiusSquared);
            double across = Math.scalb(4.0, -(size >> 1));
            long key = (((long) Math.floor(x * across) * 1_000_003) + (long) Math.floor(y * across)) * 128 + size;
            Patch patch = layers.computeIfAbsent(layer, any -> new LinkedHashMap<>())
                    .computeIfAbsent(key, any -> new Patch());
            patch.mass += mass;
            patch.x += mass * x;
            patch.y += mass * y;
            patch.radiusSquared += mass * radiusSquared;
        }
    }

    /** A few hundred patches may overlap, so far fainter ones count. */
    private Envelope extent(double faintest) {
        var all = new Envelope();
        layers.values()
                .forEach(layer -> layer.values().forEach(patch -> {
                    double radius = Math.sqrt(patch.radiusSquared / patch.mass);
                    if (patch.mass * unit * Parcel.share(0, radius * radius) > faintest / 500) {
                        all.expandToInclude(patch.x / patch.mass - radius, patch.y / patch.mass - radius);
                        all.expandToInclude(patch.x / patch.mass + radius, patch.y / patch.mass + radius);
                    }
                }));
        return all;
    }

    private void spread(int layer, Map<Long, Patch> patches) {
        int width = mesh.width();
        float[] sums = new float[width * mesh.height()];
        for (Patch patch : patches.values()) {
            double x = (patch.x / patch.mass - mesh.left()) / mesh.step();
            double y = (patch.y / patch.mass - mesh.top()) / mesh.step();
            // A smaller patch would fall between the points.
            double squared = Math.max(4, patch.radiusSquared / patch.mass / (mesh.step() * mesh.step()));
            double middle = patch.mass * unit * Parcel.share(0, squared) / (mesh.step() * mesh.step());
            for (int row = (int) Math.max(1, y - Math.sqrt(squared) + 1);
                    row < Math.min(mesh.height() - 1, y + Math.sqrt(squared));
                    row++) {
                double rest = 1 - (row - y) * (row - y) / squared;
                double half = Math.sqrt(Math.max(0, rest * squared));
                int end = (int) Math.min(width - 1, Math.ceil(x + half));
                for (int column = (int) Math.max(1, x - half + 1); column < end; column++) {
                    double left = rest - (column - x) * (column - x) * (1 / squared);
                    sums[row * width + column] += (float) (middle * (left * left) * (left * left));
                }
            }
        }
        float most = 0;
        for (int at = 0; at < sums.length; at++) {
            if (sums[at] > 0) {
                most = Math.max(most, sums[at]);
                mesh.roots()[at] = Math.max(mesh.roots()[at], (float) Mesh.root(sums[at]));
            }
        }
        peaks.put(layer, (double) most);
    }
}
