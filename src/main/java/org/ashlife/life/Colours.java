package org.ashlife.life;

import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleFile;
import org.ashlife.world.Theme;

/** The colours of states, in either theme. */
public final class Colours {
    private static final double LEAST_CONTRAST = 2.2;
    private static final int OPAQUE = 0xff000000;

    private Colours() {}

    /** For any state but 0. */
    public static int of(Rule rule, int state, Theme theme) {
        if (rule instanceof RuleFile file) {
            return given(file.colours(), state, theme);
        }
        return rule.hasMarks() ? marked(state, theme) : decaying(state, rule.states(), theme);
    }

    private static int given(Map<Integer, Integer> colours, int state, Theme theme) {
        Integer own = colours.get(state);
        Stream<Integer> fellows =
                colours.entrySet().stream().filter(other -> other.getKey() != 0).map(Map.Entry::getValue);
        return own == null ? distinct(state, theme) : readable(own, fellows, theme);
    }

    public static int alive(Theme theme) {
        return theme.choose(0xff0b8068, 0xff3fd0b0);
    }

    /** Dying cells cool from orange to a faint violet. */
    private static int decaying(int state, int states, Theme theme) {
        double share = (state - 2.0) / Math.max(2, states - 3);
        return state == 1
                ? alive(theme)
                : Theme.mix(theme.choose(0xffe8862e, 0xffd9822b), theme.choose(0xffbba6dc, 0xff54408c), share);
    }

    /** Dead marks are fainter than live ones, so that the pattern itself stands out. */
    private static int marked(int state, Theme theme) {
        return switch (state) {
            case 1 -> alive(theme);
            case 2 -> theme.choose(0xffc3d7f5, 0xff1d3563);
            case 3 -> theme.choose(0xff24292f, 0xfff2fff6);
            case 4 -> theme.choose(0xfff2949a, 0xffb3323c);
            case 5 -> theme.choose(0xffb07c00, 0xfff2d64b);
            case 6 -> theme.choose(0xff8c959f, 0xff6e7681);
            case 8, 10, 12 -> Theme.mix(distinct(state - 1, theme), theme.paper, 0.62);
            default -> state % 2 == 1 ? distinct(state, theme) : Theme.mix(distinct(state, theme), theme.border, 0.5);
        };
    }

    /** Hues a golden angle apart, so that no two near numbers look alike. */
    private static int distinct(int state, Theme theme) {
        double hue = Math.toRadians(165 + 137.508 * (state - 1));
        int colour = 0;
        for (int channel = 0; channel < 3; channel++) {
            colour = colour << 8 | (int) (150 + 105 * Math.cos(hue - channel * 2 * Math.PI / 3));
        }
        return state == 1 ? alive(theme) : readable(colour, Stream.empty(), theme);
    }

    /**
     * A colour that was chosen for another background. White on white or black on black has its lightness turned over,
     * so that it stays apart from the greys, unless one of its fellows looks like that. Any other moves towards the ink as far as it must.
     */
    static int readable(int rgb, Stream<Integer> fellows, Theme theme) {
        IntSummaryStatistics channels =
                IntStream.of(16, 8, 0).map(shift -> rgb >> shift & 0xff).summaryStatistics();
        int lightness = channels.getMax() + channels.getMin();
        boolean lost = theme == Theme.LIGHT ? lightness > 440 : lightness < 70;
        int turned = rgb + (255 - lightness) * 0x010101;
        int start = OPAQUE | (lost && fellows.noneMatch(fellow -> isAlike(fellow, turned)) ? turned : rgb);
        int colour = start;
        for (int step = 1; contrast(colour, theme.paper) < LEAST_CONTRAST; step++) {
            colour = Theme.mix(start, theme.ink, step / 20.0);
        }
        return colour;
    }

    private static boolean isAlike(int one, int other) {
        return IntStream.of(16, 8, 0).allMatch(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)) < 64);
    }

    /** For writing on a cell. */
    public static int inkOn(int colour, Theme theme) {
        return contrast(colour, theme.paper) >= contrast(colour, theme.ink) ? theme.paper : theme.ink;
    }

    /** The ratio of the web's accessibility guidelines. */
    static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int colour) {
        return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xff) / 255.0, 2.2);
    }
}
