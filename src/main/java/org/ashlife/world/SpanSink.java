package org.ashlife.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Receives full cells a horizontal run at a time. */
@FunctionalInterface
public interface SpanSink {
    void add(long x, long y, long length);

    /** Takes 64 cells at once, the one at x in the lowest bit. */
    default void addWord(long x, long y, long word) {
        Bits.runs(word, x, y, this);
    }

    /** The runs that the source reports, unless there are more than so many. */
    static Optional<List<Region>> upTo(int most, Consumer<SpanSink> source) {
        class TooMany extends RuntimeException {}
        List<Region> runs = new ArrayList<>();
        try {
            source.accept((x, y, length) -> {
                if (runs.size() == most) {
                    throw new TooMany();
                }
                runs.add(new Region(x, y, length, 1));
            });
            return Optional.of(runs);
        } catch (TooMany stopped) {
            return Optional.empty();
        }
    }
}
