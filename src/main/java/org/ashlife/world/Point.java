package org.ashlife.world;

/** A place on a map, which need not be a whole cell: {@code x} grows to the right and {@code y} downwards. */
public record Point(double x, double y) {
    public static Point middleOf(Cell cell) {
        return new Point(cell.x() + 0.5, cell.y() + 0.5);
    }

    public Cell cell() {
        return new Cell((long) Math.floor(x), (long) Math.floor(y));
    }

    public double distanceTo(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** The point that lies so far, from 0 to 1, on the way to another. */
    public Point towards(Point other, double share) {
        return new Point(x + share * (other.x - x), y + share * (other.y - y));
    }
}
