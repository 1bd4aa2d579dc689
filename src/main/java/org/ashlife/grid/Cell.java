package org.ashlife.grid;

/** A place in a world: {@code x} grows to the right and {@code y} downwards. */
public record Cell(long x, long y) {
    public Cell moved(long dx, long dy) {
        return new Cell(x + dx, y + dy);
    }
}
