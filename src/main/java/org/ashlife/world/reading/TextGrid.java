package org.ashlife.world.reading;

import java.util.List;
import java.util.OptionalLong;

/**
 * One grid of a file: for each row, a bit for each cell of the first kind and of the second. Rows of the second
 * kind may be shorter or longer than the grid needs.
 *
 * @param line where its first row is
 * @param labels the lines of text just above it
 * @param sized whether a size line came before it
 * @param generations the count in a judge file's first line
 * @param startsRun whether it is the first, has a new size, or is labelled as a beginning
 */
public record TextGrid(
        int width,
        List<long[]> first,
        List<long[]> second,
        long line,
        List<String> labels,
        boolean sized,
        OptionalLong generations,
        boolean startsRun) {
    public int height() {
        return first.size();
    }
}
