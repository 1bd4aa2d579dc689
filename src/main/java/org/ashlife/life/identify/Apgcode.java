package org.ashlife.life.identify;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Cell;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;

/**
 * Catagolue's name for an object. Its cells are cut into strips five high, and each column of a strip is a digit in
 * base 32. Of all phases and orientations, the shortest code is taken, and then the first in alphabetical order.
 */
final class Apgcode {
    static final Comparator<String> ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final int LONGEST_GAP = 39;

    private Apgcode() {}

    static String of(Periodic object) {
        List<Shape> phases = object.phases();
        return prefix(object.period(), object.moves(), phases.get(0).cells().size()) + canonical(phases);
    }

    static String prefix(long period, boolean moves, int population) {
        return (moves ? "xq" + period : period > 1 ? "xp" + period : "xs" + population) + "_";
    }

    /** The same for shapes that differ only by a turn, a mirror or their place. */
    static String canonical(List<Shape> phases) {
        return phases.stream()
                .flatMap(phase -> IntStream.range(0, 8).mapToObj(turn -> code(phase, turn)))
                .min(ORDER)
                .orElseThrow();
    }

    private static String code(Shape shape, int turn) {
        Cancellation.check();
        Piece<Shape> turned = Piece.of(shape, shape.bounds()).oriented(turn).at(new Cell(0, 0));
        // Each cell as its strip, its column and its place in the column, so that they sort in the code's order.
        long[] cells = shape.cells().stream()
                .map(cell -> turned.place(Region.of(cell)))
                .mapToLong(cell -> ((cell.y() / 5) << 35) | (cell.x() << 3) | (cell.y() % 5))
                .sorted()
                .toArray();
        var code = new StringBuilder();
        for (int i = 0, strip = 0, next = 0; i < cells.length; ) {
            long column = cells[i] >> 3;
            int digit = 0;
            for (; i < cells.length && cells[i] >> 3 == column; i++) {
                digit |= 1 << (int) (cells[i] & 7);
            }
            for (; strip < column >> 32; strip++, next = 0) {
                code.append('z');
            }
            code.append(gap((int) column - next)).append(Character.forDigit(digit, 32));
            next = (int) column + 1;
        }
        return code.toString();
    }

    /** Empty columns are counted: 0, w and x for one to three, and y with a digit for more. */
    private static String gap(int columns) {
        int rest = columns % LONGEST_GAP;
        return "yz".repeat(columns / LONGEST_GAP)
                + (rest < 4 ? List.of("", "0", "w", "x").get(rest) : "y" + Character.forDigit(rest - 4, 36));
    }
}
