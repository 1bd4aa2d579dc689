package org.ashlife.ash.plume;

/** The heights that are shown, in km. */
public enum Band {
    ALL(0, Double.POSITIVE_INFINITY),
    LOW(0, 4),
    MIDDLE(4, 8),
    HIGH(8, Double.POSITIVE_INFINITY);

    final double base;
    final double top;

    Band(double base, double top) {
        this.base = base;
        this.top = top;
    }

    boolean holds(double height) {
        return height >= base && height < top;
    }

    /** The one height that stands for it: that of the arrows, and of painted cloud. */
    public double height(Eruption eruption) {
        Vent vent = eruption.vent();
        return this == ALL ? Math.max(1, Math.rint((vent.volcano().vent() + 2 * vent.top()) / 3)) : base + 2;
    }
}
