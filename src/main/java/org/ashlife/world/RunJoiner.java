package org.ashlife.world;

import java.util.function.Consumer;

/** Makes whole runs of the pieces into which words and leaves cut them. */
public final class RunJoiner implements SpanSink {
    private final SpanSink runs;
    private long start;
    private long end;
    private long row;

    private RunJoiner(SpanSink runs) {
        this.runs = runs;
    }

    /** The source must report its pieces in reading order. */
    public static void join(Consumer<SpanSink> source, SpanSink runs) {
        var joiner = new RunJoiner(runs);
        source.accept(joiner);
        joiner.flush();
    }

    @Override
    public void add(long x, long y, long length) {
        if (x != end || y != row) {
            flush();
            start = x;
            row = y;
        }
        end = x + length;
    }

    private void flush() {
        if (end > start) {
            runs.add(start, row, end - start);
        }
    }
}
