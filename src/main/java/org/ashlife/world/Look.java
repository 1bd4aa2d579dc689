package org.ashlife.world;

import java.util.List;
import java.util.Optional;

/**
 * How one frame of a world looks, for the canvas and for exported pictures alike. A plain look is a smooth map, on
 * which a cell is only a unit of length. A world that is made of cells has an {@link OfGrid}.
 */
public interface Look {
    /** All the cells that there are. */
    Region extent();

    /** The part worth showing: a whole finite world, or what lives on the plane. */
    Region content();

    /** Gives each tile its ARGB colour, row by row. The array arrives all zero, which is transparent. */
    void shade(Tiles tiles, int[] colours);

    default Lattice lattice() {
        return Lattice.SQUARE;
    }

    /** A look with more markers than a picture has room for may choose among them. */
    List<Marker> markers(Viewport view);

    /** The pixels a cell from which lines are worth drawing between cells. */
    default double linesFrom() {
        return Double.POSITIVE_INFINITY;
    }

    /** Draws lines and words of its own, over the cells and under the markers. */
    default void annotate(Pen pen, Viewport view) {}

    /** Draws what only serves editing. The canvas shows it, and exported pictures do not. */
    default void markEdits(Pen pen, Viewport view) {}

    /** What a picture of it must say, so that it does not mislead once it has left the program. */
    default Optional<Caption> caption() {
        return Optional.empty();
    }

    /** With no title of its own, it takes its document's. */
    record Caption(String title, String time, List<String> caveats) {}

    /** Land to draw under the cells: closed rings of x, y, x, y, … in cells. */
    default List<double[]> land() {
        return List.of();
    }

    default Optional<Legend> legend() {
        return Optional.empty();
    }

    /** What the colours mean, with one label for each, and what the signs mean. */
    record Legend(String title, List<Integer> colours, List<String> labels, List<Marker> signs) {}

    /** The look of a world whose cells can be told apart. */
    interface OfGrid extends Look {
        /**
         * Whether cells are drawn as separate beads rather than as one surface. Only an opaque colour makes a bead. Any
         * other is a trace on an empty cell, and is drawn as a small dot.
         */
        default boolean beaded() {
            return false;
        }

        List<Marker> markers(Region visible);

        @Override
        default List<Marker> markers(Viewport view) {
            return markers(view.visible());
        }

        /** Fine lines would hide a coast. */
        @Override
        default double linesFrom() {
            return land().isEmpty() ? 4 : 14;
        }
    }
}
