package org.ashlife.world;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The turns and mirrors that leave a drawing as it is. Each is a way to lie, as {@link Piece#oriented} numbers them. */
public enum Symmetry {
    NONE(0),
    LEFT_RIGHT(0, 1),
    TOP_BOTTOM(0, 2),
    DIAGONAL(0, 4),
    TWO_MIRRORS(0, 1, 2, 3),
    HALF_TURN(0, 3),
    QUARTER_TURN(0, 3, 5, 6),
    ALL(0, 1, 2, 3, 4, 5, 6, 7);

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] ways;

    Symmetry(int... ways) {
        this.ways = ways;
    }

    /** Hexagons share only two of the square's. */
    public static List<Symmetry> on(Lattice lattice) {
        return lattice == Lattice.SQUARE ? List.of(values()) : List.of(NONE, DIAGONAL, HALF_TURN);
    }

    /** Where rows become columns, it takes the square in the middle of the region. */
    public Centred about(Region region) {
        long side = Math.min(region.width(), region.height());
        Cell corner = region.corner().moved((region.width() - side) / 2, (region.height() - side) / 2);
        boolean swaps = ways[ways.length - 1] >= 4;
        return new Centred(this, swaps ? new Region(corner.x(), corner.y(), side, side) : region);
    }

    /** A symmetry about the middle of a box, which it maps onto itself. */
    public record Centred(Symmetry symmetry, Region box) {
        public static final Centred NONE = new Centred(Symmetry.NONE, Region.EMPTY);

        /** The regions and all their images. They may lie outside the box. */
        public List<Region> images(List<Region> regions) {
            return IntStream.of(symmetry.ways)
                    .mapToObj(Piece.of(this, box)::oriented)
                    .flatMap(way -> regions.stream().map(way::place))
                    .toList();
        }

        /** The earliest image of a cell of the box. Both are counted in reading order. */
        public int first(int column, int row) {
            int width = (int) box.width();
            int first = Integer.MAX_VALUE;
            for (int way : symmetry.ways) {
                int x = way < 4 ? column : row;
                int y = way < 4 ? row : column;
                int across = (way & 1) == 0 ? x : width - 1 - x;
                int down = (way & 2) == 0 ? y : (int) box.height() - 1 - y;
                first = Math.min(first, down * width + across);
            }
            return first;
        }

        /** The direction of each mirror's line. */
        public List<Cell> mirrors() {
            Map<Integer, Cell> lines =
                    Map.of(1, new Cell(0, 1), 2, new Cell(1, 0), 4, new Cell(1, 1), 7, new Cell(1, -1));
            return IntStream.of(symmetry.ways)
                    .mapToObj(lines::get)
                    .filter(Objects::nonNull)
                    .toList();
        }
    }
}
