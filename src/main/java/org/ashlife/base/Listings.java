package org.ashlife.base;

import java.util.List;
import java.util.stream.Collectors;

/** Text that is shown as it was written. */
public final class Listings {
    private Listings() {}

    /** The first lines, and the start of each. An ellipsis stands for what is left out. */
    public static String cut(String text, int mostLines, int mostColumns) {
        List<String> lines = text.stripTrailing().lines().limit(mostLines + 1).toList();
        return lines.stream()
                        .limit(mostLines)
                        .map(line -> line.length() > mostColumns ? line.substring(0, mostColumns) + "…" : line)
                        .collect(Collectors.joining("\n"))
                + (lines.size() > mostLines ? "\n…" : "");
    }
}
