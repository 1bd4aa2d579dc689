package org.ashlife.ui.ash;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.plume.Band;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionLook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Puff;
import org.ashlife.ash.plume.Vent;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Editor;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/** The brushes of an eruption's map. */
final class EruptionEditor implements Editor<Plume> {
    /** Kilometres between the puffs of a stroke. */
    private static final double BETWEEN_PUFFS = 30;

    private final Brush<Plume> volcano = brush(
            "place.volcano",
            Feather.TRIANGLE,
            theme -> theme.ink,
            (plume, last) -> plume.eruption().with(plume.eruption().vent().movedTo(last)));
    private final Brush<Plume> airport = brush(
            "brush.airport",
            Feather.MAP_PIN,
            theme -> theme.accent,
            (plume, last) -> plume.eruption().with(plume.eruption().edits().withAirport(last)));
    private final Brush<Plume> cloud =
            new Brush<>("brush.cloud", Feather.CLOUD, EruptionLook::ash, this::painted, (plume, cell) -> false, true);
    private final Brush<Plume> eraser = Brush.eraser((plume, regions) ->
            plume.with(plume.eruption().with(plume.eruption().edits().without(position -> {
                Cell cell = place(plume).project(position).cell();
                return regions.stream().anyMatch(region -> region.contains(cell));
            }))));
    private final Supplier<Band> shown;

    /** The band is asked for on the document's worker. */
    EruptionEditor(Supplier<Band> shown) {
        this.shown = shown;
    }

    static UnaryOperator<Plume> change(UnaryOperator<Eruption> change) {
        return plume -> plume.with(change.apply(plume.eruption()));
    }

    /** A run whose length the user has left alone follows the eruption's. */
    static Eruption withVent(Eruption eruption, Vent vent) {
        Eruption changed = eruption.with(vent);
        return eruption.hours() == eruption.hoursToClear()
                ? changed.withRun(changed.hoursToClear(), changed.particles(), changed.seed())
                : changed;
    }

    @Override
    public List<Brush<Plume>> brushes() {
        return List.of(volcano, cloud, airport, eraser);
    }

    @Override
    public Brush<Plume> usualBrush() {
        return cloud;
    }

    @Override
    public Brush<Plume> eraser() {
        return eraser;
    }

    /** One that acts where the pointer is now. */
    private static Brush<Plume> brush(
            String key, Feather icon, ToIntFunction<Theme> colour, BiFunction<Plume, Position, Eruption> act) {
        return new Brush<>(
                key,
                icon,
                colour,
                (plume, regions) -> place(plume)
                        .locate(regions.get(regions.size() - 1).centre())
                        .map(at -> plume.with(act.apply(plume, at.rounded())))
                        .orElse(plume),
                (plume, cell) -> false,
                false);
    }

    /** Puffs at even distances along the pointer's way, at the hour and the height on screen. */
    private Plume painted(Plume plume, List<Region> regions) {
        Cell last = regions.get(0).centre();
        List<Cell> dabs = new ArrayList<>(List.of(last));
        for (Region region : regions) {
            Cell to = region.centre();
            for (double away = distance(last, to); away >= BETWEEN_PUFFS; away = distance(last, to)) {
                last = last.moved(
                        Math.round((to.x() - last.x()) * BETWEEN_PUFFS / away),
                        Math.round((to.y() - last.y()) * BETWEEN_PUFFS / away));
                dabs.add(last);
            }
        }
        Eruption eruption = plume.eruption();
        double height = shown.get().height(eruption);
        return plume.with(eruption.with(eruption.edits()
                .withPuffs(dabs.stream()
                        .flatMap(dab -> place(plume).locate(dab).stream())
                        .map(at -> new Puff(at.rounded(), plume.hour(), height))
                        .toList())));
    }

    private static double distance(Cell from, Cell to) {
        return Math.hypot((double) (to.x() - from.x()), (double) (to.y() - from.y()));
    }

    private static Place place(Plume plume) {
        return Place.around(plume.eruption().centre());
    }
}
