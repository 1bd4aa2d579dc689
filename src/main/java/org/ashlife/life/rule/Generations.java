package org.ashlife.life.rule;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.Circuit;
import org.ashlife.life.engine.TruthTable;

/**
 * A two-state rule whose cells are slow to die. A cell that does not survive goes on through the states above 1, a step
 * each generation. Meanwhile it is no neighbour, and nothing is born in its place.
 */
public record Generations(TwoState core, int states) implements Rule {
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

    @Override
    public boolean hasCircuit() {
        return true;
    }

    /** The layers are a binary counter for each cell, which starts again after the last state. */
    @Override
    public Circuit circuit() {
        var gates = new Circuit();
        int alive = inState(1, gates, 0);
        int lives = gates.lives(TruthTable.of(core), inState(1, gates, -1), alive, inState(1, gates, 1));
        // One is added to the dying, to the newly born, and to live cells that do not survive.
        int dying = gates.not(gates.or(alive, inState(0, gates, 0)));
        int carry = gates.or(dying, gates.xor(alive, lives));
        int goesOn = gates.not(inState(states - 1, gates, 0));
        for (int digit = 0; digit < layers(); digit++) {
            gates.output(gates.and(goesOn, gates.xor(gates.row(digit, 0), carry)));
            carry = gates.and(carry, gates.row(digit, 0));
        }
        return gates;
    }

    private int inState(int state, Circuit gates, int down) {
        int cells = Circuit.ALWAYS;
        for (int digit = 0; digit < layers(); digit++) {
            int row = gates.row(digit, down);
            cells = gates.and(cells, (state >> digit & 1) == 1 ? row : gates.not(row));
        }
        return cells;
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
