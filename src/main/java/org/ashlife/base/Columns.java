package org.ashlife.base;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tables in plain text. */
public final class Columns {
    private Columns() {}

    public static String aligned(List<List<String>> rows, String indent) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(i ->
                        rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                                .mapToObj(i -> row.get(i)
                                        + " ".repeat(widths[i] - row.get(i).length() + 3))
                                .collect(Collectors.joining("", indent, ""))
                                .stripTrailing()
                        + "\n")
                .collect(Collectors.joining());
    }
}
