package org.ashlife.life.engine;

import org.ashlife.world.SpanSink;

/** Receives cells a horizontal run of one state at a time. As a {@link SpanSink} it takes cells of state 1. */
@FunctionalInterface
public interface StateSink extends SpanSink {
    void add(long x, long y, long length, int state);

    @Override
    default void add(long x, long y, long length) {
        add(x, y, length, 1);
    }
}
