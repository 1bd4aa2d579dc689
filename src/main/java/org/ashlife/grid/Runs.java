package org.ashlife.grid;

/** Receives full cells a horizontal run at a time. */
@FunctionalInterface
public interface Runs {
    void add(long x, long y, long length);
}
