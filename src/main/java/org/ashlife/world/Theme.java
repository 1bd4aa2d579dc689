package org.ashlife.world;

/** The colours that both models share, as ARGB. */
public enum Theme {
    LIGHT(0xffe6eaef, 0xffffffff, 0xffe8ebef, 0xffb8c0ca, 0xff1f2328, 0xff0969da, 0xffc4122f, 0xffb07000),
    DARK(0xff05070a, 0xff0d1117, 0xff1b212b, 0xff39424e, 0xffe6edf3, 0xff58a6ff, 0xffff7b72, 0xfff0c95c);

    /** Around a finite world. */
    public final int outside;

    public final int paper;
    public final int gridLine;
    public final int border;
    public final int ink;
    public final int accent;
    public final int alarm;
    public final int highlight;

    Theme(int outside, int paper, int gridLine, int border, int ink, int accent, int alarm, int highlight) {
        this.outside = outside;
        this.paper = paper;
        this.gridLine = gridLine;
        this.border = border;
        this.ink = ink;
        this.accent = accent;
        this.alarm = alarm;
        this.highlight = highlight;
    }

    public int choose(int light, int dark) {
        return this == LIGHT ? light : dark;
    }

    /** The colour that lies so far, from 0 to 1, along a ramp of colours. */
    public static int along(int[] ramp, double share) {
        double at = Math.max(0, Math.min(1, share)) * (ramp.length - 1);
        return mix(ramp[(int) at], ramp[(int) Math.ceil(at)], at % 1);
    }

    /** The colour that lies so far, from 0 to 1, between two others. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            mixed |= (int) Math.round((from >>> shift & 0xff) * (1 - share) + (to >>> shift & 0xff) * share) << shift;
        }
        return mixed;
    }

    public static int faded(int colour, double opacity) {
        return (int) (opacity * 255) << 24 | (colour & 0xffffff);
    }
}
