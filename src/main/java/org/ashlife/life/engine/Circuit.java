package org.ashlife.life.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A law on 3×3 cells as logic gates, each of which works on a whole word of cells. It reads three rows of each layer, and
 * gives the next generation of the middle one. A wire is the number of the gate that drives it.
 *
 * <p>Asking twice for the same gate gives the same wire, and gates with a constant input fold away. So a rule can be
 * spelt out case by case, and what is left is its binary decision diagram: some dozens of gates for 512 cases.
 */
public final class Circuit {
    public static final int NEVER = 0;
    public static final int ALWAYS = 1;

    /** Going round the ring leaves the fewest gates for most rules. The cell itself is asked about last. */
    private static final int[] ORDER = {0, 1, 2, 5, 8, 7, 6, 3, 4};

    public enum Kind {
        /** Every bit is {@code a}. */
        CONSTANT,
        /** The row of layer {@code a} that is {@code b} rows down. */
        ROW,
        /** For each cell, the one to its west in {@code a}. */
        WEST,
        EAST,
        AND,
        OR,
        XOR
    }

    public record Gate(Kind kind, int a, int b) {
        public int inputs() {
            return kind == Kind.CONSTANT || kind == Kind.ROW ? 0 : kind == Kind.WEST || kind == Kind.EAST ? 1 : 2;
        }
    }

    private final List<Gate> gates = new ArrayList<>();
    private final Map<List<Object>, Integer> wires = new HashMap<>();
    private final List<Integer> outputs = new ArrayList<>();

    public Circuit() {
        gate(Kind.CONSTANT, 0, 0);
        gate(Kind.CONSTANT, 1, 0);
    }

    /** Of a law with two states. */
    static Circuit of(Law law) {
        var circuit = new Circuit();
        circuit.output(circuit.lives(TruthTable.of(law), circuit.row(0, -1), circuit.row(0, 0), circuit.row(0, 1)));
        return circuit;
    }

    /** Makes a wire the next layer of the result. */
    public void output(int wire) {
        outputs.add(wire);
    }

    public List<Integer> outputs() {
        return outputs;
    }

    /** The wires that the outputs depend on, each after its own inputs. */
    public int[] usedWires() {
        var used = new BitSet();
        for (int output : outputs) {
            used.set(output);
        }
        for (int wire = gates.size() - 1; wire >= 0; wire = used.previousSetBit(wire - 1)) {
            Gate gate = gates.get(wire);
            for (int i = 0; i < gate.inputs() && used.get(wire); i++) {
                used.set(i == 0 ? gate.a : gate.b);
            }
        }
        int[] inOrder = new int[used.cardinality()];
        for (int i = 0; i < inOrder.length; i++) {
            inOrder[i] = used.nextSetBit(i == 0 ? 0 : inOrder[i - 1] + 1);
        }
        return inOrder;
    }

    public Gate gate(int wire) {
        return gates.get(wire);
    }

    public int row(int layer, int down) {
        return gate(Kind.ROW, layer, down);
    }

    /** For each cell, the one that is a step to its right in the wire, or to its left, or itself. */
    public int beside(int wire, int right) {
        return right == 0 ? wire : gate(right < 0 ? Kind.WEST : Kind.EAST, wire, 0);
    }

    public int and(int a, int b) {
        return a == NEVER || b == ALWAYS || a == b ? a : b == NEVER || a == ALWAYS ? b : gate(Kind.AND, a, b);
    }

    public int or(int a, int b) {
        return a == ALWAYS || b == NEVER || a == b ? a : b == ALWAYS || a == NEVER ? b : gate(Kind.OR, a, b);
    }

    public int xor(int a, int b) {
        return a == b ? NEVER : a == NEVER ? b : b == NEVER ? a : gate(Kind.XOR, a, b);
    }

    public int not(int a) {
        return xor(a, ALWAYS);
    }

    public int choose(int question, int no, int yes) {
        if (no == NEVER || yes == ALWAYS) {
            return or(no, and(question, yes));
        }
        if (yes == NEVER || no == ALWAYS) {
            return or(yes, and(not(question), no));
        }
        return xor(no, and(question, yes == not(no) || no == not(yes) ? ALWAYS : xor(no, yes)));
    }

    /** The cells of the middle row that the rule leaves alive. */
    public int lives(TruthTable rule, int above, int cells, int below) {
        if (rule.isTotalistic()) {
            return byCounting(rule, above, cells, below);
        }
        int[] rows = {above, cells, below};
        int[] questions = new int[ORDER.length];
        boolean[] answers = new boolean[TruthTable.SIZE];
        for (int i = 0; i < ORDER.length; i++) {
            questions[i] = beside(rows[ORDER[i] / 3], ORDER[i] % 3 - 1);
        }
        for (int path = 0; path < answers.length; path++) {
            int block = 0;
            for (int i = 0; i < ORDER.length; i++) {
                block |= (path >> (ORDER.length - 1 - i) & 1) << ORDER[i];
            }
            answers[path] = rule.lives(block);
        }
        return decide(answers, questions);
    }

    /** Adds each column of three, then the columns on both sides to the two cells between. A wire is one binary digit. */
    private int byCounting(TruthTable rule, int above, int cells, int below) {
        int[] column = sum(above, below, cells);
        int[] low = sum(beside(column[0], -1), beside(column[0], 1), xor(above, below));
        int[] high = sum(beside(column[1], -1), beside(column[1], 1), and(above, below));
        int carry = and(high[0], low[1]);
        boolean[] upToSeven = new boolean[16];
        for (int i = 0; i < upToSeven.length; i++) {
            upToSeven[i] = rule.lives(i % 2 == 1, i / 2);
        }
        // The three digits of eight are those of none, so only its difference from none is needed.
        boolean[] eight = {rule.lives(false, 8) != upToSeven[0], rule.lives(true, 8) != upToSeven[1]};
        return xor(
                decide(upToSeven, xor(high[1], carry), xor(high[0], low[1]), low[0], cells),
                and(and(high[1], carry), decide(eight, cells)));
    }

    /** The ones and the twos. */
    private int[] sum(int a, int b, int c) {
        return new int[] {xor(xor(a, b), c), or(and(a, b), and(xor(a, b), c))};
    }

    /** The answer at the index whose binary digits are the questions, highest first. */
    private int decide(boolean[] answers, int... questions) {
        int[] cases = new int[answers.length];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = answers[i] ? ALWAYS : NEVER;
        }
        for (int asked = questions.length - 1; asked >= 0; asked--) {
            for (int i = 0; i < 1 << asked; i++) {
                cases[i] = choose(questions[asked], cases[2 * i], cases[2 * i + 1]);
            }
        }
        return cases[0];
    }

    private int gate(Kind kind, int a, int b) {
        var gate = new Gate(kind, a, b);
        boolean swap = gate.inputs() == 2 && a > b;
        List<Object> key = List.of(kind, swap ? b : a, swap ? a : b);
        Integer known = wires.putIfAbsent(key, gates.size());
        if (known == null) {
            gates.add(gate);
        }
        return known == null ? gates.size() - 1 : known;
    }
}
