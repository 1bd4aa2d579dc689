package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * The way of air that stays at one height, with no turbulence.
 *
 * @param points one for each tick from the start. They stop early if the air leaves the winds' area.
 */
public record Track(double height, List<Position> points) {

    public static List<Track> of(Eruption eruption, List<Double> heights) {
        List<Track> tracks = heights.stream()
                .map(height -> new Track(
                        height, new ArrayList<>(List.of(eruption.vent().position()))))
                .toList();
        Vector[] airs = new Vector[tracks.size()];
        Arrays.fill(airs, eruption.vent().position().vector());
        double seconds = Eruption.TICK_SECONDS;
        for (int move = 1; move <= eruption.lastTick(); move++) {
            Cancellation.check();
            Winds.Field field = eruption.winds().at(eruption.start(), (move - 0.5) * seconds);
            for (int i = 0; i < airs.length; i++) {
                Vector from = airs[i];
                Vector halfway = from == null ? null : moved(from, from, field, heights.get(i), seconds / 2);
                airs[i] = from == null || halfway == null ? null : moved(from, halfway, field, heights.get(i), seconds);
                if (airs[i] != null) {
                    tracks.get(i).points.add(airs[i].position());
                }
            }
        }
        return tracks.stream()
                .map(track -> new Track(track.height, List.copyOf(track.points)))
                .toList();
    }

    /** Moves from one point with the wind of another, or gives null if that has none. */
    public static @Nullable Vector moved(Vector from, Vector windAt, Winds.Field field, double height, double seconds) {
        double[] wind = new double[2];
        if (!field.blow(windAt.x(), windAt.y(), windAt.z(), height, wind)) {
            return null;
        }
        Place.Axes axes = Place.around(windAt.position()).axes();
        double east = wind[0] * seconds / 1000 / Vector.EARTH_RADIUS;
        double north = wind[1] * seconds / 1000 / Vector.EARTH_RADIUS;
        return new Vector(
                        from.x() + east * axes.east().x() + north * axes.north().x(),
                        from.y() + east * axes.east().y() + north * axes.north().y(),
                        from.z() + north * axes.north().z())
                .position()
                .vector();
    }
}
