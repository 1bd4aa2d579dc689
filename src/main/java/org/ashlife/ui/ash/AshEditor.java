package org.ashlife.ui.ash;

import java.util.List;
import java.util.function.UnaryOperator;
import org.ashlife.ash.puzzle.Airports;
import org.ashlife.ash.puzzle.AshLook;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Content;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Editor;
import org.ashlife.ui.services.Input;
import org.ashlife.world.Cell;
import org.ashlife.world.Marker;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/** The ash map's brushes, and what a selection can do to it. Every edit changes the one scenario. */
final class AshEditor implements Editor.OfCells<Sky> {
    private final Brush<Sky> cloud = new Brush.OfCells<>(
            "brush.cloud",
            Feather.CLOUD,
            AshLook::cloud,
            (sky, regions) -> sky.with(sky.scenario().withCloud(regions)),
            (sky, cell) -> sky.scenario().cloud().contains(cell),
            false);
    private final Brush<Sky> airport = new Brush.OfCells<>(
            "brush.airport",
            Feather.MAP_PIN,
            theme -> theme.accent,
            (sky, regions) -> sky.with(sky.scenario().withAirportsOn(regions)),
            (sky, cell) -> sky.scenario()
                    .airports()
                    .within(Region.of(cell).intersection(sky.scenario().extent()))
                    .findAny()
                    .isPresent(),
            false);
    private final Brush<Sky> eruption = new Brush.OfCells<>(
            "brush.eruption",
            Feather.TRIANGLE,
            AshLook::cloud,
            (sky, regions) -> sky.with(sky.scenario().withEruption(sky.step(), regions)),
            (sky, cell) -> false,
            true);
    private final Brush.OfCells<Sky> eraser =
            Brush.eraser((sky, regions) -> sky.with(sky.scenario().erased(regions)));

    static UnaryOperator<Sky> change(UnaryOperator<Scenario> change) {
        return sky -> sky.with(change.apply(sky.scenario()));
    }

    @Override
    public List<Brush<Sky>> brushes() {
        return List.of(cloud, airport, eruption, eraser);
    }

    @Override
    public Brush<Sky> usualBrush() {
        return cloud;
    }

    @Override
    public Brush.OfCells<Sky> eraser() {
        return eraser;
    }

    @Override
    public Sky inverted(Sky sky, Region region) {
        return sky.with(sky.scenario().inverted(region));
    }

    @Override
    public Sky stamped(Sky sky, Piece<Sky> piece) {
        return sky.with(sky.scenario().stamped(piece.with(piece.world().scenario())));
    }

    @Override
    public List<Marker> tinted(Sky sky, Region region, int colour, Theme theme) {
        Airports airports = sky.scenario().airports();
        return Marker.shades(colour, runs -> {
            sky.scenario().cloud().forEachRun(region, runs);
            airports.within(region).forEach(index -> runs.add(airports.x(index), airports.y(index), 1));
        });
    }

    @Override
    public String toText(Sky sky, Region region) {
        Scenario part = Scenario.blank(region.height(), region.width())
                .stamped(Piece.of(sky.scenario(), region).at(new Cell(0, 0)));
        return Content.text(out -> MapFile.writeRows(Sky.of(part), out)).asText();
    }

    @Override
    public String toRows(Sky sky, Region region, boolean digits) {
        return toText(sky, region);
    }

    @Override
    public boolean hasDigits() {
        return false;
    }

    @Override
    public Piece<Sky> fromText(Input text, Sky target) {
        Scenario map = text.read(PuzzleKind.SCENARIO::read).scenario();
        return Piece.of(Sky.of(map), map.extent());
    }
}
