package org.ashlife.life.rule;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Bits;
import org.jspecify.annotations.Nullable;

/**
 * A list of transitions, of which the first that fits a cell gives its next state. For each input and each state, a set
 * of bits says which transitions allow it, so those that fit are an intersection.
 *
 * <p>That is slow for every cell, so the intersections are made once, as a {@link DecisionTree}: a node is the set of
 * transitions that still fit. A few tables have too large a tree, and keep to the slow way.
 */
final class TransitionTable implements RuleFile.Definition {
    /** In words of the sets that are intersected, with so many more for each set. */
    private static final long MOST_WORK = 60_000_000;

    private static final int WORK_FOR_A_SET = 30;

    /** The states that each input of the tree may have. */
    record Transition(List<BitSet> inputs, int result, long line) {}

    private final int states;
    private final Ring ring;
    private final int inputs;
    private final int[] results;
    private final long[] lines;
    private final long[][][] allowing;
    private final @Nullable DecisionTree tree;

    TransitionTable(int states, Ring ring, List<Transition> transitions) {
        this.states = states;
        this.ring = ring;
        inputs = ring.treeInputs();
        results = transitions.stream().mapToInt(Transition::result).toArray();
        lines = transitions.stream().mapToLong(Transition::line).toArray();
        allowing = new long[inputs][states][Bits.words(results.length)];
        for (int i = 0; i < results.length; i++) {
            Cancellation.check();
            for (int input = 0; input < inputs; input++) {
                BitSet allowed = transitions.get(i).inputs.get(input);
                for (int state = allowed.nextSetBit(0); state >= 0; state = allowed.nextSetBit(state + 1)) {
                    allowing[input][state][i >> 6] |= 1L << i;
                }
            }
        }
        tree = new Growth().tree();
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public Neighbourhood neighbourhood() {
        return ring.neighbourhood();
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        return tree == null ? bySearch(cells, at, stride) : tree.next(cells, at, stride);
    }

    @Override
    public void step(byte[] from, byte[] to, int stride, int corner, int width, int height) {
        if (tree == null) {
            RuleFile.Definition.super.step(from, to, stride, corner, width, height);
        } else {
            tree.step(from, to, stride, corner, width, height);
        }
    }

    int bySearch(byte[] cells, int at, int stride) {
        int first = firstThatFits(cells, at, stride);
        return first < 0 ? cells[at] & 0xff : results[first];
    }

    @Override
    public OptionalLong line(byte[] cells, int at, int stride) {
        int first = firstThatFits(cells, at, stride);
        return OptionalLong.of(first < 0 ? 0 : lines[first]);
    }

    private int firstThatFits(byte[] cells, int at, int stride) {
        for (int word = 0; word < allowing[0][0].length; word++) {
            long fitting = -1;
            for (int input = inputs - 1; input >= 0 && fitting != 0; input--) {
                fitting &= allowing[input][DecisionTree.cell(cells, at, stride, input, inputs)][word];
            }
            if (fitting != 0) {
                return 64 * word + Long.numberOfTrailingZeros(fitting);
            }
        }
        return -1;
    }

    private final class Growth {
        private final List<int[]> nodes = new ArrayList<>();
        private final Map<IntBuffer, Integer> byBranches = new HashMap<>();
        private final List<Map<BitSet, Integer>> byFitting = Stream.<Map<BitSet, Integer>>generate(HashMap::new)
                .limit(inputs)
                .toList();
        private final List<List<BitSet>> allowed = Stream.of(allowing)
                .map(input -> Stream.of(input).map(BitSet::valueOf).toList())
                .toList();
        private long work;

        @Nullable
        DecisionTree tree() {
            var all = new BitSet();
            all.set(0, results.length);
            node(0, all);
            return work > MOST_WORK ? null : new DecisionTree(states, inputs, nodes);
        }

        private int node(int input, BitSet fitting) {
            Integer known = byFitting.get(input).get(fitting);
            if (known != null || work > MOST_WORK) {
                return known == null ? 0 : known;
            }
            Cancellation.check();
            work += (long) states * (WORK_FOR_A_SET + fitting.length() / 64);
            int[] branches = new int[states];
            for (int state = 0; state < states; state++) {
                var still = (BitSet) fitting.clone();
                still.and(allowed.get(input).get(state));
                branches[state] = input + 1 < inputs
                        ? node(input + 1, still)
                        : still.isEmpty() ? state : results[still.nextSetBit(0)];
            }
            // Nodes with the same numbers can be one even at different depths. The root alone must come last.
            Integer twin = input == 0 ? null : byBranches.putIfAbsent(IntBuffer.wrap(branches), nodes.size() * states);
            int node = twin == null ? nodes.size() * states : twin;
            if (twin == null) {
                nodes.add(branches);
            }
            byFitting.get(input).put(fitting, node);
            return node;
        }
    }
}
