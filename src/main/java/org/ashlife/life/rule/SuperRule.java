package org.ashlife.life.rule;

import org.ashlife.base.Words;

/**
 * History's seven states and nineteen more. 9 and 11 are colours that children inherit, with trails 10 and 12. 7 and the
 * odd states from 13 are alive and leave no trail. The even states from 14 are labels that blink, or give way to life.
 */
record SuperRule(TwoState core) implements Marked {
    /** A bit for each of the states that leave no trail, and for the two colours that do. */
    private static final int NO_TRAIL = (int) ALIVE & -(1 << 13);

    private static final int COLOURS = 1 << 9 | 1 << 11;

    @Override
    public int states() {
        return 26;
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int state = cells[at];
        int around = statesAround(cells, at, stride);
        if ((around & 1 << BOUNDARY) != 0 && (counts(state) || state == 8 || state >= 13)) {
            return state == 7 || state == 8 ? 0 : died(state);
        }
        if (coreLives(cells, at, stride)) {
            return counts(state) ? state : born(state, around & (int) ALIVE);
        }
        return counts(state) ? died(state) : label(state, around);
    }

    /** A bit for each state that a neighbour has. */
    private int statesAround(byte[] cells, int at, int stride) {
        int states = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = neighbourhood().first(dy); dx <= neighbourhood().last(dy); dx++) {
                states |= dx == 0 && dy == 0 ? 0 : 1 << cells[at + dy * stride + dx];
            }
        }
        return states;
    }

    private static int died(int state) {
        return state >= 13 ? 0 : state == 5 ? 4 : state + 1;
    }

    private static int born(int state, int parents) {
        if (state == 4 || state == BOUNDARY || state == 8) {
            return state == BOUNDARY ? state : state - 1;
        }
        // Marked parents (3) pass on no-trail states as if they were not there, and state 7 does so for colours.
        for (int heirs : new int[] {parents & (NO_TRAIL | COLOURS), parents & NO_TRAIL, parents & COLOURS}) {
            int others = parents & ~heirs;
            if (Integer.bitCount(heirs) == 1 && (others == 0 || others == ((heirs & COLOURS) == 0 ? 1 << 3 : 1 << 7))) {
                return Integer.numberOfTrailingZeros(heirs);
            }
        }
        return parents != 0 && (parents & ~(NO_TRAIL | 1 << 7)) == 0 ? 13 : 1;
    }

    private static int label(int state, int around) {
        return switch (state) {
            case 14 -> 0;
            case 16 -> (around & (ALIVE | 1 << 14)) != 0 ? 14 : state;
            case 18 -> (around & 1 << 22) != 0 ? 22 : state;
            case 20 -> (around & 1 << 18) != 0 ? 18 : state;
            case 22 -> (around & 1 << 20) != 0 ? 20 : state;
            case 24 -> (around & (ALIVE | 1 << 14 | 1 << 18)) != 0 ? 18 : state;
            default -> state;
        };
    }

    @Override
    public Words sentence() {
        return core.sentence().then(Words.of("rule.says.super"));
    }

    @Override
    public String toString() {
        return notation("Super");
    }
}
