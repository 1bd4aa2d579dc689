package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Point;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;
import org.locationtech.jts.geom.Envelope;

/** The model's ash in bands of colour, with the winds that carry it. An advisory's layers show at their own times. */
public final class EruptionLook extends MapLook {

    /** Ash down to this share of the threshold shows as a trace. */
    private static final double TRACE = 0.1;

    /**
     * What the user has chosen to see.
     *
     * @param arrivals those of the run, once they have been worked out
     */
    public record Style(Showing showing, Band band, boolean arrows, boolean tracks, Optional<Arrivals> arrivals) {
        public static final Style USUAL = new Style(Showing.CLOUD, Band.ALL, true, true, Optional.empty());
    }

    private final Eruption eruption;
    private final Cloud cloud;
    private final Style style;

    public EruptionLook(Plume plume, Theme theme, Style style) {
        super(
                plume.cloud().chart(),
                theme,
                plume.eruption().vent().volcano().name(),
                plume.eruption().vent().position(),
                plume.eruption().advisory());
        cloud = plume.cloud();
        this.style = style;
        eruption = plume.eruption();
    }

    public static int ash(Theme theme) {
        return Showing.CLOUD.shades(3, theme).get(1) | 0xff000000;
    }

    /** The signs are of ash overhead just now, which would be misread on the other maps. */
    @Override
    Cloud.Status status(int airport) {
        return style.showing == Showing.CLOUD ? cloud.status(airport) : Cloud.Status.CLEAR;
    }

    /** Where the ash is. The cloud's map also takes in the first day's likely reach, so that it holds still for a while. */
    @Override
    public Region content() {
        Envelope ash = style.showing == Showing.ARRIVAL
                ? arrivals().map(Arrivals::reach).orElseGet(Envelope::new)
                : mesh(cloud, style).reaching(values().get(0));
        if (ash.isNull()) {
            return chart.reach();
        }
        Region covered = Region.between(
                new Point(ash.getMinX(), ash.getMinY()).cell(), new Point(ash.getMaxX(), ash.getMaxY()).cell());
        return covered.union(
                style.showing == Showing.CLOUD
                        ? chart.reach()
                        : Region.at(vent()).grown(100));
    }

    @Override
    public void shade(Tiles tiles, int[] colours) {
        if (style.showing == Showing.ARRIVAL) {
            arrivals().ifPresent(known -> known.shade(shades(), tiles, colours));
        } else {
            mesh(cloud, style).shade(values(), shades(), tiles, colours);
        }
    }

    private Optional<Arrivals> arrivals() {
        return style.arrivals.filter(known -> known.areOf(eruption));
    }

    /** Adds up the particles now, so that a look at this plume need not. */
    public static void prepare(Plume plume, Style style) {
        if (style.showing != Showing.ARRIVAL) {
            Mesh unused = mesh(plume.cloud(), style);
        }
    }

    private static Mesh mesh(Cloud cloud, Style style) {
        return cloud.release.shown.get(
                List.of(cloud.tick(), style.showing, style.band),
                () -> style.showing == Showing.FALL
                        ? Haze.onGround(cloud, Showing.LOADS.get(0))
                        : Haze.inAir(
                                        cloud,
                                        style.band.base,
                                        style.band.top,
                                        TRACE * cloud.eruption().threshold())
                                .mesh());
    }

    /** Where each band starts, or for arrivals where it ends. */
    private List<Double> values() {
        return switch (style.showing) {
            case CLOUD ->
                Stream.concat(Stream.of(TRACE * eruption.threshold()), Showing.concentrations(eruption).stream())
                        .toList();
            case FALL -> Showing.LOADS;
            case ARRIVAL ->
                Arrivals.hours(eruption).stream().map(Integer::doubleValue).toList();
        };
    }

    private List<Integer> shades() {
        return style.showing == Showing.CLOUD
                ? Stream.concat(
                                Stream.of(Theme.faded(theme.ink, 0.16)),
                                style.showing.shades(values().size() - 1, theme).stream())
                        .toList()
                : style.showing.shades(values().size(), theme);
    }

    @Override
    public void annotate(Pen pen, Viewport view) {
        MapPen map = map(pen, view);
        map.furniture(occupied(view));
        if (hasArrows()) {
            map.arrows(
                    eruption.winds().at(eruption.start(), (double) cloud.tick() * Eruption.TICK_SECONDS),
                    style.band.height(eruption));
        }
        for (Chart.Trail trail : chart.trails()) {
            if (style.tracks
                    && style.showing == Showing.CLOUD
                    && eruption.vent().duration() > 0
                    && style.band.holds(trail.height())) {
                int colour = Theme.mix(theme.ink, theme.paper, 0.4);
                map.trail(trail, cloud.tick(), colour, 1 - 0.15 * chart.trails().indexOf(trail));
            }
        }
        eruption.advisory().stream()
                .flatMap(advisory -> advisory.moments().stream())
                .filter(moment -> eruption.tickAt(moment.when()) == cloud.tick())
                .forEach(moment -> draw(map, moment));
        flagExercise(map);
        map.scale();
    }

    @Override
    public void markEdits(Pen pen, Viewport view) {
        eruption.edits().puffs().forEach(puff -> map(pen, view).puff(puff.position(), Theme.faded(theme.ink, 0.5)));
    }

    @Override
    public Optional<Legend> legend() {
        String title = (style.showing == Showing.CLOUD
                        ? Messages.name("eruption.legend", style.band)
                        : Messages.name("eruption.legend", style.showing))
                + (hasArrows() ? " · " + Messages.get("eruption.arrowsAt", style.band.height(eruption)) : "");
        List<Marker> signs = new ArrayList<>();
        for (Cloud.Status status :
                style.showing == Showing.CLOUD ? List.of(Cloud.Status.values()) : List.<Cloud.Status>of()) {
            signs.add(marker(status, Region.EMPTY, Messages.name("status", status)));
        }
        eruption.advisory().ifPresent(unused -> signs.add(layerSign()));
        return Optional.of(new Legend(
                title, shades(), values().stream().map(Messages::number).toList(), signs));
    }

    @Override
    public Optional<Caption> caption() {
        double hour = (double) cloud.tick() / Eruption.TICKS_AN_HOUR;
        return Optional.of(new Caption(
                eruption.vent().volcano().title().toString(),
                Messages.get("eruption.when", Math.round(hour * 10) / 10.0, Typed.text(eruption.timeAt(hour))),
                List.of(
                        eruption.vent().inWords().toString(),
                        Messages.get(
                                eruption.winds() instanceof MeanWinds ? "winds.captionMean" : "winds.caption",
                                eruption.winds().title()),
                        Messages.get("ash.caveat"))));
    }

    private boolean hasArrows() {
        return style.arrows && style.showing == Showing.CLOUD;
    }
}
