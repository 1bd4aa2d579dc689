package org.ashlife.life.engine.kernel;

import org.ashlife.life.engine.Circuit;

/** Goes through a circuit gate by gate. It is slow, but needs no time to get ready. */
final class PlainKernel implements Kernel {
    private final Circuit circuit;
    private final int[] used;

    PlainKernel(Circuit circuit) {
        this.circuit = circuit;
        used = circuit.usedWires();
    }

    @Override
    public void step(long[] from, long[] to, int start, int end) {
        long[] wires = new long[used[used.length - 1] + 1];
        for (int row = start; row < end; row++) {
            for (int wire : used) {
                Circuit.Gate gate = circuit.gate(wire);
                wires[wire] = switch (gate.kind()) {
                    case CONSTANT -> -gate.a();
                    case ROW -> from[gate.a() * LAYER + row + gate.b()];
                    case WEST -> wires[gate.a()] << 1;
                    case EAST -> wires[gate.a()] >>> 1;
                    case AND -> wires[gate.a()] & wires[gate.b()];
                    case OR -> wires[gate.a()] | wires[gate.b()];
                    case XOR -> wires[gate.a()] ^ wires[gate.b()];
                };
            }
            for (int layer = 0; layer < circuit.outputs().size(); layer++) {
                to[layer * LAYER + row] = wires[circuit.outputs().get(layer)];
            }
        }
    }
}
