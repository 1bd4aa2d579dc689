package org.ashlife.life.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;

/** Reads {@code @TREE}: a node on each line, as its level and then a branch for each state. */
final class TreeSection implements Section {
    private final List<int[]> nodes = new ArrayList<>();
    private final List<Integer> levels = new ArrayList<>();
    private int states;
    private int neighbours;
    private int promised;

    @Override
    public void take(String line, long number) {
        List<String> words = Section.words(line, " =");
        String value = words.size() == 2 && nodes.isEmpty() ? words.get(1) : line;
        switch (words.isEmpty() ? "" : words.get(0)) {
            case "num_states" -> states = Section.number(value, "num_states", 2, Rule.MOST_STATES);
            case "num_neighbors" -> neighbours = Section.number(value, "num_neighbors", 4, 8);
            case "num_nodes" -> promised = Section.number(value, "num_nodes", 1, 100_000_000);
            default -> node(words);
        }
    }

    private void node(List<String> words) {
        if (states == 0 || promised == 0 || (neighbours != 4 && neighbours != 8)) {
            throw Refusal.of("ruleFile.treeHeader");
        }
        if (words.size() != states + 1) {
            throw Refusal.of("ruleFile.length", words.size(), states + 1);
        }
        int level = Section.number(words.get(0), Words.of("ruleFile.aLevel"), 1, neighbours + 1);
        int[] branches = new int[states];
        Arrays.setAll(
                branches, i -> level == 1 ? Section.state(words.get(i + 1), states) : child(words.get(i + 1), level));
        nodes.add(branches);
        levels.add(level);
    }

    private int child(String word, int level) {
        long node = Limits.parse(word);
        if (node < 0 || node >= nodes.size() || levels.get((int) node) != level - 1) {
            throw Refusal.of("ruleFile.child", word, level - 1);
        }
        return (int) node * states;
    }

    @Override
    public RuleFile.Definition build() {
        if (nodes.isEmpty() || nodes.size() != promised) {
            throw Refusal.of("ruleFile.nodes", nodes.size(), promised);
        }
        if (levels.get(nodes.size() - 1) != neighbours + 1) {
            throw Refusal.of("ruleFile.root", neighbours + 1);
        }
        return new DecisionTree(states, neighbours + 1, nodes);
    }
}
