package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.ashlife.ash.advisory.Layer;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Terrain;
import org.ashlife.ash.geo.Vector;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Point;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Location;

/**
 * The particles of a run: when and where each sets out, and what it carries.
 *
 * <p>A pulse's particles leave at times that do not depend on how long it lasts. A longer eruption so has every particle
 * of a shorter one, and more, and can reach no airport later. They leave ever more seldom, and ever heavier: the first
 * decide when ash arrives, and a long eruption stays cheap. Half of them are dust, though that is little of the mass,
 * since it is all that goes far.
 */
final class Release {

    /** An eruption of so many hours has the stated number of particles. */
    private static final double FULL_HOURS = 48;

    /** Km. A plume is about a fifth as wide as it is high. */
    private static final double WIDTH_BY_HEIGHT = 0.2;

    /** Mg/m³. An advisory says only where ash is seen, and this is what is usually taken for that. */
    private static final double OBSERVED = 2;

    private static final double PUFF_RADIUS = 35;

    /** Kg, which make about 20 mg/m³ in its middle. */
    private static final double PUFF_MASS = 3e7;

    private static final int PARTICLES_A_PUFF = 8;

    /** How far up a plume each thousandth of its mass is. Suzuki (1983): the share at a depth d goes as d·e^(-8d). */
    private static final double[] SUZUKI = suzuki();

    final Eruption eruption;
    final AirportIndex airports;
    final Parcel[] parcels;

    /** Of each parcel, side by side, since every tick looks at them all. */
    final double[] births;

    final RecentMeshes shown = new RecentMeshes();
    private final List<Parcel> made = new ArrayList<>();
    private final double[] offsets;
    private @Nullable Chart chart;

    Release(Eruption eruption, List<Site> sites) {
        this.eruption = eruption;
        offsets = new SplittableRandom(eruption.seed()).doubles(3).toArray();
        for (int i = 0; i < eruption.vent().pulses().size(); i++) {
            erupt(eruption.vent().pulses().get(i), Math.max(1, eruption.particles() / 2.0 / Math.sqrt(i + 1)));
        }
        eruption.observed().forEach(this::fill);
        eruption.edits().puffs().forEach(this::paint);
        parcels = made.toArray(Parcel[]::new);
        made.clear();
        births = Stream.of(parcels).mapToDouble(Parcel::born).toArray();
        double seconds = (double) eruption.lastTick() * Eruption.TICK_SECONDS;
        airports = new AirportIndex(
                sites,
                Math.sqrt(Stream.of(parcels)
                        .mapToDouble(parcel -> parcel.radiusSquaredAt(seconds))
                        .max()
                        .orElse(0)));
    }

    private void erupt(Pulse pulse, double pairs) {
        Volcano volcano = eruption.vent().volcano();
        Vector vent = volcano.position().vector();
        double rate = pulse.rate(volcano.vent());
        Umbrella umbrella = Umbrella.of(rate, eruption.vent());
        double column = pulse.top() - volcano.vent();
        IntToDoubleFunction hourOf = pair -> FULL_HOURS * (pair / pairs) * (pair / pairs);
        for (int pair = 0;
                hourOf.applyAsDouble(pair) < Math.min(pulse.hours(), eruption.hours() - pulse.hour());
                pair++) {
            Cancellation.check();
            double born = 3600 * (pulse.hour() + hourOf.applyAsDouble(pair));
            double mass = rate
                    * 3600
                    * (Math.min(pulse.hours(), hourOf.applyAsDouble(pair + 1)) - hourOf.applyAsDouble(pair));
            double height = volcano.vent() + column * SUZUKI[(int) (SUZUKI.length * evenly(pair, 0))];
            // The few fine grains that go far would make an airport flicker, so more of them are drawn, each lighter.
            boolean isClump = evenly(pair, 1) < 0.5;
            double finer = 1 - evenly(pair, 2);
            Grain coarse = isClump ? Grain.clump(normal(finer)) : Grain.single(normal(1 - finer * finer));
            double share = 2 * (isClump ? Grain.CLUMP_SHARE : 2 * finer * (1 - Grain.DUST_SHARE - Grain.CLUMP_SHARE));
            made.add(new Parcel(
                    born, vent, height, Grain.DUST_SHARE * mass, Grain.DUST, WIDTH_BY_HEIGHT * column, umbrella, pair));
            made.add(new Parcel(born, vent, height, share * mass, coarse, WIDTH_BY_HEIGHT * column, umbrella, -1));
        }
    }

    /** Points are spread over the layer's box on the map, and those inside it are kept. */
    private void fill(Layer layer) {
        Place place = Place.around(layer.vertices().get(0));
        Region box = layer.outline().stream()
                .map(corner -> Region.at(place.project(corner)))
                .reduce(Region::union)
                .orElseThrow();
        var area = new IndexedPointInAreaLocator(layer.area());
        int tries = Math.max(500, eruption.particles() / 4 / eruption.observed().size());
        double each = box.area() / tries;
        for (int i = 0; i < tries; i++) {
            Optional<Position> at = place.locate(
                            new Point(box.x() + box.width() * evenly(i, 1), box.y() + box.height() * evenly(i, 2)))
                    .filter(point ->
                            area.locate(new Coordinate(point.longitude(), point.latitude())) != Location.EXTERIOR);
            double base = Math.max(layer.baseKilometres(), at.map(Terrain::at).orElse(0.0));
            double depth = Math.max(0.3, Math.min(Vent.HIGHEST, layer.topKilometres()) - base);
            if (at.isPresent() && base <= Math.min(Vent.HIGHEST, layer.topKilometres())) {
                made.add(new Parcel(
                        (double) eruption.observedTick() * Eruption.TICK_SECONDS,
                        at.get().vector(),
                        base + depth * evenly(i, 0),
                        OBSERVED * 1000 * each * depth,
                        Grain.DUST,
                        8 * Math.sqrt(each),
                        Umbrella.NONE,
                        i));
            }
        }
    }

    private void paint(Puff puff) {
        for (int i = 0; i < PARTICLES_A_PUFF; i++) {
            double height = puff.height() * (0.95 + 0.1 * i / (PARTICLES_A_PUFF - 1));
            made.add(new Parcel(
                    Math.rint(puff.hour() * 3600),
                    puff.position().vector(),
                    height,
                    PUFF_MASS / PARTICLES_A_PUFF,
                    Grain.DUST,
                    PUFF_RADIUS,
                    Umbrella.NONE,
                    -1));
        }
    }

    /**
     * From 0 up to 1. Halton's sequence fills a cube evenly, so that few particles stand for all. Its bases are odd, so that
     * every second or fourth point does too. The seed decides where it starts.
     */
    private double evenly(int i, int axis) {
        int base = 3 + 2 * axis;
        double sum = offsets[axis];
        double worth = 1.0 / base;
        for (int rest = i; rest > 0; rest /= base, worth /= base) {
            sum += rest % base * worth;
        }
        return sum - Math.floor(sum);
    }

    /** The standard normal's value below which this share lies, by Tukey's lambda. */
    private static double normal(double share) {
        return 4.91 * (StrictMath.pow(share, 0.14) - StrictMath.pow(1 - share, 0.14));
    }

    private static double[] suzuki() {
        double[] shares = new double[1000];
        DoubleUnaryOperator above = depth -> 1 - (1 + 8 * depth) * StrictMath.exp(-8 * depth);
        double depth = 0;
        for (int i = 0; i < shares.length; i++) {
            while (above.applyAsDouble(depth) < (i + 0.5) / shares.length * above.applyAsDouble(1)) {
                depth += 0.0005;
            }
            shares[i] = 1 - depth;
        }
        return shares;
    }

    synchronized Chart chart() {
        if (chart == null) {
            chart = Chart.of(eruption, airports.sites);
        }
        return chart;
    }
}
