package org.ashlife.world;

/**
 * Which part of a world a picture shows. The top-left corner is a whole cell plus a fraction, because a
 * {@code double} alone could not tell neighbouring cells apart far out on the plane.
 *
 * @param scale pixels a cell
 */
public record Viewport(
        Cell corner, double fractionX, double fractionY, double scale, double width, double height, Lattice lattice) {
    private static final double LARGEST_SCALE = 160;
    private static final double LARGEST_FIT = 72;
    private static final double FURTHEST = 0x1p61;

    /** A finite world may be shown this many times smaller than fits. */
    private static final double FURTHEST_OUT = 4;

    public Viewport(Cell corner, double fractionX, double fractionY, double scale, double width, double height) {
        this(corner, fractionX, fractionY, scale, width, height, Lattice.SQUARE);
    }

    /** Shows the region in the middle, as large as leaves a small margin. Only with {@code fill} do cells get huge. */
    public static Viewport fitting(Region region, double width, double height, Lattice lattice, boolean fill) {
        double largest = fill ? LARGEST_SCALE : LARGEST_FIT;
        double scale =
                Math.min(largest, 0.94 * Math.min(width / lattice.width(region), height / lattice.height(region)));
        return showing(region, scale >= 4 ? Math.floor(scale) : scale, width, height, lattice);
    }

    public static Viewport showing(Region region, double scale, double width, double height, Lattice lattice) {
        return new Viewport(region.corner(), 0, 0, scale, width, height, lattice)
                .panned(
                        Math.floor((width - (region.width() - lattice.shear * region.height()) * scale) / 2),
                        Math.floor((height - region.height() * lattice.pitch * scale) / 2));
    }

    public Cell cellAt(double x, double y) {
        if (lattice == Lattice.SQUARE) {
            return corner.moved((long) Math.floor(fractionX + x / scale), (long) Math.floor(fractionY + y / scale));
        }
        Cell above = inRow(x, (long) Math.floor(fractionY + rows(y) - 0.5));
        Cell below = inRow(x, above.y() - corner.y() + 1);
        return Math.hypot(middleX(above) - x, middleY(above) - y) <= Math.hypot(middleX(below) - x, middleY(below) - y)
                ? above
                : below;
    }

    private Cell inRow(double x, long row) {
        return corner.moved((long) Math.floor(fractionX + x / scale + lattice.shear * (row + 0.5 - fractionY)), row);
    }

    /** How many rows lie in so many pixels. */
    private double rows(double pixels) {
        return pixels / scale / lattice.pitch;
    }

    public double middleX(Cell cell) {
        return x(cell.x(), cell.y()) + (1 - lattice.shear) * scale / 2;
    }

    public double middleY(Cell cell) {
        return y(cell.y()) + lattice.pitch * scale / 2;
    }

    /** Where the line left of a column crosses the line above a row. */
    public double x(long column, long row) {
        return x(column) - lattice.shear * (row - corner.y() - fractionY) * scale;
    }

    /** The corners of a cell's hexagon, as x, y, x, y, …. */
    public double[] hexagon(Cell cell) {
        double[] points = new double[12];
        for (int i = 0; i < 6; i++) {
            points[2 * i] = middleX(cell) + Math.sin(i * Math.PI / 3) * scale / Math.sqrt(3);
            points[2 * i + 1] = middleY(cell) + Math.cos(i * Math.PI / 3) * scale / Math.sqrt(3);
        }
        return points;
    }

    /** Where the left edge of this column is at the top of the picture. */
    public double x(long column) {
        return (column - corner.x() - fractionX) * scale;
    }

    public double y(long row) {
        return (row - corner.y() - fractionY) * lattice.pitch * scale;
    }

    public Region visible() {
        return Region.between(corner, cellAt(width, height)).grown(lattice == Lattice.SQUARE ? 0 : 1);
    }

    /** The view after the world is dragged by so many pixels. */
    public Viewport panned(double dx, double dy) {
        return moved(-dx / scale, -dy / scale, scale);
    }

    /** Zooms so that the point under the pointer stays there, but never far beyond the world's extent. */
    public Viewport zoomed(double factor, double x, double y, Region extent) {
        double smallest = Math.max(
                Math.max(width, height) / (2 * FURTHEST),
                Math.min(scale, fitting(extent, width, height, lattice, false).scale / FURTHEST_OUT));
        double next = Math.max(smallest, Math.min(LARGEST_SCALE, scale * factor));
        return moved(x / scale - x / next, y / scale - y / next, next);
    }

    /** The same middle in a picture of another size. */
    public Viewport resized(double newWidth, double newHeight) {
        return new Viewport(corner, fractionX, fractionY, scale, newWidth, newHeight, lattice)
                .panned((newWidth - width) / 2, (newHeight - height) / 2);
    }

    /** The same view on a screen with so many device pixels to each of ours. */
    public Viewport magnified(double density) {
        return new Viewport(corner, fractionX, fractionY, scale * density, width * density, height * density, lattice);
    }

    /** The distances are in widths of a cell. */
    private Viewport moved(double right, double down, double newScale) {
        double rows = down / lattice.pitch;
        double columns = right + lattice.shear * rows;
        double x = fractionX + Math.max(-FURTHEST - corner.x(), Math.min(FURTHEST - corner.x(), columns));
        double y = fractionY + Math.max(-FURTHEST - corner.y(), Math.min(FURTHEST - corner.y(), rows));
        Cell next = corner.moved((long) Math.floor(x), (long) Math.floor(y));
        return new Viewport(next, x - Math.floor(x), y - Math.floor(y), newScale, width, height, lattice);
    }
}
