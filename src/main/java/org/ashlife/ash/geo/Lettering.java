package org.ashlife.ash.geo;

import java.util.List;
import org.ashlife.world.Box;
import org.ashlife.world.Pen;

/** Words on a map, and the places where they could stand, the best first. */
public record Lettering(String text, List<Box> places) {
    public static final int SIZE = 11;
    static final int HEIGHT = SIZE + 3;

    static double widthOf(String text) {
        return 0.9 * Pen.widthOf(text, SIZE) + 4;
    }
}
