package org.ashlife.ui.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Limits;
import org.ashlife.world.Cell;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Shapes;
import org.ashlife.world.Symmetry;

/**
 * A stroke over cells: freehand, a line or a box.
 *
 * @param chosen the brush in hand
 * @param brush the brush that it paints with: a click on a full cell erases, until it becomes a drag
 */
record GridStroke<S>(
        Tool tool,
        Brush.OfCells<S> chosen,
        Brush.OfCells<S> brush,
        Cell start,
        Cell last,
        List<Region> regions,
        Symmetry.Centred symmetry)
        implements Stroke<S> {
    static <S> Optional<Stroke<S>> at(Cell cell, Brush.OfCells<S> chosen, Document<S> document) {
        if (isTooFarOut(document)) {
            document.notices().news("canvas.zoomToPaint");
            return Optional.empty();
        }
        document.selection().select(Region.EMPTY);
        Painter<S> painter = document.painter();
        Tool tool = painter.tool().getValue().orDraw();
        boolean erases = tool == Tool.DRAW && chosen.isOn().test(document.world(), cell);
        Brush.OfCells<S> brush = erases ? document.selection().editor().eraser() : chosen;
        Symmetry.Centred symmetry = painter.symmetry().get();
        return Optional.of(new GridStroke<>(tool, chosen, brush, cell, cell, List.of(Region.of(cell)), symmetry));
    }

    /** A cell smaller than a pixel could be painted and not be seen. */
    private static boolean isTooFarOut(Document<?> document) {
        return document.viewport().now().scale() < 1;
    }

    @Override
    public Stroke<S> draggedTo(Cell cell, boolean hollow, Document<S> document) {
        // The wheel may have zoomed far out in the middle of the stroke.
        if (cell.equals(last) || isTooFarOut(document)) {
            return this;
        }
        Look look = document.look();
        // The plane has no edge to stop a line, so it is cut at the length of the largest board.
        Region clip = look.extent().intersection(Region.of(start).grown(Limits.BOARD_SIDE));
        Region box = Region.between(start, cell);
        List<Region> covered = switch (tool) {
            case BOX -> hollow ? Shapes.outline(box) : List.of(box);
            case LINE -> Shapes.line(start, cell, clip, look.lattice());
            default ->
                Stream.concat(regions.stream(), Shapes.line(last, cell, clip, look.lattice()).stream())
                        .toList();
        };
        return new GridStroke<>(tool, chosen, chosen, start, cell, covered, symmetry);
    }

    @Override
    public S applyTo(S world) {
        return brush.paint().apply(world, sketch());
    }

    @Override
    public List<Region> sketch() {
        return symmetry.images(regions);
    }

    /** A stroke that misses a read-only board is no reason to open a copy of it. */
    @Override
    public void finish(Document<S> document) {
        Region extent = document.look().extent();
        if (!document.isReadOnly()
                || sketch().stream()
                        .anyMatch(region -> !region.intersection(extent).isEmpty())) {
            Stroke.super.finish(document);
        }
        if (!brush.isDated()) {
            document.remarkOnLaterStep();
        }
    }
}
