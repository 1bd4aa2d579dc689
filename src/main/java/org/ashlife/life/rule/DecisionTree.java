package org.ashlife.life.rule;

import java.util.List;

/**
 * A rule as a tree of questions: the state of each neighbour in turn chooses a branch, and the cell's own state then
 * gives the answer. Equal subtrees are shared. A node is the place of its branches in one array.
 */
final class DecisionTree implements RuleFile.Definition {
    private static final int[] ACROSS = {-1, 1, -1, 1, 0, -1, 1, 0, 0};
    private static final int[] DOWN = {-1, -1, 1, 1, -1, 0, 0, 1, 0};

    private final int states;
    private final int inputs;
    private final int[] branches;
    private final int root;

    /** There are 5 or 9 inputs, and the root is the last node. */
    DecisionTree(int states, int inputs, List<int[]> nodes) {
        this.states = states;
        this.inputs = inputs;
        branches = new int[nodes.size() * states];
        for (int node = 0; node < nodes.size(); node++) {
            System.arraycopy(nodes.get(node), 0, branches, node * states, states);
        }
        root = branches.length - states;
    }

    /** The state of one input. Nine are asked as NW, NE, SW, SE, N, W, E, S and the cell; five leave out the corners. */
    static int cell(byte[] cells, int at, int stride, int input, int inputs) {
        return cells[at + DOWN[input + 9 - inputs] * stride + ACROSS[input + 9 - inputs]] & 0xff;
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public Neighbourhood neighbourhood() {
        return inputs == 9 ? Neighbourhood.MOORE : Neighbourhood.VON_NEUMANN;
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int[] next = branches;
        int node = root;
        if (inputs == 9) {
            node = next[node + (cells[at - stride - 1] & 0xff)];
            node = next[node + (cells[at - stride + 1] & 0xff)];
            node = next[node + (cells[at + stride - 1] & 0xff)];
            node = next[node + (cells[at + stride + 1] & 0xff)];
        }
        node = next[node + (cells[at - stride] & 0xff)];
        node = next[node + (cells[at - 1] & 0xff)];
        node = next[node + (cells[at + 1] & 0xff)];
        node = next[node + (cells[at + stride] & 0xff)];
        return next[node + (cells[at] & 0xff)];
    }
}
