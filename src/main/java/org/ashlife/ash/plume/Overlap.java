package org.ashlife.ash.plume;

import java.time.Duration;
import java.util.List;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Layer;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Place;
import org.ashlife.base.Words;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * How well the model agrees with one layer of an advisory's forecast.
 *
 * @param share the area that both have ash over, as a share of the area that either has
 */
public record Overlap(Moment moment, Layer layer, double share) {

    /** For each layer that is forecast for the cloud's tick. Only ash at a layer's heights counts, and other layers there take their own. */
    static List<Overlap> at(Cloud cloud) {
        Eruption eruption = cloud.eruption();
        return eruption.advisory().stream()
                .flatMap(advisory -> advisory.moments().stream())
                .filter(moment ->
                        moment.kind() == Moment.Kind.FORECAST && eruption.tickAt(moment.when()) == cloud.tick())
                .flatMap(moment ->
                        moment.layers().stream().map(layer -> new Overlap(moment, layer, share(cloud, moment, layer))))
                .toList();
    }

    private static double share(Cloud cloud, Moment moment, Layer layer) {
        Eruption eruption = cloud.eruption();
        Haze haze = Haze.inAir(
                cloud,
                layer.hasLevels() ? layer.baseKilometres() : 0,
                layer.hasLevels() ? layer.topKilometres() : Vent.HIGHEST,
                eruption.threshold());
        Geometry model = Outline.of(haze.mesh(), eruption.threshold(), Place.around(eruption.centre()));
        Geometry forecast = layer.area();
        if (model.isEmpty()) {
            return 0;
        }
        Geometry all =
                OverlayNGRobust.union(moment.layers().stream().map(Layer::area).toList());
        double both =
                OverlayNGRobust.overlay(model, forecast, OverlayNG.INTERSECTION).getArea();
        double onlyModel =
                OverlayNGRobust.overlay(model, all, OverlayNG.DIFFERENCE).getArea();
        return both == 0 ? 0 : both / (forecast.getArea() + onlyModel);
    }

    /** Of the forecast, after the advisory's first time. */
    public long hoursInto(Advisory advisory) {
        return Math.round(Duration.between(advisory.moments().get(0).when(), moment.when())
                        .toMinutes()
                / 60.0);
    }

    public long percent() {
        return Math.round(100 * share);
    }

    public Words inWords() {
        return Words.of("advisory.overlap", moment.heading(), layer.levels(), percent());
    }
}
