package org.ashlife.ui.document;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ashlife.base.Limits;
import org.ashlife.world.Cell;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Shapes;
import org.ashlife.world.Symmetry;

/**
 * One drag of a painting tool, as far as it has gone.
 *
 * @param chosen the brush in hand
 * @param brush the brush that it paints with: a click on a full cell erases, until it becomes a drag
 */
public record Stroke<S>(
        Tool tool,
        Brush<S> chosen,
        Brush<S> brush,
        Cell start,
        Cell last,
        List<Region> regions,
        Symmetry.Centred symmetry) {
    static <S> Stroke<S> at(Cell cell, Tool tool, Brush<S> chosen, Brush<S> forAClick, Symmetry.Centred symmetry) {
        return new Stroke<>(tool, chosen, forAClick, cell, cell, List.of(Region.of(cell)), symmetry);
    }

    Stroke<S> draggedTo(Cell cell, boolean hollow, Look look) {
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
        return new Stroke<>(tool, chosen, chosen, start, cell, covered, symmetry);
    }

    /** On a smooth map, the regions are squares around the pointer's places, in their order. */
    Stroke<S> touching(List<Region> before, Cell cell, long reach) {
        return new Stroke<>(
                tool,
                chosen,
                brush,
                start,
                cell,
                Stream.concat(before.stream(), Stream.of(Region.of(cell).grown(reach)))
                        .toList(),
                symmetry);
    }

    /** Its regions, with their images if it is symmetric. */
    public List<Region> covered() {
        return symmetry.images(regions);
    }

    UnaryOperator<S> change() {
        return world -> brush.paint().apply(world, covered());
    }
}
