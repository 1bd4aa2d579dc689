package org.ashlife.world;

import org.jspecify.annotations.Nullable;

/** A place in a world: {@code x} grows to the right and {@code y} downwards. */
public record Cell(long x, long y) {
    public Cell moved(long dx, long dy) {
        return new Cell(x + dx, y + dy);
    }

    /** A record's own hash would put whole diagonals of a pattern in one bucket. */
    @Override
    public int hashCode() {
        return Long.hashCode(x * 0x9e3779b97f4a7c15L + y * 0xc2b2ae3d27d4eb4fL);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }
}
