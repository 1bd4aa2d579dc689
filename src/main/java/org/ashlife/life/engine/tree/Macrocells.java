package org.ashlife.life.engine.tree;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.LongToIntFunction;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.States;
import org.ashlife.world.Bits;

/** The nodes of Golly's macrocell format: one a line, numbered from 1, the root last. */
public final class Macrocells {
    private static final int DEEPEST = 62;

    private final LongToIntFunction checkedState;
    private final List<Digit> digits = new ArrayList<>(List.of(new Digit()));
    private int[] levels = new int[64];
    private int count;

    /** {@code checkedState} is given each state that is read, and may refuse it. */
    public Macrocells(LongToIntFunction checkedState) {
        this.checkedState = checkedState;
    }

    public static void write(States<Quadtree> cells, boolean twoStates, Writer out) throws IOException {
        States<Quadtree> raised = cells.map(layer -> TreeEditor.nudged(layer, false));
        Quadtree tree = twoStates ? raised.layer(0) : Weave.together(raised);
        new MacrocellWriter(tree.store, out).number(tree.root, tree.level);
    }

    /** Takes the line of the next node. */
    public void read(String line) {
        if (Character.isDigit(line.charAt(0))) {
            node(line);
        } else {
            digits.get(0).set(add(Digit.BITMAP_LEVEL), bitmap(line));
        }
    }

    /** The cells of the node that was read last. */
    public States<Quadtree> cells() {
        return new States<>(
                digits.stream().map(digit -> digit.tree(count, levels[count])).toList());
    }

    private static long bitmap(String line) {
        long bits = 0;
        int x = 0;
        int y = 0;
        for (int i = 0; i < line.length(); i++) {
            char symbol = line.charAt(i);
            if (symbol == '$') {
                x = 0;
                y++;
            } else if (symbol != '.' && symbol != '*') {
                throw Refusal.of("pattern.badSymbol", String.valueOf(symbol));
            } else if (x >= 8 || y >= 8) {
                throw Refusal.of("macrocell.leaf");
            } else {
                bits |= (symbol == '*' ? 1L : 0L) << (8 * y + x++);
            }
        }
        return bits;
    }

    private void node(String line) {
        var fields = new StringTokenizer(line);
        if (fields.countTokens() != 5 || !line.chars().allMatch(c -> c == ' ' || (c >= '0' && c <= '9'))) {
            throw Refusal.of("pattern.badLine");
        }
        long level = Limits.parse(fields.nextToken());
        if (level < 1 || level > DEEPEST) {
            throw Refusal.of(level < 1 ? "pattern.badLine" : "limit.plane");
        }
        int[] children = new int[4];
        Arrays.setAll(children, i -> child(Limits.parse(fields.nextToken()), (int) level - 1));
        int number = add((int) level);
        long[] values = new long[4];
        for (int digit = 0; digit < digits.size(); digit++) {
            for (int i = 0; i < 4; i++) {
                values[i] = level == 1
                        ? children[i] >> digit & 1
                        : digits.get(digit).get(children[i]);
            }
            digits.get(digit).set(number, digits.get(digit).join(values, (int) level));
        }
    }

    /** The number of an earlier node, or at level 0 a state. */
    private int child(long number, int level) {
        if (level == 0) {
            int state = checkedState.applyAsInt(number);
            while (state >> digits.size() != 0) {
                digits.add(new Digit());
            }
            return state;
        }
        if (number > count) {
            throw Refusal.of("macrocell.ahead", Long.toString(number));
        }
        if (number != 0 && levels[(int) number] != level) {
            throw Refusal.of("macrocell.level", Long.toString(number));
        }
        return (int) number;
    }

    private int add(int level) {
        if (++count == levels.length) {
            levels = Arrays.copyOf(levels, 2 * count);
        }
        levels[count] = level;
        return count;
    }

    /** One binary digit of the states in a macrocell file's nodes. A node of level 3 or less is an 8×8 bitmap, a byte a row. */
    private static final class Digit {
        static final int BITMAP_LEVEL = 3;

        private final NodeStore store = new NodeStore();
        /** By the node's number. Those that came before this digit was first seen are empty. */
        private long[] values = {};

        long get(int number) {
            return number < values.length ? values[number] : 0;
        }

        void set(int number, long value) {
            values = number < values.length ? values : Arrays.copyOf(values, 2 * number + 64);
            values[number] = value;
        }

        long join(long[] children, int level) {
            if (level <= BITMAP_LEVEL) {
                int half = 1 << (level - 1);
                return children[0] | children[1] << half | children[2] << (8 * half) | children[3] << (9 * half);
            }
            if (level == NodeStore.LEAF_LEVEL) {
                return store.leaf(y ->
                        (children[y / 8 * 2] >>> (8 * y) & 0xff) | (children[y / 8 * 2 + 1] >>> (8 * y) & 0xff) << 8);
            }
            return store.join((int) children[0], (int) children[1], (int) children[2], (int) children[3]);
        }

        /** Golly starts the root's south-east child at (0, 1), one row below where a quadtree has it. */
        Quadtree tree(int number, int level) {
            long root = get(number);
            if (level > NodeStore.LEAF_LEVEL) {
                return TreeEditor.nudged(Quadtree.of(store, (int) root, level), true);
            }
            var cells = new TreeBuilder();
            int half = (1 << level) / 2;
            for (int y = 0; y < 2 * half; y++) {
                Bits.runs(
                        level == NodeStore.LEAF_LEVEL ? store.row((int) root, y) : root >>> (8 * y) & 0xff,
                        -half,
                        y - half + 1,
                        cells);
            }
            return cells.build();
        }
    }
}
