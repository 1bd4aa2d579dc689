package org.ashlife.life.rule;

import org.ashlife.base.Words;
import org.ashlife.life.engine.Circuit;
import org.ashlife.life.engine.TruthTable;

/** Seven states: dead, alive, once alive, marked alive, marked dead, alive from the start, and the boundary. */
public record HistoryRule(TwoState core) implements Marked {
    private static final int[] BORN = {1, 1, 1, 3, 3, 5, 6};
    private static final int[] DEAD = {0, 2, 2, 4, 4, 4, 6};

    @Override
    public int states() {
        return 7;
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int state = cells[at];
        boolean lives = coreLives(cells, at, stride) && !(counts(state) && touches(BOUNDARY, cells, at, stride));
        return (lives ? BORN : DEAD)[state];
    }

    @Override
    public boolean hasCircuit() {
        return true;
    }

    /** The lowest layer is the two-state pattern itself. The other two follow its births and deaths. */
    @Override
    public Circuit circuit() {
        var gates = new Circuit();
        int alive = gates.row(0, 0);
        int twos = gates.row(1, 0);
        int fours = gates.row(2, 0);
        int killed = gates.and(twos, fours);
        for (int dy = -1; dy <= 1; dy++) {
            int boundary = gates.and(gates.row(1, dy), gates.row(2, dy));
            for (int dx = neighbourhood().first(dy); dx <= neighbourhood().last(dy); dx++) {
                killed = gates.or(killed, gates.and(alive, gates.beside(boundary, dx)));
            }
        }
        int lives = gates.and(
                gates.lives(TruthTable.of(core), gates.row(0, -1), alive, gates.row(0, 1)), gates.not(killed));
        int changes = gates.xor(alive, lives);
        int marked = gates.or(twos, fours);
        gates.output(lives);
        gates.output(gates.choose(changes, twos, gates.choose(alive, fours, gates.not(marked))));
        gates.output(gates.choose(changes, fours, gates.and(alive, marked)));
        return gates;
    }

    @Override
    public Words sentence() {
        return core.sentence().then(Words.of("rule.says.history"));
    }

    @Override
    public String toString() {
        return notation("History");
    }
}
