package org.ashlife.life.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code @TABLE}. A line lists a cell, its neighbours and its next state. A variable stands for any of its states,
 * and one that is used twice in a line is bound: it is the same state in both places. Each line is expanded into a
 * transition for every value of its bound variables and every image under the symmetry.
 */
final class TableSection implements Section {
    private static final int MOST_TRANSITIONS = 250_000;

    /** A variable's states, in the order in which they were written and as a set. */
    private record Variable(List<Integer> values, BitSet set) {}

    private final Map<String, Variable> variables = new TreeMap<>();
    private final List<TransitionTable.Transition> transitions = new ArrayList<>();
    private final List<BitSet> single = new ArrayList<>();
    private @Nullable Ring ring;
    private String symmetry = "";

    @Override
    public void take(String line, long number) {
        if (line.contains(":")) {
            setting(
                    line.substring(0, line.indexOf(':')).strip(),
                    line.substring(line.indexOf(':') + 1).strip());
        } else if (line.startsWith("var ")) {
            variable(Section.words(line.substring(4), " ={},"));
        } else {
            transition(line, number);
        }
    }

    private void setting(String key, String value) {
        switch (key.toLowerCase(Locale.ROOT)) {
            case "n_states" -> {
                once(single.isEmpty(), key);
                for (int state = 0, all = Section.number(value, key, 2, Rule.MOST_STATES); state < all; state++) {
                    single.add(new BitSet());
                    single.get(state).set(state);
                }
            }
            case "neighborhood", "neighbourhood" -> {
                once(ring == null, key);
                ring = Ring.named(value);
            }
            case "symmetries" -> {
                once(symmetry.isEmpty(), key);
                symmetry = value;
            }
            default -> throw Refusal.of("ruleFile.choice", key, "n_states, neighborhood, symmetries");
        }
        if (ring != null && !symmetry.isEmpty() && !ring.symmetries().contains(symmetry)) {
            throw Refusal.of("ruleFile.choice", symmetry, String.join(", ", ring.symmetries()));
        }
    }

    private static void once(boolean isFirst, String key) {
        if (!isFirst) {
            throw Refusal.of("ruleFile.twice", key);
        }
    }

    private Ring ring() {
        if (ring == null || single.isEmpty() || symmetry.isEmpty()) {
            throw Refusal.of("ruleFile.tableHeader");
        }
        return ring;
    }

    private void variable(List<String> words) {
        ring();
        if (words.size() < 2) {
            throw Refusal.of("ruleFile.variable");
        }
        Set<Integer> values = new LinkedHashSet<>();
        for (String word : words.subList(1, words.size())) {
            Variable known = variables.get(word);
            values.addAll(known == null ? List.of(state(word)) : known.values);
        }
        var set = new BitSet();
        values.forEach(set::set);
        variables.put(words.get(0), new Variable(List.copyOf(values), set));
    }

    private int state(String word) {
        if (!Character.isDigit(word.charAt(0))) {
            throw Refusal.of("ruleFile.unknownVariable", word);
        }
        return Section.state(word, single.size());
    }

    private void transition(String line, long number) {
        int length = ring().inputs().size() + 2;
        List<String> spaced = Section.words(line, " ,");
        List<String> words = spaced.size() == 1 && single.size() <= 10 ? List.of(line.split("", 0)) : spaced;
        if (words.size() != length) {
            throw Refusal.of("ruleFile.length", words.size(), length);
        }
        String result = words.get(length - 1);
        List<String> bound = words.stream()
                .filter(word -> variables.containsKey(word) && words.indexOf(word) != words.lastIndexOf(word))
                .distinct()
                .sorted()
                .toList();
        if (variables.containsKey(result) && !bound.contains(result)) {
            throw Refusal.of("ruleFile.unbound", result);
        }
        List<BitSet> sets = new ArrayList<>();
        for (String word : words) {
            Variable variable = variables.get(word);
            sets.add(variable == null ? single.get(state(word)) : variable.set);
        }
        bind(words, sets, bound, number);
    }

    /** Where two bindings fit one cell, the earlier wins. As in Golly, the first name in the alphabet changes fastest. */
    private void bind(List<String> words, List<BitSet> sets, List<String> unbound, long number) {
        if (unbound.isEmpty()) {
            int result = sets.get(sets.size() - 1).nextSetBit(0);
            ring().forEachImage(
                            sets.subList(1, sets.size() - 1),
                            symmetry,
                            image -> add(sets.get(0), image, result, number));
            return;
        }
        String name = unbound.get(unbound.size() - 1);
        for (int value : requireNonNull(variables.get(name)).values) {
            for (int i = 0; i < words.size(); i++) {
                sets.set(i, words.get(i).equals(name) ? single.get(value) : sets.get(i));
            }
            bind(words, sets, unbound.subList(0, unbound.size() - 1), number);
        }
    }

    private void add(BitSet cell, List<BitSet> neighbours, int result, long line) {
        if (transitions.size() == MOST_TRANSITIONS) {
            throw Refusal.of("limit.transitions", MOST_TRANSITIONS);
        }
        var any = new BitSet();
        any.set(0, single.size());
        List<BitSet> inputs = new ArrayList<>(Collections.nCopies(ring().treeInputs(), any));
        inputs.set(inputs.size() - 1, cell);
        for (int i = 0; i < neighbours.size(); i++) {
            inputs.set(ring().inputs().get(i), neighbours.get(i));
        }
        transitions.add(new TransitionTable.Transition(inputs, result, line));
    }

    @Override
    public RuleFile.Definition build() {
        return new TransitionTable(single.size(), ring(), transitions);
    }
}
