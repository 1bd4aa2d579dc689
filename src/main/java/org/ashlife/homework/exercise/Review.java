package org.ashlife.homework.exercise;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;

/**
 * An answer beside the right one, and what is known of the program behind it.
 *
 * @param wrong the places of the comparisons that are wrong
 */
public record Review(List<Comparison> comparisons, NavigableSet<Integer> wrong, Finding finding) {
    public static Review of(List<Comparison> comparisons, Finding finding) {
        NavigableSet<Integer> wrong = new TreeSet<>();
        IntStream.range(0, comparisons.size())
                .filter(i -> !comparisons.get(i).isRight())
                .forEach(wrong::add);
        return new Review(comparisons, wrong, finding);
    }

    public Review with(Finding other) {
        return new Review(comparisons, wrong, other);
    }

    /** The place of the comparison to show first: the first wrong one, or else the last. */
    public int first() {
        return wrong.isEmpty() ? comparisons.size() - 1 : wrong.first();
    }

    /** A sentence or two on what is wrong, or on what was checked. */
    public String summary() {
        if (!wrong.isEmpty() && comparisons.size() > 2) {
            return shown().summary()
                    + (wrong.size() > 1 ? " " + Messages.get("compare.laterWrong", wrong.size() - 1) : "");
        }
        // With a fault such as a missing board, the rest would read as praise.
        if (wrong.isEmpty() && !finding.facts().isEmpty()) {
            return Messages.get("compare.notAsAsked");
        }
        return comparisons.size() <= 2
                ? comparisons.stream().map(Comparison::summary).collect(Collectors.joining(" "))
                : Messages.get("compare.allRight", comparisons.size());
    }

    public Comparison shown() {
        return comparisons.get(first());
    }
}
