package org.ashlife.timeline;

import java.util.List;
import java.util.stream.Stream;

/** The truth about a document: its edited frames, the first at tick 0. Every other frame follows from them. */
public final class Run<S> {
    private final List<Frame<S>> edits;

    private Run(List<Frame<S>> edits) {
        this.edits = edits;
    }

    public static <S> Run<S> from(S start) {
        return new Run<>(List.of(new Frame<>(0, start)));
    }

    public S start() {
        return edits.get(0).world();
    }

    public List<Frame<S>> edits() {
        return edits;
    }

    public Frame<S> lastEdit() {
        return edits.get(edits.size() - 1);
    }

    /** The latest edit that this tick follows from. */
    public Frame<S> editBefore(long tick) {
        int i = edits.size() - 1;
        while (edits.get(i).tick() > tick) {
            i--;
        }
        return edits.get(i);
    }

    /** This run with the frame added, and the future that it rewrites dropped. */
    public Run<S> with(Frame<S> edit) {
        return new Run<>(Stream.concat(edits.stream().filter(earlier -> earlier.tick() < edit.tick()), Stream.of(edit))
                .toList());
    }

    /** The first tick at which two runs may differ. */
    long partsFrom(Run<S> other) {
        int shared = 0;
        while (shared < edits.size()
                && shared < other.edits.size()
                && edits.get(shared).equals(other.edits.get(shared))) {
            shared++;
        }
        return Math.min(tickOfEdit(shared), other.tickOfEdit(shared));
    }

    private long tickOfEdit(int index) {
        return index < edits.size() ? edits.get(index).tick() : Long.MAX_VALUE;
    }
}
