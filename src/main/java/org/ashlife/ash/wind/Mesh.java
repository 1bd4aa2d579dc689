package org.ashlife.ash.wind;

import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;

/** Where to ask for winds when only so many places may be asked. Its lines cross at the vent, and are closest there. */
record Mesh(Axis latitudes, Axis longitudes) {
    /** The weather model's own step, in degrees. */
    private static final double STEP = 0.25;

    private static final double METRES_A_DEGREE = Math.toRadians(1000 * Vector.EARTH_RADIUS);
    /** Metres a second. Air seldom keeps up more for a whole run. */
    private static final int FAST = 40;

    private static final int TRACK_SECONDS = 1800;

    /** As far as ash could go in any direction. */
    static Mesh around(Position vent, double hours, int places) {
        double reach = 3 + FAST * 3600 * hours / METRES_A_DEGREE;
        double across = reach / Math.cos(Math.toRadians(vent.latitude()));
        double meridional = Math.min(45, reach);
        return of(vent, meridional, meridional, across, across, places);
    }

    /** Over the tracks of air that leaves the vent at any height and hour, with room for the errors of rough winds. */
    static Mesh downwind(Position vent, Winds rough, Instant start, double hours, double topKm, int places) {
        var norths = new DoubleSummaryStatistics();
        var easts = new DoubleSummaryStatistics();
        double[] wind = new double[2];
        for (int track = 0; track < 64; track++) {
            double height = topKm * (track % 8 + 1) / 8;
            double latitude = vent.latitude();
            double east = 0;
            for (double time = 450 * hours * (track >> 3); time <= 3600 * hours; time += TRACK_SECONDS) {
                norths.accept(latitude - vent.latitude());
                easts.accept(east);
                Vector at = new Position(latitude, Math.IEEEremainder(vent.longitude() + east, 360)).vector();
                // Beyond the rough winds it keeps its last speed. Half of the tracks sink, as ash does.
                double sunk = (track >> 3) % 2 == 0 ? 0 : height * time / (3600 * hours + 1);
                rough.at(start, time).blow(at.x(), at.y(), at.z(), height - sunk, wind);
                east += wind[0] * TRACK_SECONDS / METRES_A_DEGREE / Math.cos(Math.toRadians(latitude));
                latitude = Math.max(-89, Math.min(89, latitude + wind[1] * TRACK_SECONDS / METRES_A_DEGREE));
            }
        }
        double room = 5 + hours / 4;
        double south = room - 1.3 * norths.getMin();
        double north = room + 1.3 * norths.getMax();
        double across = room / Math.cos(Math.toRadians(vent.latitude()));
        return of(vent, south, north, across - 1.3 * easts.getMin(), across + 1.3 * easts.getMax(), places);
    }

    /** It reaches so many degrees each way. */
    private static Mesh of(Position vent, double south, double north, double west, double east, int places) {
        double latitude = vent.latitude();
        // Ash that passes a pole may come down at any longitude.
        boolean round = latitude + north > 88 || latitude - south < -88 || west + east > 300;
        double westward = round ? Math.max(60, Math.min(300, 360 * west / (west + east))) : west;
        double eastward = round ? 360 - westward : east;
        int rows = (int) Math.sqrt(places * (round ? 0.6 : 0.8));
        double pole = 90 - STEP;
        double middle = Math.max(-89, Math.min(89, latitude));
        return new Mesh(
                lines(middle, Math.min(south, pole + middle), Math.min(north, pole - middle), rows),
                lines(vent.longitude(), westward, eastward, places / rows));
    }

    private static Axis lines(double middle, double below, double above, int count) {
        double share = Math.sqrt(below) / (Math.sqrt(below) + Math.sqrt(above));
        int before = (int) Math.max(1, Math.min(count - 2, Math.round((count - 1) * share)));
        int after = count - 1 - before;
        return new Axis(IntStream.rangeClosed(-before, after)
                .mapToDouble(i -> i < 0
                        ? middle - below * Math.pow((double) -i / before, 1.7)
                        : middle + above * Math.pow((double) i / after, 1.7))
                .map(line -> STEP * Math.round(line / STEP))
                .distinct()
                .toArray());
    }

    /** The longitude changes fastest. */
    List<Position> places() {
        return latitudes
                .values()
                .boxed()
                .flatMap(latitude -> longitudes
                        .values()
                        .mapToObj(longitude -> new Position(latitude, Math.IEEEremainder(longitude, 360))))
                .toList();
    }
}
