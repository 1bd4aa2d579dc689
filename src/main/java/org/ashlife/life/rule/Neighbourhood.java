package org.ashlife.life.rule;

import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.life.engine.TruthTable;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** The cells that one cell looks at. Hexagons lie on the square grid, and leave out its north-east and south-west. */
public record Neighbourhood(Shape shape, int range) {
    public static final Neighbourhood MOORE = new Neighbourhood(Shape.MOORE, 1);
    public static final Neighbourhood HEXAGONAL = new Neighbourhood(Shape.HEXAGONAL, 1);
    static final Neighbourhood VON_NEUMANN = new Neighbourhood(Shape.VON_NEUMANN, 1);

    public enum Shape {
        MOORE,
        HEXAGONAL,
        VON_NEUMANN,
        CIRCULAR,
        LINE
    }

    /** How far to the right it reaches in the row so far below the cell. An empty row ends before it starts. */
    public int last(int dy) {
        return switch (shape) {
            case MOORE -> range;
            case HEXAGONAL -> range + Math.min(0, dy);
            case VON_NEUMANN -> range - Math.abs(dy);
            case CIRCULAR -> (int) Math.sqrt(range * range + range - dy * dy);
            case LINE -> dy == 0 ? range : -1;
        };
    }

    public int first(int dy) {
        return -last(-dy);
    }

    /** The neighbours of a cell, with the cell itself, as a region for each row. */
    public List<Region> around(Cell cell) {
        return IntStream.rangeClosed(-range, range)
                .mapToObj(dy -> new Region(cell.x() + first(dy), cell.y() + dy, last(dy) - first(dy) + 1, 1))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** How many neighbours there are. */
    public int size() {
        return (int) around(new Cell(0, 0)).stream().mapToLong(Region::width).sum() - 1;
    }

    /** The nearest neighbours, as bits of a {@link TruthTable}'s block. */
    public int mask() {
        int mask = 0;
        for (int bit = 0; bit < 9; bit++) {
            mask |= (bit % 3 - 1 >= first(bit / 3 - 1) && bit % 3 - 1 <= last(bit / 3 - 1) ? 1 : 0) << bit;
        }
        return mask & ~TruthTable.CENTRE;
    }

    /** The letter that ends a rule with this neighbourhood. */
    String suffix() {
        return shape == Shape.HEXAGONAL ? "H" : shape == Shape.VON_NEUMANN ? "V" : "";
    }

    /** A sentence on who the neighbours are. Life's eight need none. */
    Words words() {
        return shape == Shape.MOORE && range == 1
                ? Words.NONE
                : Words.of(Messages.key("neighbours", shape), size(), range);
    }
}
