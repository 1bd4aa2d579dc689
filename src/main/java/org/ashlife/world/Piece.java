package org.ashlife.world;

/**
 * A region of one world, turned and placed somewhere else. Worlds are immutable, so lifting a piece copies nothing.
 *
 * @param swapped whether rows have become columns; the flips apply after that
 */
public record Piece<S>(S world, Region source, boolean swapped, boolean flippedX, boolean flippedY, Cell corner) {
    public static <S> Piece<S> of(S world, Region source) {
        return new Piece<>(world, source, false, false, false, source.corner());
    }

    /** Where the whole piece lies now. */
    public Region target() {
        return place(source);
    }

    /** Where a part of the source lies now. */
    public Region place(Region part) {
        Region all = swap(source);
        Region own = swap(part);
        return new Region(
                corner.x() + (flippedX ? all.right() - own.right() : own.x() - all.x()),
                corner.y() + (flippedY ? all.bottom() - own.bottom() : own.y() - all.y()),
                own.width(),
                own.height());
    }

    public Piece<S> at(Cell other) {
        return new Piece<>(world, source, swapped, flippedX, flippedY, other);
    }

    public Piece<S> centredOn(Cell cell) {
        return at(cell.moved(-(target().width() / 2), -(target().height() / 2)));
    }

    public Piece<S> moved(long dx, long dy) {
        return at(corner.moved(dx, dy));
    }

    /** A quarter turn about its middle. Four of them bring it back to the same place. */
    public Piece<S> turned(boolean clockwise) {
        return new Piece<>(world, source, !swapped, flippedY ^ clockwise, flippedX ^ !clockwise, corner)
                .centredOn(target().centre());
    }

    public Piece<S> flipped(boolean leftRight) {
        return new Piece<>(world, source, swapped, flippedX ^ leftRight, flippedY ^ !leftRight, corner);
    }

    /** One of the eight ways to lie at the same corner. Its three bits flip x, flip y and swap them. */
    public Piece<S> oriented(int way) {
        return new Piece<>(world, source, (way & 4) != 0, (way & 1) != 0, (way & 2) != 0, corner);
    }

    /** Other content in the same position and attitude, so that a spaceship's next phase lies where it has flown. */
    public Piece<S> showing(S other, Region region) {
        return new Piece<>(
                other, region, swapped, flippedX, flippedY, place(region).corner());
    }

    /** This piece carried further, as the other one's source is carried to its target. */
    public Piece<S> followedBy(Piece<?> next) {
        return new Piece<>(
                world,
                source,
                swapped ^ next.swapped,
                (next.swapped ? flippedY : flippedX) ^ next.flippedX,
                (next.swapped ? flippedX : flippedY) ^ next.flippedY,
                next.place(target()).corner());
    }

    /** The same placing of another kind of world. */
    public <T> Piece<T> with(T other) {
        return new Piece<>(other, source, swapped, flippedX, flippedY, corner);
    }

    /** Pushed back inside an extent that is large enough for it. */
    public Piece<S> within(Region extent) {
        Region now = target();
        return at(new Cell(
                Math.max(extent.x(), Math.min(now.x(), extent.right() - now.width())),
                Math.max(extent.y(), Math.min(now.y(), extent.bottom() - now.height()))));
    }

    private Region swap(Region region) {
        return swapped ? new Region(region.y(), region.x(), region.height(), region.width()) : region;
    }
}
