package org.ashlife.homework.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.world.Cell;
import org.ashlife.world.Pen;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;

/**
 * Draws part of a grid with its row and column numbers, alike on a screen and on a page.
 *
 * @param part the squares that are shown
 * @param size the side of one square
 */
public record GridPicture(Region part, double size, Theme theme, int countFrom) {
    /** Below this size a square has no room for a number. */
    private static final double LEGIBLE = 13;

    /** Room for the numbers above. Those on the left have {@link #left}. */
    public static final double TOP = 18;

    /** The largest picture that fits a box, of the squares around one if all would be too small to read. */
    public static GridPicture fitting(Grid grid, Cell around, double width, double height, Theme theme, int countFrom) {
        double across = width - margin(grid.height() - 1 + countFrom) - 2;
        double down = height - TOP - 2;
        double size =
                Math.floor(Math.min(44, Math.max(LEGIBLE, Math.min(across / grid.width(), down / grid.height()))));
        return new GridPicture(
                part(grid, around, (long) (down / size), (long) (across / size)), size, theme, countFrom);
    }

    /** At most so many rows and columns, with a cell as near to their middle as may be. */
    public static Region part(Grid grid, Cell around, long rows, long columns) {
        long width = Math.max(1, Math.min(grid.width(), columns));
        long height = Math.max(1, Math.min(grid.height(), rows));
        return new Region(
                Math.max(0, Math.min(around.x() - width / 2, grid.width() - width)),
                Math.max(0, Math.min(around.y() - height / 2, grid.height() - height)),
                width,
                height);
    }

    public double width() {
        return left() + part.width() * size + 2;
    }

    public double height() {
        return TOP + part.height() * size + 2;
    }

    public double left() {
        return margin(part.bottom() - 1 + countFrom);
    }

    public Optional<Cell> cellAt(double x, double y) {
        return Optional.of(part.corner()
                        .moved((long) Math.floor((x - left()) / size), (long) Math.floor((y - TOP) / size)))
                .filter(part::contains);
    }

    /** One of a comparison's grids, with its marks. */
    public void draw(Pen pen, Comparison comparison, Comparison.Side side, Cell chosen) {
        Grid grid = comparison.grid(side);
        draw(pen, grid);
        if (side == Comparison.Side.BEFORE) {
            cells().forEach(cell -> comparison.label(cell).ifPresent(number -> label(pen, grid, cell, number)));
            outline(pen, comparison.neighbours(chosen), chosen, false);
            outline(pen, comparison.alsoCounted(chosen), chosen, true);
        } else if (side == Comparison.Side.THEIRS) {
            cells().filter(comparison::isWrong)
                    .forEach(cell -> cross(pen, x(cell) + size / 2, y(cell) + size / 2, size * 0.34, theme));
        }
        if (part.contains(chosen)) {
            pen.frame(x(chosen) + 1, y(chosen) + 1, size - 2, size - 2, 2, theme.ink);
        }
    }

    public void draw(Pen pen, Grid grid) {
        double right = left() + part.width() * size;
        double bottom = TOP + part.height() * size;
        pen.fill(left(), TOP, right - left(), bottom - TOP, 0, theme.paper);
        int lines = Theme.mix(theme.gridLine, theme.border, 0.6);
        int faint = Theme.mix(theme.ink, theme.paper, 0.3);
        long every = (long) Math.ceil((Pen.widthOf(Long.toString(part.right() - 1 + countFrom), 10) + 2) / size);
        for (long column = part.x(); column < part.right(); column++) {
            double x = x(new Cell(column, 0));
            pen.fill(x, TOP, 1, bottom - TOP, 0, lines);
            if ((column + countFrom) % every == 0) {
                pen.centred(Long.toString(column + countFrom), x + size / 2, TOP / 2, 10, faint);
            }
        }
        for (long row = part.y(); row < part.bottom(); row++) {
            double y = y(new Cell(0, row));
            pen.fill(left(), y, right - left(), 1, 0, lines);
            pen.centred(Long.toString(row + countFrom), left() / 2 - 1, y + size / 2, 10, faint);
        }
        pen.frame(left() + 0.5, TOP + 0.5, right - left(), bottom - TOP, 1, theme.border);
        cells().forEach(cell -> square(pen, grid.at((int) cell.y(), (int) cell.x()), x(cell), y(cell)));
    }

    /** The mark of a wrong cell, about its middle. */
    public static void cross(Pen pen, double x, double y, double radius, Theme theme) {
        double arm = radius * 0.42;
        pen.fill(x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2, radius + 1, theme.paper);
        pen.fill(x - radius, y - radius, 2 * radius, 2 * radius, radius, theme.alarm);
        pen.stroke(new double[] {x - arm, y - arm, x + arm, y + arm}, radius / 4.5, theme.paper);
        pen.stroke(new double[] {x - arm, y + arm, x + arm, y - arm}, radius / 4.5, theme.paper);
    }

    public static int colour(Grid.Square square, Theme theme) {
        return switch (square) {
            case EMPTY -> theme.paper;
            case ALIVE -> theme.choose(0xff0b8068, 0xff3fd0b0);
            case CLOUD -> theme.choose(0xffa4502f, 0xfff4b56c);
            case AIRPORT -> theme.accent;
        };
    }

    private void square(Pen pen, Grid.Square square, double x, double y) {
        if (square == Grid.Square.AIRPORT) {
            pen.fill(x + 1.5, y + 1.5, size - 2, size - 2, size / 2 - 1, colour(square, theme));
            pen.fill(x + 3.5, y + 3.5, size - 6, size - 6, size / 2 - 3, theme.paper);
        } else if (square != Grid.Square.EMPTY) {
            pen.fill(x + 1.5, y + 1.5, size - 2, size - 2, size / 7, colour(square, theme));
        }
    }

    private void label(Pen pen, Grid grid, Cell cell, int number) {
        Grid.Square square = grid.at((int) cell.y(), (int) cell.x());
        String text = Integer.toString(number);
        double font = Math.min(Math.max(9, size * 0.42), (size - 2) / Pen.widthOf(text, 1));
        boolean filled = square == Grid.Square.ALIVE || square == Grid.Square.CLOUD;
        if (font >= 7) {
            pen.centred(
                    text,
                    x(cell) + size / 2 + 0.5,
                    y(cell) + size / 2 + 0.5,
                    font,
                    filled ? theme.paper : Theme.mix(theme.ink, theme.paper, 0.3));
        }
    }

    /** Draws each side of these cells that faces none of the others. */
    private void outline(Pen pen, List<Cell> cells, Cell chosen, boolean dashed) {
        for (Cell cell : cells.stream().filter(part::contains).toList()) {
            for (int side = 0; side < 4; side++) {
                int dx = side == 0 ? -1 : side == 1 ? 1 : 0;
                int dy = side == 2 ? -1 : side == 3 ? 1 : 0;
                Cell other = cell.moved(dx, dy);
                if (!cells.contains(other) && (dashed || !other.equals(chosen))) {
                    line(pen, x(cell) + (dx > 0 ? size : 0), y(cell) + (dy > 0 ? size : 0), dx == 0, dashed);
                }
            }
        }
    }

    private void line(Pen pen, double x, double y, boolean across, boolean dashed) {
        for (double from = 0; from < size - 1; from += dashed ? size / 3 : size) {
            double to = from + (dashed ? size / 8 : size);
            pen.stroke(
                    across ? new double[] {x + from, y, x + to, y} : new double[] {x, y + from, x, y + to},
                    2,
                    theme.highlight);
        }
    }

    private Stream<Cell> cells() {
        return IntStream.range(0, (int) part.area())
                .mapToObj(i -> part.corner().moved(i % part.width(), i / part.width()));
    }

    private double x(Cell cell) {
        return left() + (cell.x() - part.x()) * size;
    }

    private double y(Cell cell) {
        return TOP + (cell.y() - part.y()) * size;
    }

    private static double margin(long lastRow) {
        return Math.ceil(Pen.widthOf(Long.toString(lastRow), 10) + 8);
    }
}
