package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Columns;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** A comparison in characters, with the wrong cells in brackets. */
public final class ComparisonText {
    private ComparisonText() {}

    /** At most so many rows and columns of each grid, around a cell. */
    public static String of(Comparison comparison, Cell around, int most, int countFrom) {
        List<List<String>> sides = Stream.of(Comparison.Side.values())
                .map(side -> lines(comparison, side, around, most, countFrom))
                .toList();
        int height = sides.stream().mapToInt(List::size).max().orElseThrow();
        return Columns.aligned(
                IntStream.range(0, height)
                        .mapToObj(i -> sides.stream()
                                .map(lines -> i < lines.size() ? lines.get(i) : "")
                                .toList())
                        .toList(),
                "");
    }

    private static List<String> lines(
            Comparison comparison, Comparison.Side side, Cell around, int most, int countFrom) {
        Grid grid = comparison.grid(side);
        Region part = GridPicture.part(grid, around, most, most);
        int margin = Long.toString(part.bottom() - 1 + countFrom).length();
        int wide = Math.max(3, Long.toString(part.right() - 1 + countFrom).length() + 1);
        var ruler = new StringBuilder(" ".repeat(margin + 1));
        for (long column = part.x(); column < part.right(); column++) {
            ruler.append(padded((column + countFrom) + " ", wide));
        }
        List<String> lines = new ArrayList<>(List.of(comparison.title(side), ruler.toString()));
        for (long row = part.y(); row < part.bottom(); row++) {
            var line = new StringBuilder(padded(Long.toString(row + countFrom), margin)).append(' ');
            for (long column = part.x(); column < part.right(); column++) {
                char symbol = grid.at((int) row, (int) column).symbol;
                boolean marked = side != Comparison.Side.BEFORE && comparison.isWrong(new Cell(column, row));
                line.append(padded(marked ? "[" + symbol + "]" : symbol + " ", wide));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
