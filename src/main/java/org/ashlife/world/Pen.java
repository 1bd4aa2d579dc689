package org.ashlife.world;

import java.util.List;

/** Draws the few shapes that markers, legends and coastlines need, on a screen, an image or an SVG. */
public interface Pen {
    void fill(double x, double y, double width, double height, double radius, int colour);

    /** A line through the points x, y, x, y, …. */
    void stroke(double[] points, double thickness, int colour);

    void polygon(double[] points, int fill, int outline);

    /** Text that starts at x, with its middle at height y. */
    void text(String text, double x, double y, double size, int colour);

    /** Text with its middle at (x, y). */
    void centred(String text, double x, double y, double size, int colour);

    /** Wide enough for the text in any plain font, so that every pen lays labels out alike. */
    static double widthOf(String text, double size) {
        return text.length() * size * 0.68;
    }

    static double widest(List<String> texts, double size) {
        return texts.stream().mapToDouble(text -> widthOf(text, size)).max().orElse(0);
    }

    default void frame(double x, double y, double width, double height, double thickness, int colour) {
        stroke(new double[] {x, y, x + width, y, x + width, y + height, x, y + height, x, y}, thickness, colour);
    }

    /** With its middle at (x, y). The bearing is in radians, clockwise from the right. */
    default void arrow(double x, double y, double bearing, double length, int colour) {
        double tipX = x + length / 2 * Math.cos(bearing);
        double tipY = y + length / 2 * Math.sin(bearing);
        stroke(new double[] {2 * x - tipX, 2 * y - tipY, tipX, tipY}, 1, colour);
        double[] head = {
            tipX - 5 * Math.cos(bearing - 0.45),
            tipY - 5 * Math.sin(bearing - 0.45),
            tipX,
            tipY,
            tipX - 5 * Math.cos(bearing + 0.45),
            tipY - 5 * Math.sin(bearing + 0.45)
        };
        stroke(head, 1, colour);
    }
}
