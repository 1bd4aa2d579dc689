package org.ashlife.ash.plume;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Terrain;
import org.ashlife.ash.geo.Vector;
import org.jspecify.annotations.Nullable;

/** Finds the airports under a particle. The Earth lies in a cube of boxes, each of which lists those in reach, the nearest first. */
final class AirportIndex {

    private static final int SIDE = 64;
    private static final double BOX = 2.02 * Vector.EARTH_RADIUS / SIDE;

    /** For each airport in turn: its distance from the box's middle, and its x, y and z, all in km. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Nearby(int[] airports, float[] places) {}

    /** What the particles of one share have done to the airports in one tick. */
    final class Tally {
        /** Kg on a square km, in each layer over each airport that has any. */
        private final float[] @Nullable [] aloft = new float[sites.size()][];

        /** Kg/m² that have landed. */
        private final float[] landed = new float[sites.size()];

        private final BitSet touched = new BitSet();

        /** A height below 0 is the ground. */
        void add(double x, double y, double z, double height, double mass, double radiusSquared) {
            x *= Vector.EARTH_RADIUS;
            y *= Vector.EARTH_RADIUS;
            z *= Vector.EARTH_RADIUS;
            Nearby nearby = around(slot(x), slot(y), slot(z));
            float[] places = nearby.places;
            if (places.length == 0) {
                return;
            }
            double reach = Math.sqrt(radiusSquared)
                    + Math.sqrt(squared(x - middle(slot(x)), y - middle(slot(y)), z - middle(slot(z))));
            double place = Air.placeOf(height);
            for (int at = 0; at < places.length && places[at] < reach; at += 4) {
                double squared = squared(x - places[at + 1], y - places[at + 2], z - places[at + 3]);
                if (squared < radiusSquared) {
                    put(nearby.airports[at / 4], height < 0 ? -1 : place, mass * Parcel.share(squared, radiusSquared));
                }
            }
        }

        private void put(int airport, double place, double load) {
            touched.set(airport);
            if (place < 0) {
                landed[airport] += (float) (load / 1e6);
                return;
            }
            float[] layers = aloft[airport];
            if (layers == null) {
                layers = new float[Air.LAYERS];
                aloft[airport] = layers;
            }
            int below = (int) place;
            layers[below] += (float) (load * (below + 1 - place));
            layers[below + 1] += (float) (load * (place - below));
        }
    }

    final List<Site> sites;
    private final List<Vector> places;
    private final double widest;

    /** Filled as particles come to them. Two threads may both work one out, and get the same. */
    private final @Nullable Nearby[] boxes = new Nearby[SIDE * SIDE * SIDE];

    /** {@code widest} is the largest radius that a particle will have, in km. */
    AirportIndex(List<Site> sites, double widest) {
        this.sites = sites;
        this.widest = widest;
        places = sites.stream()
                .map(site -> site.position().vector())
                .map(at -> new Vector(
                        at.x() * Vector.EARTH_RADIUS, at.y() * Vector.EARTH_RADIUS, at.z() * Vector.EARTH_RADIUS))
                .toList();
    }

    /** Gives each airport's mg/m³ in the thickest layer above the ground, and its kg/m² landed. The shares are added in their order, and emptied. */
    void collect(List<Tally> shares, float[] concentrations, float[] landed) {
        var touched = new BitSet();
        shares.forEach(share -> touched.or(share.touched));
        shares.forEach(share -> share.touched.clear());
        touched.stream().forEach(airport -> {
            float[] sum = new float[Air.LAYERS];
            for (Tally share : shares) {
                float[] layers = share.aloft[airport];
                for (int layer = 0; layers != null && layer < layers.length; layer++) {
                    sum[layer] += layers[layer];
                    layers[layer] = 0;
                }
                landed[airport] += share.landed[airport];
                share.landed[airport] = 0;
            }
            for (int layer = (int) (Terrain.at(sites.get(airport).position()) / Air.LAYER_KM);
                    layer < Air.LAYERS;
                    layer++) {
                concentrations[airport] = Math.max(concentrations[airport], (float) (sum[layer] * Air.CONCENTRATION));
            }
        });
    }

    private Nearby around(int x, int y, int z) {
        Nearby known = boxes[(x * SIDE + y) * SIDE + z];
        if (known == null) {
            known = list(middle(x), middle(y), middle(z));
            boxes[(x * SIDE + y) * SIDE + z] = known;
        }
        return known;
    }

    private Nearby list(double x, double y, double z) {
        // A distance in metres, above the airport's number, sorts as one.
        long[] found = new long[places.size()];
        int count = 0;
        for (int i = 0; i < places.size(); i++) {
            Vector at = places.get(i);
            double squared = squared(x - at.x(), y - at.y(), z - at.z());
            if (squared < (widest + BOX) * (widest + BOX)) {
                found[count++] = (long) (1000 * Math.sqrt(squared)) << 32 | i;
            }
        }
        Arrays.sort(found, 0, count);
        int[] airports = new int[count];
        float[] listed = new float[4 * count];
        for (int i = 0; i < count; i++) {
            airports[i] = (int) found[i];
            Vector at = places.get(airports[i]);
            System.arraycopy(
                    new float[] {(found[i] >> 32) / 1000f, (float) at.x(), (float) at.y(), (float) at.z()},
                    0,
                    listed,
                    4 * i,
                    4);
        }
        return new Nearby(airports, listed);
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    private static int slot(double coordinate) {
        return (int) (SIDE / 2.0 + coordinate * (1 / BOX));
    }

    private static double middle(int slot) {
        return (slot + 0.5 - SIDE / 2.0) * BOX;
    }
}
