package org.ashlife.life.rule;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.LayeredLaw;

/**
 * A two-state rule whose cells are slow to die. A cell that does not survive goes on through the states above 1, a step
 * each generation. Meanwhile it is no neighbour, and nothing is born in its place.
 */
public record Generations(TwoState core, int states) implements Rule, LayeredLaw {
    public Generations {
        if (core.fillsVoid()) {
            throw Refusal.of("rule.bad.void");
        }
    }

    /** The next state of a cell that is not alive after this generation. */
    static int decayed(int state, int states) {
        return state == 0 || state + 1 == states ? 0 : state + 1;
    }

    static Words explainDying(int state, int states) {
        return Words.of("why.dying", states - state);
    }

    static Words decayWords(int states) {
        return states == 2 ? Words.NONE : Words.of("rule.says.decay", states - 2);
    }

    @Override
    public Neighbourhood neighbourhood() {
        return core.neighbourhood();
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int state = cells[at] & 0xff;
        return state < 2 && core.next(cells, at, stride) == 1 ? 1 : decayed(state, states);
    }

    /** The layers are a binary counter for each cell, and the carry ripples through them for 64 cells at once. */
    @Override
    public void step(Sweep sweep) {
        long[] alive = sweep.scratch().get(0);
        long[] carry = sweep.scratch().get(1);
        long[] ones = sweep.from().get(0);
        long[] lives = sweep.to().get(0);
        int start = sweep.start();
        int end = sweep.end();
        int first = start - sweep.stride() - 1;
        int beyond = end + sweep.stride() + 1;
        Arrays.fill(carry, first, beyond, 0);
        for (long[] layer : sweep.from().subList(1, sweep.from().size())) {
            Loops.or(carry, layer, first, beyond);
        }
        Loops.andNot(alive, ones, carry, first, beyond);
        sweep.core().accept(alive, lives);
        // One is added to the dying, to the newly born, and to live cells that do not survive.
        for (int i = start; i < end; i++) {
            carry[i] |= ones[i] ^ lives[i];
        }
        long[] last = alive;
        Arrays.fill(last, start, end, -1);
        for (int digit = 0; digit < sweep.from().size(); digit++) {
            Loops.keepEqual(last, sweep.from().get(digit), -((states - 1) >> digit & 1), start, end);
        }
        for (int digit = 0; digit < sweep.from().size(); digit++) {
            Loops.add(sweep.to().get(digit), sweep.from().get(digit), carry, last, start, end);
        }
    }

    /** Each loop stands alone, so that the compiler turns it into vector instructions. */
    private static final class Loops {
        static void or(long[] into, long[] other, int start, int end) {
            for (int i = start; i < end; i++) {
                into[i] |= other[i];
            }
        }

        static void andNot(long[] into, long[] with, long[] without, int start, int end) {
            for (int i = start; i < end; i++) {
                into[i] = with[i] & ~without[i];
            }
        }

        static void keepEqual(long[] kept, long[] layer, long digit, int start, int end) {
            long opposite = ~digit;
            for (int i = start; i < end; i++) {
                kept[i] &= layer[i] ^ opposite;
            }
        }

        static void add(long[] sum, long[] layer, long[] carry, long[] emptied, int start, int end) {
            for (int i = start; i < end; i++) {
                sum[i] = (layer[i] ^ carry[i]) & ~emptied[i];
                carry[i] &= layer[i];
            }
        }
    }

    @Override
    public Words sentence() {
        return core.sentence().then(decayWords(states));
    }

    @Override
    public Words explain(byte[] cells, int at, int stride) {
        int state = cells[at] & 0xff;
        return state < 2 ? core.explain(cells, at, stride) : explainDying(state, states);
    }

    @Override
    public String toString() {
        Matcher halves = Pattern.compile("B(.*)/S(.*?)([HV]?)").matcher(core.asBase());
        return halves.matches()
                ? halves.group(2) + "/" + halves.group(1) + "/" + states + halves.group(3)
                : core.asBase() + "/" + states;
    }
}
