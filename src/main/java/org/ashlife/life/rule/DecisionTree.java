package org.ashlife.life.rule;

import java.util.List;

/**
 * A rule as a tree of questions: the state of each neighbour in turn chooses a branch, and the cell's own state then
 * gives the answer. Equal subtrees are shared. A node is the place of its branches in one array.
 */
final class DecisionTree implements RuleFile.Definition {
    private static final int[] ACROSS = {-1, 1, -1, 1, 0, -1, 1, 0, 0};
    private static final int[] DOWN = {-1, -1, 1, 1, -1, 0, 0, 1, 0};

    /** Where N, W, E, S and the cell go in an index of the flat table. */
    private static final int[] PLACES = {16, 8, 0, 12, 4};

    private final int states;
    private final int inputs;
    private final int[] branches;
    private final int root;
    private volatile byte[] flat = {};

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

    /** Five inputs of few states are quicker to look up all at once, four bits each. */
    @Override
    public void step(byte[] from, byte[] to, int stride, int corner, int width, int height) {
        if (inputs > 5 || states > 16) {
            RuleFile.Definition.super.step(from, to, stride, corner, width, height);
            return;
        }
        byte[] answers = flattened();
        for (int row = corner; row < corner + height * stride; row += stride) {
            int across = from[row - 1] << 4 | from[row];
            for (int at = row; at < row + width; at++) {
                across = (across << 4 | from[at + 1]) & 0xfff;
                to[at] = answers[from[at - stride] << 16 | from[at + stride] << 12 | across];
            }
        }
    }

    private byte[] flattened() {
        byte[] answers = flat;
        if (answers.length == 0) {
            answers = new byte[1 << 20];
            flatten(root, 0, 0, answers);
            flat = answers;
        }
        return answers;
    }

    private void flatten(int node, int input, int index, byte[] answers) {
        for (int state = 0; state < states; state++) {
            int more = index | state << PLACES[input];
            if (input + 1 < inputs) {
                flatten(branches[node + state], input + 1, more, answers);
            } else {
                answers[more] = (byte) branches[node + state];
            }
        }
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
