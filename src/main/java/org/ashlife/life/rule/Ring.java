package org.ashlife.life.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ashlife.base.Refusal;

/**
 * The neighbours that a table lists, clockwise, and what its symmetries do to them.
 *
 * @param inputs for each neighbour, the input of a {@link DecisionTree} that it is
 */
record Ring(String name, Neighbourhood neighbourhood, List<Integer> inputs, List<String> symmetries) {
    private static final List<Ring> ALL = List.of(
            new Ring(
                    "vonNeumann",
                    Neighbourhood.VON_NEUMANN,
                    List.of(0, 2, 3, 1),
                    "none rotate4 rotate4reflect reflect_horizontal permute"),
            new Ring(
                    "Moore",
                    Neighbourhood.MOORE,
                    List.of(4, 1, 6, 3, 7, 2, 5, 0),
                    "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"),
            new Ring(
                    "hexagonal",
                    Neighbourhood.HEXAGONAL,
                    List.of(4, 6, 3, 7, 5, 0),
                    "none rotate2 rotate3 rotate6 rotate6reflect permute"),
            new Ring(
                    "oneDimensional",
                    new Neighbourhood(Neighbourhood.Shape.LINE, 1),
                    List.of(1, 2),
                    "none reflect permute"));

    private Ring(String name, Neighbourhood neighbourhood, List<Integer> inputs, String symmetries) {
        this(name, neighbourhood, inputs, Section.words(symmetries, " "));
    }

    static Ring named(String name) {
        return ALL.stream()
                .filter(ring -> ring.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusal.of(
                        "ruleFile.choice", name, ALL.stream().map(Ring::name).collect(Collectors.joining(", "))));
    }

    /** How many inputs its tree has. */
    int treeInputs() {
        return inputs.size() > 4 ? 9 : 5;
    }

    /** Reports each different order that the symmetry gives these neighbours. */
    <T> void forEachImage(List<T> neighbours, String symmetry, Consumer<List<T>> images) {
        if (symmetry.equals("permute")) {
            permute(new ArrayList<>(neighbours), 0, images);
            return;
        }
        int size = neighbours.size();
        int turns = symmetry.startsWith("rotate") ? symmetry.charAt(6) - '0' : symmetry.equals("reflect") ? 2 : 1;
        Set<List<T>> different = new LinkedHashSet<>();
        for (int way : symmetry.contains("reflect") ? List.of(1, -1) : List.of(1)) {
            for (int turn = 0; turn < turns; turn++) {
                List<T> image = new ArrayList<>();
                for (int i = 0; i < size; i++) {
                    image.add(neighbours.get(Math.floorMod(way * i + turn * size / turns, size)));
                }
                different.add(image);
            }
        }
        different.forEach(images);
    }

    private static <T> void permute(List<T> items, int settled, Consumer<List<T>> images) {
        if (settled == items.size()) {
            images.accept(items);
        }
        Set<T> tried = new HashSet<>();
        for (int i = settled; i < items.size(); i++) {
            if (tried.add(items.get(i))) {
                Collections.swap(items, settled, i);
                permute(items, settled + 1, images);
                Collections.swap(items, settled, i);
            }
        }
    }
}
