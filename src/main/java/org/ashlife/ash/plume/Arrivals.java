package org.ashlife.ash.plume;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.ashlife.world.Tiles;
import org.locationtech.jts.geom.Envelope;

/** The map of when ash first comes over each place, for a whole run. */
public final class Arrivals {

    private static final int POINTS = 500;

    /** For each stretch of hours, the most that any layer has held by its end. */
    private final NavigableMap<Integer, Mesh> byHour = new TreeMap<>();

    private final Eruption eruption;

    private Arrivals(Eruption eruption) {
        this.eruption = eruption;
    }

    /** An edit makes a new eruption, so there is no need to compare their winds. */
    @SuppressWarnings("ReferenceEquality")
    public boolean areOf(Eruption other) {
        return eruption == other;
    }

    /** It runs the eruption, and tells of its ticks. A young cloud is small for its speed, and so is looked at more often. */
    public static Arrivals of(Eruption eruption, IntConsumer progress) {
        var drift = new Drift(eruption, List.of());
        NavigableMap<Integer, Mesh> clouds = new TreeMap<>();
        var reached = new Envelope();
        for (int tick = 0;
                clouds.isEmpty() || clouds.lastKey() < eruption.lastTick();
                tick += tick < 18 ? 1 : tick < 72 ? 3 : tick < 288 ? 6 : 18) {
            Cloud cloud = drift.to(tick);
            Mesh mesh = Haze.roughly(cloud);
            clouds.put(cloud.tick(), mesh);
            reached.expandToInclude(mesh.reaching(eruption.threshold()));
            progress.accept(cloud.tick());
        }
        var arrivals = new Arrivals(eruption);
        Mesh most = Mesh.over(reached, POINTS);
        int done = -1;
        for (int hour : hours(eruption)) {
            most = new Mesh(
                    most.left(),
                    most.top(),
                    most.step(),
                    most.width(),
                    most.height(),
                    most.roots().clone());
            clouds.subMap(done, false, hour * Eruption.TICKS_AN_HOUR, true)
                    .values()
                    .forEach(most::raiseTo);
            arrivals.byHour.put(hour, most);
            done = hour * Eruption.TICKS_AN_HOUR;
        }
        return arrivals;
    }

    /** The ends of the stretches, the last of which is the run's. */
    static List<Integer> hours(Eruption eruption) {
        int last = Math.max(1, -Math.floorDiv(-eruption.lastTick(), Eruption.TICKS_AN_HOUR));
        return IntStream.concat(IntStream.of(3, 6, 12, 24, 48, 96).filter(hour -> hour < last), IntStream.of(last))
                .boxed()
                .toList();
    }

    /** The part of the map that is reached at all. */
    Envelope reach() {
        return byHour.lastEntry().getValue().reaching(eruption.threshold());
    }

    /** With a colour for each stretch. The sooner are painted over the later. */
    void shade(List<Integer> shades, Tiles tiles, int[] colours) {
        byHour.descendingMap()
                .forEach((hour, most) -> most.shade(
                        List.of(eruption.threshold()),
                        List.of(shades.get(byHour.headMap(hour).size())),
                        tiles,
                        colours));
    }
}
