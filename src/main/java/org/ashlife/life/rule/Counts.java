package org.ashlife.life.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ashlife.base.Messages;

/** The numbers of live neighbours with which a cell is born, and those with which it survives. */
record Counts(BitSet birth, BitSet survival) {
    boolean lives(boolean alive, int neighbours) {
        return (alive ? survival : birth).get(neighbours);
    }

    String sentence() {
        return sentence(words(birth), words(survival));
    }

    static String sentence(List<String> births, List<String> survivals) {
        return Messages.get("rule.says.birth", births.size(), either(births)) + " "
                + Messages.get("rule.says.survival", survivals.size(), either(survivals));
    }

    String explain(boolean alive, int neighbours) {
        return Messages.get(
                "why." + (alive ? ofLiveCell(neighbours) : birth.get(neighbours) ? "birth" : "dead"), neighbours);
    }

    private String ofLiveCell(int neighbours) {
        if (survival.get(neighbours)) {
            return "survival";
        }
        boolean moreWouldDo = survival.nextSetBit(neighbours) >= 0;
        boolean fewerWouldDo = survival.previousSetBit(neighbours) >= 0;
        return moreWouldDo == fewerWouldDo ? "death" : moreWouldDo ? "loneliness" : "overcrowding";
    }

    /** Each number, or each run of at least so many as its two ends. */
    static List<String> runs(BitSet counts, int shortest, String dash) {
        List<String> runs = new ArrayList<>();
        for (int first = counts.nextSetBit(0); first >= 0; ) {
            int end = counts.nextClearBit(first);
            boolean isRun = end - first >= shortest;
            runs.add(first + (isRun ? dash + (end - 1) : ""));
            first = counts.nextSetBit(isRun ? end : first + 1);
        }
        return runs;
    }

    private static List<String> words(BitSet counts) {
        return runs(counts, 3, "–");
    }

    private static String either(List<String> choices) {
        int last = choices.size() - 1;
        return last < 1
                ? String.join("", choices)
                : Messages.get("rule.says.or", String.join(", ", choices.subList(0, last)), choices.get(last));
    }
}
