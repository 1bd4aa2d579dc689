package org.ashlife.ash.geo;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.ashlife.world.Box;
import org.ashlife.world.Viewport;

/**
 * Finds where countries' names can stand. The picture is cut into coarse squares, each of which belongs to a country or
 * to the sea, and a name goes where it is furthest from its country's borders and from the picture's edge.
 */
public final class CountryNames {
    /** Pixels. */
    private static final int SQUARE = 6;

    private static final int MOST_PLACES = 500;

    private record Part(String name, BitSet squares) {}

    private final Viewport view;
    private final int columns;
    private final int rows;
    private final BitSet land = new BitSet();
    private final int[] depths;

    private CountryNames(Viewport view) {
        this.view = view;
        columns = (int) (view.width() / SQUARE) + 1;
        rows = (int) (view.height() / SQUARE) + 1;
        depths = new int[columns * rows];
    }

    /** The country with the most in sight comes first. */
    public static List<Lettering> of(Place place, Viewport view, Locale language) {
        var names = new CountryNames(view);
        List<Part> parts = new ArrayList<>();
        for (Coastlines.Country country : Coastlines.countries(place)) {
            BitSet squares = names.inside(country.rings());
            names.land.or(squares);
            if (!squares.isEmpty() && !country.code().isEmpty()) {
                parts.add(new Part(country.name(language), squares));
            }
        }
        return parts.stream()
                .filter(part -> part.squares.cardinality() * SQUARE * SQUARE
                        >= 1.5 * Lettering.widthOf(part.name) * Lettering.HEIGHT)
                .sorted(Comparator.comparingInt(part -> -part.squares.cardinality()))
                .map(names::lettering)
                .toList();
    }

    /** Each time that an outline crosses a row, the rest of the row changes sides. */
    private BitSet inside(List<double[]> rings) {
        var squares = new BitSet();
        double scale = view.scale() / SQUARE;
        double left = view.x(0) / SQUARE - 0.5;
        double top = view.y(0) / SQUARE - 0.5;
        for (double[] ring : rings) {
            for (int to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
                double fromY = top + ring[from + 1] * scale;
                double toY = top + ring[to + 1] * scale;
                double end = Math.min(rows, Math.max(fromY, toY));
                for (int row = (int) Math.max(0, Math.ceil(Math.min(fromY, toY))); row < end; row++) {
                    double x = left + (ring[from] + (ring[to] - ring[from]) * (row - fromY) / (toY - fromY)) * scale;
                    squares.flip(
                            row * columns + (int) Math.max(0, Math.min(columns, Math.ceil(x))), (row + 1) * columns);
                }
            }
        }
        return squares;
    }

    private Lettering lettering(Part part) {
        int[] squares = part.squares.stream().toArray();
        for (int square : squares) {
            depths[square] = 1 + Math.min(depth(part, square, -1, 0), depth(part, square, 0, -1));
        }
        for (int i = squares.length - 1; i >= 0; i--) {
            int square = squares[i];
            depths[square] =
                    Math.min(depths[square], 1 + Math.min(depth(part, square, 1, 0), depth(part, square, 0, 1)));
        }
        double width = Lettering.widthOf(part.name);
        int reach = (int) (width / 2 / SQUARE);
        List<Box> places = part.squares.stream()
                // Deepest first, with the square itself in the low half of the number.
                .mapToLong(square -> ((long) -depths[square] << 32) + square)
                .sorted()
                .mapToInt(ranked -> (int) ranked)
                .filter(square -> fits(part, square, reach))
                .limit(MOST_PLACES)
                .mapToObj(square -> {
                    int row = square / columns;
                    return Box.around((square % columns + 0.5) * SQUARE, (row + 0.5) * SQUARE, width, Lettering.HEIGHT);
                })
                .toList();
        return new Lettering(part.name, places);
    }

    private int depth(Part part, int square, int right, int down) {
        int column = square % columns + right;
        int next = square + right + down * columns;
        return column >= 0 && column < columns && next >= 0 && part.squares.get(next) ? depths[next] : 0;
    }

    /** A name may hang over the sea, as Italy's must, but not over a neighbour. */
    private boolean fits(Part part, int square, int reach) {
        if (square % columns < reach || square % columns + reach >= columns) {
            return false;
        }
        int own = 0;
        for (int under = square - reach; under <= square + reach; under++) {
            if (part.squares.get(under)) {
                own++;
            } else if (land.get(under)) {
                return false;
            }
        }
        return own > reach;
    }
}
