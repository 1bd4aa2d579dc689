package org.ashlife.ui.ash;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.plume.Band;
import org.ashlife.ash.plume.Edits;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionLook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Puff;
import org.ashlife.ash.plume.Vent;
import org.ashlife.base.Refusal;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Editor;
import org.ashlife.world.Point;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/** The brushes of an eruption's map. */
final class EruptionEditor {
    /** Kilometres between the puffs of a stroke. */
    private static final double BETWEEN_PUFFS = 30;

    private EruptionEditor() {}

    /** The band on screen is asked for on the document's worker. */
    static Editor<Plume> of(Supplier<Band> shown) {
        Brush<Plume> volcano = brush(
                "place.volcano",
                Feather.TRIANGLE,
                theme -> theme.ink,
                (now, at) -> withVent(now, now.vent().movedTo(at)));
        Brush<Plume> airport = brush(
                "brush.airport",
                Feather.MAP_PIN,
                theme -> theme.accent,
                (now, at) -> now.with(now.edits().withAirport(at)));
        Brush<Plume> cloud = new Brush.OfPoints<>(
                "brush.cloud", Feather.CLOUD, EruptionLook::ash, (plume, way) -> painted(plume, way, shown.get()));
        Brush<Plume> eraser =
                new Brush.OfPoints<>("brush.erase", Feather.MINUS_SQUARE, theme -> theme.paper, EruptionEditor::erased);
        return Editor.of(List.of(volcano, cloud, airport, eraser), cloud, eraser);
    }

    static UnaryOperator<Plume> change(UnaryOperator<Eruption> change) {
        return plume -> plume.with(change.apply(plume.eruption()));
    }

    static Eruption withVent(Eruption eruption, Vent vent) {
        return withVent(eruption, vent, eruption.start());
    }

    /** A run whose length the user has left alone follows the eruption's. Winds that fitted must still fit. */
    static Eruption withVent(Eruption eruption, Vent vent, Instant start) {
        Eruption changed = eruption.with(vent, start, eruption.winds());
        if (eruption.unfit().isEmpty() && changed.unfit().isPresent()) {
            throw Refusal.of("eruption.outgrowsWinds", changed.unfit().get());
        }
        return eruption.hours() == eruption.hoursToClear() ? changed.toItsEnd() : changed;
    }

    /** One that acts where the pointer is now. */
    private static Brush<Plume> brush(
            String key, Feather icon, ToIntFunction<Theme> colour, BiFunction<Eruption, Position, Eruption> act) {
        return new Brush.OfPoints<>(
                key,
                icon,
                colour,
                (plume, way) -> place(plume)
                        .locate(way.get(way.size() - 1).point())
                        .map(at -> plume.with(act.apply(plume.eruption(), at.rounded())))
                        .orElse(plume));
    }

    private static Plume erased(Plume plume, List<Brush.Touch> way) {
        Edits rest = plume.eruption().edits().without(position -> {
            Point point = place(plume).project(position);
            return way.stream().anyMatch(touch -> touch.covers(point));
        });
        return plume.with(plume.eruption().with(rest));
    }

    /** Puffs at even distances along the pointer's way, at the hour and the height on screen. */
    private static Plume painted(Plume plume, List<Brush.Touch> way, Band band) {
        Point last = way.get(0).point();
        List<Point> dabs = new ArrayList<>(List.of(last));
        for (Brush.Touch touch : way) {
            while (last.distanceTo(touch.point()) >= BETWEEN_PUFFS) {
                last = last.towards(touch.point(), BETWEEN_PUFFS / last.distanceTo(touch.point()));
                dabs.add(last);
            }
        }
        Eruption eruption = plume.eruption();
        double height = band.height(eruption);
        return plume.with(eruption.with(eruption.edits()
                .withPuffs(dabs.stream()
                        .flatMap(dab -> place(plume).locate(dab).stream())
                        .map(at -> new Puff(at.rounded(), plume.hour(), height))
                        .toList())));
    }

    private static Place place(Plume plume) {
        return Place.around(plume.eruption().centre());
    }
}
