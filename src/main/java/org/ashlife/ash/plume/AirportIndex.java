package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Vector;

/** Finds the airports near a particle. The Earth lies in a cube of small boxes, each with a list of those in reach. */
final class AirportIndex {
    /** Kilometres. */
    static final double NEAR = 30;

    private static final double REACH = NEAR / Vector.EARTH_RADIUS;
    private static final int SIDE = 128;

    final List<Site> sites;
    private final double[] places;
    private final char[] boxes = new char[SIDE * SIDE * SIDE];
    private final int[][] lists;

    AirportIndex(List<Site> sites) {
        this.sites = sites;
        places = new double[3 * sites.size()];
        List<int[]> found = new ArrayList<>(List.of(new int[0]));
        for (int i = 0; i < sites.size(); i++) {
            Vector at = sites.get(i).position().vector();
            places[3 * i] = at.x();
            places[3 * i + 1] = at.y();
            places[3 * i + 2] = at.z();
            // A box is wider than the reach, so the corners of the reach meet every box that it does.
            for (int corner = 0; corner < 8; corner++) {
                int box = box(
                        at.x() + REACH * (2 * (corner & 1) - 1),
                        at.y() + REACH * ((corner & 2) - 1),
                        at.z() + REACH * ((corner & 4) / 2 - 1));
                if (boxes[box] == 0) {
                    boxes[box] = (char) found.size();
                    found.add(new int[] {i});
                }
                int[] list = found.get(boxes[box]);
                if (list[list.length - 1] != i) {
                    int[] longer = Arrays.copyOf(list, list.length + 1);
                    longer[list.length] = i;
                    found.set(boxes[box], longer);
                }
            }
        }
        lists = found.toArray(int[][]::new);
    }

    /** Adds one to the count of each airport near this point. */
    void count(double x, double y, double z, int[] counts) {
        for (int airport : lists[boxes[box(x, y, z)]]) {
            double dx = x - places[3 * airport];
            double dy = y - places[3 * airport + 1];
            double dz = z - places[3 * airport + 2];
            counts[airport] += dx * dx + dy * dy + dz * dz <= REACH * REACH ? 1 : 0;
        }
    }

    private static int box(double x, double y, double z) {
        return (slot(x) * SIDE + slot(y)) * SIDE + slot(z);
    }

    private static int slot(double coordinate) {
        return (int) (SIDE / 2.0 + coordinate * (SIDE / 2.0 - 1));
    }
}
