package org.ashlife.life.engine;

import java.util.Optional;
import org.ashlife.base.Limits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/**
 * The size of a world, and how its edges are joined. As in Golly, the origin is in its middle.
 *
 * @param width 0 where it has no end
 * @param shiftX how far a cell slides sideways when it crosses the top or the bottom
 * @param shiftY how far it slides up or down when it crosses a side
 */
public record Topology(Kind kind, int width, int height, int shiftX, int shiftY) {
    public static final Topology PLANE = of(Kind.WALLED, 0, 0);

    public enum Kind {
        WALLED,
        TORUS,
        /** A Klein bottle whose top and bottom are joined with a twist. */
        KLEIN_TOP,
        /** One whose sides are. */
        KLEIN_SIDES,
        /** Both pairs are twisted. */
        CROSS,
        /** The top is joined to the left side, and the bottom to the right. */
        SPHERE
    }

    public static Topology of(Kind kind, int width, int height) {
        return new Topology(kind, width, height, 0, 0);
    }

    public boolean isFinite() {
        return width > 0 && height > 0;
    }

    public boolean isPlane() {
        return width == 0 && height == 0;
    }

    /** Whether it is more than walled or plainly wrapped. */
    public boolean isTwisted() {
        return (kind != Kind.WALLED && kind != Kind.TORUS) || shiftX != 0 || shiftY != 0;
    }

    public Region extent() {
        long across = width == 0 ? 2 * Limits.PLANE_REACH : width;
        long down = height == 0 ? 2 * Limits.PLANE_REACH : height;
        return new Region(-(across / 2), -(down / 2), across, down);
    }

    /** The region, stretched from edge to edge in each direction that has edges. */
    public Region across(Region region) {
        Region wide = width == 0 ? region : extent();
        Region high = height == 0 ? region : extent();
        return new Region(wide.x(), high.y(), wide.width(), high.height());
    }

    /** The cell that is seen at a place: itself inside, and none beyond a wall. A twist reaches one cell out. */
    public Optional<Cell> cellAt(Cell place) {
        Region all = extent();
        if (kind == Kind.WALLED || all.contains(place)) {
            return Optional.of(place).filter(all::contains);
        }
        Cell inside = joined(place.x() - all.x(), place.y() - all.y(), all.width(), all.height());
        return Optional.of(
                all.corner().moved(Math.floorMod(inside.x(), all.width()), Math.floorMod(inside.y(), all.height())));
    }

    /** Counts from the corner, and leaves the wrapping to its caller. */
    private Cell joined(long x, long y, long columns, long rows) {
        long sideways = Math.floorDiv(x, columns);
        long down = Math.floorDiv(y, rows);
        var nearest = new Cell(x - sideways, y - down);
        if (kind == Kind.SPHERE) {
            return sideways != 0 && down != 0 ? nearest : new Cell(nearest.y(), nearest.x());
        }
        if (kind == Kind.CROSS && sideways != 0 && down != 0) {
            return nearest;
        }
        boolean mirrorsX = down != 0 && (kind == Kind.KLEIN_TOP || kind == Kind.CROSS);
        boolean mirrorsY = sideways != 0 && (kind == Kind.KLEIN_SIDES || kind == Kind.CROSS);
        return new Cell(
                mirrorsX ? -shiftX - 1 - x : x + down * shiftX, mirrorsY ? -shiftY - 1 - y : y + sideways * shiftY);
    }
}
