package org.ashlife.world;

import java.util.List;
import java.util.function.Consumer;

/** A sign drawn over the cells. Its shape carries the meaning, and its colour repeats it. */
public record Marker(Region region, Sign sign, int colour, String label) {
    private static final int MOST_SHADES = 20_000;

    public enum Sign {
        RING,
        CROSS,
        TICK,
        TRIANGLE,
        FRAME,
        SHADE
    }

    /** The runs that a source reports as shades of one colour, or none if they are too many to draw. */
    public static List<Marker> shades(int colour, Consumer<SpanSink> source) {
        return SpanSink.upTo(MOST_SHADES, source).orElse(List.of()).stream()
                .map(run -> new Marker(run, Sign.SHADE, colour))
                .toList();
    }

    public Marker(Region region, Sign sign, int colour) {
        this(region, sign, colour, "");
    }
}
