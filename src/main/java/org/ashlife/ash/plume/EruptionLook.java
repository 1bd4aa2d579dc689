package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Point;
import org.ashlife.world.Region;
import org.ashlife.world.Ruler;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;

/** The model's ash, coloured by height, with the winds that carry it. An advisory's layers show at their own times. */
public final class EruptionLook extends MapLook {
    private static final int MOST_SWATCHES = 8;

    /** What the user has chosen to see. */
    public record Style(Band band, boolean arrows, boolean tracks) {
        public static final Style USUAL = new Style(Band.ALL, true, true);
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
        return Haze.colour(0.5, theme);
    }

    @Override
    Cloud.Status status(int airport) {
        return cloud.status(airport);
    }

    /** The first day's likely reach, and where nearly all the ash is now. */
    @Override
    public Region content() {
        DoubleStream.Builder across = DoubleStream.builder();
        DoubleStream.Builder down = DoubleStream.builder();
        Haze.project(cloud, cloud.size() / 1000 + 1, (x, y, z, height) -> {
            across.add(x);
            down.add(y);
        });
        double[] xs = across.build().sorted().toArray();
        double[] ys = down.build().sorted().toArray();
        int strays = xs.length / 50;
        int last = xs.length - 1 - strays;
        if (last < 0) {
            return chart.reach();
        }
        return chart.reach()
                .union(Region.between(new Point(xs[strays], ys[strays]).cell(), new Point(xs[last], ys[last]).cell()));
    }

    @Override
    public void shade(Tiles tiles, int[] colours) {
        Haze.shade(cloud, style.band, highest(), theme, tiles, colours);
    }

    @Override
    public void annotate(Pen pen, Viewport view) {
        MapPen map = map(pen, view);
        if (style.arrows) {
            map.arrows(
                    eruption.winds().at(eruption.start(), (double) cloud.tick() * Eruption.TICK_SECONDS),
                    style.band.height(eruption));
        }
        for (Chart.Trail trail : chart.trails()) {
            if (style.tracks && style.band.holds(trail.height())) {
                int colour = Theme.mix(Haze.colour(trail.height() / highest(), theme), theme.ink, 0.15);
                map.trail(trail, cloud.tick(), colour, 1 - 0.15 * chart.trails().indexOf(trail));
            }
        }
        eruption.edits().puffs().forEach(puff -> map.puff(puff.position(), Theme.faded(theme.ink, 0.5)));
        eruption.advisory().stream()
                .flatMap(advisory -> advisory.moments().stream())
                .filter(moment -> eruption.tickAt(moment.when()) == cloud.tick())
                .forEach(moment -> draw(map, moment));
        flagExercise(map);
        map.scale();
    }

    @Override
    public Optional<Legend> legend() {
        double step = Ruler.roundStep(highest() / MOST_SWATCHES);
        List<Double> heights = IntStream.rangeClosed(0, (int) (highest() / step + 1e-9))
                .mapToObj(i -> i * step)
                .toList();
        String title = Messages.name("eruption.legend", style.band)
                + (style.arrows ? " · " + Messages.get("eruption.arrowsAt", style.band.height(eruption)) : "");
        List<Integer> colours = heights.stream()
                .map(height -> Theme.faded(Haze.colour(height / highest(), theme), 0.85))
                .toList();
        List<Marker> signs = new ArrayList<>();
        for (Cloud.Status status : Cloud.Status.values()) {
            signs.add(marker(status, Region.EMPTY, Messages.name("status", status)));
        }
        eruption.advisory().ifPresent(unused -> signs.add(layerSign()));
        return Optional.of(new Legend(
                title, colours, heights.stream().map(Messages::number).toList(), signs));
    }

    @Override
    public Optional<Caption> caption() {
        double hour = (double) cloud.tick() / Eruption.TICKS_AN_HOUR;
        return Optional.of(new Caption(
                eruption.vent().volcano().title().toString(),
                Messages.get("eruption.when", Math.round(hour * 10) / 10.0, Typed.text(eruption.timeAt(hour))),
                List.of(
                        Messages.get(
                                eruption.winds() instanceof MeanWinds ? "winds.captionMean" : "winds.caption",
                                eruption.winds().title()),
                        Messages.get("ash.caveat"))));
    }

    private double highest() {
        return eruption.edits().puffs().stream()
                .mapToDouble(Puff::height)
                .reduce(eruption.vent().top(), Math::max);
    }
}
