package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import org.ashlife.base.Cancellation;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.tree.NodeStore;
import org.ashlife.life.engine.tree.Quadtree;
import org.ashlife.life.engine.tree.TreeEditor;
import org.ashlife.life.engine.tree.Weave;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.TwoState;

/** Writes each distinct node of a quadtree once, children first. */
final class MacrocellWriter {
    private final Writer out;
    private final Map<Integer, Integer> nodes = new HashMap<>();
    /** The nodes that are smaller than a leaf, by their line. */
    private final Map<String, Integer> small = new HashMap<>();

    private int count;

    MacrocellWriter(Writer out) {
        this.out = out;
    }

    void write(LifeFile file) throws IOException {
        World world = file.world();
        var plane = (Plane) world.withRule(LifeLike.LIFE, state -> state).withEdges(Edges.UNBOUNDED);
        States<Quadtree> cells = plane.cells().map(layer -> TreeEditor.nudged(layer, false));
        out.write("[M2] (Ashlife)\n#R " + RuleSpec.of(world) + "\n");
        if (file.generationInPhase() != 0) {
            out.write("#G " + file.generationInPhase() + "\n");
        }
        NoteLines.write(file.notes(), out, "#N ", "#O ", "#C ");
        // Golly 3 refuses anything but nodes and comments here.
        for (String line : file.ruleText().lines().toList()) {
            out.write((MacrocellReader.DEFINITION + " " + line).strip() + "\n");
        }
        Quadtree tree = world.rule() instanceof TwoState ? cells.layer(0) : Weave.together(cells);
        number(tree.store(), tree.root(), tree.level(), world.rule() instanceof TwoState);
    }

    private int number(NodeStore store, int node, int level, boolean twoStates) throws IOException {
        if (node == 0 || nodes.containsKey(node)) {
            return nodes.getOrDefault(node, 0);
        }
        var line = new StringBuilder().append(level);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            line.append(' ')
                    .append(
                            level > (twoStates ? NodeStore.LEAF_LEVEL : NodeStore.STATE_LEAF_LEVEL)
                                    ? number(store, store.child(node, quadrant), level - 1, twoStates)
                                    : twoStates ? bitmap(store, node, quadrant) : fourStates(store, node, quadrant));
        }
        nodes.put(node, emit(line.toString()));
        return count;
    }

    private int bitmap(NodeStore store, int leaf, int quadrant) throws IOException {
        var rows = new StringBuilder();
        int length = 0;
        for (int y = 0; y < 8; y++) {
            int row = store.row(leaf, quadrant / 2 * 8 + y) >> (quadrant % 2 * 8) & 0xff;
            for (int rest = row; rest != 0; rest >>= 1) {
                rows.append((rest & 1) == 0 ? '.' : '*');
            }
            rows.append('$');
            length = row == 0 ? length : rows.length();
        }
        return length == 0 ? 0 : emitOnce(rows.substring(0, length));
    }

    private int fourStates(NodeStore store, int leaf, int quadrant) throws IOException {
        var line = new StringBuilder("1");
        for (int i = 0; i < 4; i++) {
            line.append(' ').append(store.state(leaf, quadrant % 2 * 2 + i % 2, quadrant / 2 * 2 + i / 2));
        }
        return "1 0 0 0 0".contentEquals(line) ? 0 : emitOnce(line.toString());
    }

    private int emitOnce(String line) throws IOException {
        if (!small.containsKey(line)) {
            small.put(line, emit(line));
        }
        return small.getOrDefault(line, 0);
    }

    private int emit(String line) throws IOException {
        Cancellation.check();
        out.write(line + "\n");
        return ++count;
    }
}
