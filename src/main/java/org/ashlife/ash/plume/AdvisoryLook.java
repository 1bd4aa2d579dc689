package org.ashlife.ash.plume;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Site;
import org.ashlife.base.Messages;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Tiles;
import org.ashlife.world.Viewport;

/** One moment of an advisory, and nothing of the model. */
final class AdvisoryLook extends MapLook {
    private static final int ROOM = 120;

    private final Advisory advisory;
    private final Moment moment;
    private final Set<Site> beneath;

    AdvisoryLook(Bulletin bulletin, Theme theme) {
        super(
                bulletin.chart(),
                theme,
                bulletin.advisory().volcano(),
                bulletin.advisory().where(),
                Optional.of(bulletin.advisory()));
        advisory = bulletin.advisory();
        moment = bulletin.moment();
        beneath = bulletin.beneath();
    }

    @Override
    Cloud.Status status(int airport) {
        return beneath.contains(chart.sites().get(airport)) ? Cloud.Status.UNDER_ASH : Cloud.Status.CLEAR;
    }

    /** The layers of every time, so that the view holds still. */
    @Override
    public Region content() {
        return advisory.layers()
                .flatMap(layer -> layer.vertices().stream())
                .map(corner -> Region.at(chart.place().project(corner)))
                .reduce(Region.at(vent()), Region::union)
                .grown(ROOM);
    }

    /** An advisory has outlines only. */
    @Override
    public void shade(Tiles tiles, int[] colours) {}

    @Override
    public void annotate(Pen pen, Viewport view) {
        MapPen map = map(pen, view);
        map.furniture(occupied(view));
        draw(map, moment);
        flagExercise(map);
        map.scale();
    }

    @Override
    public Optional<Legend> legend() {
        List<Marker> signs = List.of(
                layerSign(),
                marker(Cloud.Status.CLEAR, Region.EMPTY, Messages.get("brush.airport")),
                marker(Cloud.Status.UNDER_ASH, Region.EMPTY, Messages.get("advisory.beneath")));
        return Optional.of(new Legend(Messages.get("advisory.legend"), List.of(), List.of(), signs));
    }

    @Override
    public Optional<Caption> caption() {
        return Optional.of(new Caption(
                advisory.volcano(),
                moment.heading().toString(),
                List.of(advisory.origin().toString(), advisory.alert().toString(), Messages.get("advisory.caveat"))));
    }
}
