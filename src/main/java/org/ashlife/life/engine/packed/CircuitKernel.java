package org.ashlife.life.engine.packed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ashlife.life.engine.TruthTable;

/**
 * Any two-state rule on 3×3 cells, as a circuit of switches. A switch looks at one of the nine cells, and passes on
 * what the rule would be with that cell dead or with it alive. Equal remainders of the rule share a switch, which
 * makes it a binary decision diagram: some dozens of switches for a table of 512 entries.
 *
 * <p>Each switch runs over a few hundred words before the next does, in a loop so plain that the compiler turns it into
 * vector instructions.
 */
final class CircuitKernel implements Kernel {
    /** In words. The loops are quickest when their length is a constant. */
    private static final int CHUNK = 256;

    // The first nine wires are the cells.
    private static final int NEVER = 9;
    private static final int ALWAYS = 10;

    private static final ThreadLocal<long[][]> WIRES = ThreadLocal.withInitial(() -> new long[0][]);

    private record Switch(int cell, int ifDead, int ifAlive) {}

    private final List<Switch> switches = new ArrayList<>();
    private final Map<TruthTable, Integer> wireOf = new HashMap<>();
    private final List<Integer> order = new ArrayList<>();
    private final int output;

    CircuitKernel(TruthTable rule) {
        for (int cell = 0; cell < 9; cell++) {
            int bit = 1 << cell;
            wireOf.put(new TruthTable(block -> (block & bit) != 0), cell);
        }
        wireOf.put(new TruthTable(block -> false), NEVER);
        wireOf.put(new TruthTable(block -> true), ALWAYS);
        // Of the cells that are left, the next to ask about is the one that leaves the fewest different remainders.
        for (Set<TruthTable> open = Set.of(rule); order.size() < 9; ) {
            Set<TruthTable> tables = open;
            order.add(IntStream.range(0, 9)
                    .boxed()
                    .filter(cell -> !order.contains(cell))
                    .min(Comparator.comparingInt(
                            cell -> remainders(tables, cell).size()))
                    .orElseThrow());
            open = remainders(open, order.get(order.size() - 1));
        }
        output = wire(rule, 0);
    }

    private static Set<TruthTable> remainders(Set<TruthTable> tables, int cell) {
        Set<TruthTable> remainders = new HashSet<>();
        for (TruthTable table : tables) {
            remainders.add(table.given(cell, false));
            remainders.add(table.given(cell, true));
        }
        return remainders;
    }

    private int wire(TruthTable table, int depth) {
        Integer known = wireOf.get(table);
        if (known != null) {
            return known;
        }
        int cell = order.get(depth);
        int ifDead = wire(table.given(cell, false), depth + 1);
        int ifAlive = wire(table.given(cell, true), depth + 1);
        if (ifDead == ifAlive) {
            return ifDead;
        }
        switches.add(new Switch(cell, ifDead, ifAlive));
        wireOf.put(table, ALWAYS + switches.size());
        return ALWAYS + switches.size();
    }

    @Override
    public void step(long[] from, long[] to, int start, int end, long[] mask) {
        long[][] wires = WIRES.get();
        if (wires.length <= ALWAYS + switches.size()) {
            wires = new long[ALWAYS + 1 + switches.size()][CHUNK];
            Arrays.fill(wires[ALWAYS], -1);
            WIRES.set(wires);
        }
        for (int at = start; at < end; at += CHUNK) {
            int length = Math.min(CHUNK, end - at);
            for (int row = 0; row < 3; row++) {
                int first = at + (row - 1) * mask.length;
                read(from, first, wires[3 * row], wires[3 * row + 1], wires[3 * row + 2], length);
            }
            for (int i = 0; i < switches.size(); i++) {
                Switch next = switches.get(i);
                choose(wires[next.cell], wires[next.ifDead], wires[next.ifAlive], wires[ALWAYS + 1 + i]);
            }
            System.arraycopy(wires[output], 0, to, at, length);
        }
        for (int column = 0; column < mask.length; column++) {
            for (int at = start + column; mask[column] != -1 && at < end; at += mask.length) {
                to[at] &= mask[column];
            }
        }
    }

    private static void read(long[] from, int at, long[] west, long[] middle, long[] east, int length) {
        System.arraycopy(from, at - 1, west, 0, length);
        System.arraycopy(from, at, middle, 0, length);
        System.arraycopy(from, at + 1, east, 0, length);
        for (int i = 0; i < CHUNK; i++) {
            west[i] = middle[i] << 1 | west[i] >>> 63;
            east[i] = middle[i] >>> 1 | east[i] << 63;
        }
    }

    private static void choose(long[] cell, long[] ifDead, long[] ifAlive, long[] out) {
        for (int i = 0; i < CHUNK; i++) {
            out[i] = ifDead[i] ^ (cell[i] & (ifDead[i] ^ ifAlive[i]));
        }
    }
}
