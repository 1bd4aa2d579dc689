package org.ashlife.world.reading;

import java.util.List;
import java.util.regex.Pattern;

/** Follows the numbers on a history's labels, to tell where a run starts. A statistic goes back too, but does not count. */
final class RunFinder {
    private static final Pattern INITIAL =
            Pattern.compile("(?i)^(?!.*(?:popula|viv[ao]s|live)).{0,200}\\b(?:ini[ct]ial|original|in[ií]cio\\b)");

    private long last = -1;
    private boolean rising;
    /** Whether the bare numbers of this run have gone 0, 1, 2, … so far. */
    private boolean counting = true;

    /** {@code own} holds the board's number, and is the same as {@code above} unless numbers stand below. */
    boolean startsRun(List<Label> above, List<Label> own, int width) {
        long generation = Long.MAX_VALUE;
        long bare = -1;
        for (Label label : own) {
            long count = label.count();
            generation = Math.min(generation, label.generation().orElse(generation));
            boolean mayBeSize = last < 0 && count == width;
            bare = count >= 0 && !mayBeSize && (bare < 0 || count == last + 1 || count <= 1) ? count : bare;
        }
        boolean worded = generation != Long.MAX_VALUE;
        long number = worded ? generation : bare;
        boolean starts = (number >= 0 && (worded || counting) && (number == 0 || (rising && number < last)))
                || above.stream()
                        .anyMatch(label -> !label.isPlainCounter()
                                && INITIAL.matcher(label.text()).lookingAt()
                                && (label.generation().isEmpty() || own.contains(label)));
        last = starts ? -1 : last;
        counting = (starts || counting) && (number < 0 || (last < 0 ? number <= 1 : number == last + 1));
        if (starts || number >= 0) {
            rising = last >= 0 && (number > last || (rising && number == last));
            last = number;
        }
        return starts;
    }
}
