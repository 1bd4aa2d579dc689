package org.ashlife.world;

/** How cells are laid out in a picture. */
public enum Lattice {
    SQUARE(0, 1),
    /** Each row lies half a cell further left, which takes a cell's north-east and south-west out of its reach. */
    HEXAGONAL(0.5, Math.sqrt(3) / 2);

    /** How far left of one row the next lies, and how far below it, in widths of a cell. */
    public final double shear;

    public final double pitch;

    Lattice(double shear, double pitch) {
        this.shear = shear;
        this.pitch = pitch;
    }

    /** In widths of a cell. */
    public double width(Region region) {
        return region.width() + shear * (region.height() - 1);
    }

    /** The points of hexagons stick out above and below. */
    public double height(Region region) {
        return pitch * (region.height() + shear * 2 / 3);
    }
}
