package org.ashlife.ash.plume;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.world.Theme;

/** What an eruption's map shows, in bands of colour. */
public enum Showing {
    /** The concentration of the thickest layer. */
    CLOUD(0xfff3d9a4, 0xfff0a050, 0xffdb5a5a, 0xff9a3f96, 0xff3d2a78),
    FALL(0xffe3d5bb, 0xffc2a67c, 0xff96744c, 0xff634628, 0xff2e2013),
    /** Sooner is darker. */
    ARRIVAL(0xff7a1f5c, 0xffc2456b, 0xffee8655, 0xfff3c765, 0xffcfe3a8);

    /** Kg/m². One of them lies about a millimetre deep. */
    static final List<Double> LOADS = List.of(0.01, 0.1, 1.0, 10.0, 100.0);

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] ramp;

    Showing(int... ramp) {
        this.ramp = ramp;
    }

    /** From the run's threshold up: the bands of aviation's forecasts, in mg/m³, and one more for a great eruption. */
    static List<Double> concentrations(Eruption eruption) {
        return Stream.concat(
                        Stream.of(eruption.threshold()),
                        Stream.of(0.2, 2.0, 5.0, 10.0, 100.0).filter(band -> band > eruption.threshold()))
                .toList();
    }

    /** The land shows through them. On a dark map the deepest are lightened, or they would pass for no ash. */
    List<Integer> shades(int count, Theme theme) {
        return IntStream.range(0, count)
                .map(band -> Theme.along(ramp, band / Math.max(1.0, count - 1)))
                .mapToObj(
                        colour -> Theme.faded(theme == Theme.DARK ? Theme.mix(colour, 0xffffffff, 0.18) : colour, 0.78))
                .toList();
    }
}
