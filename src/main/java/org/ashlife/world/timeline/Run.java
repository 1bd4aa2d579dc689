package org.ashlife.world.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Notes;

/**
 * The truth about a document: its edited frames, the first at tick 0, and its notes. Every other frame follows from
 * them. Undo, saving and recovery each hold on to one of these.
 */
public final class Run<S> {
    private final List<Frame<S>> edits;
    private final long origin;
    private final Notes notes;

    private Run(List<Frame<S>> edits, long origin, Notes notes) {
        this.edits = edits;
        this.origin = origin;
        this.notes = notes;
    }

    public static <S> Run<S> from(S start) {
        return from(start, 0, Notes.NONE);
    }

    public static <S> Run<S> from(S start, long origin, Notes notes) {
        return new Run<>(List.of(new Frame<>(0, start)), origin, notes);
    }

    public S start() {
        return edits.get(0).world();
    }

    /** What tick 0 is called: a file may say that it holds generation 500. */
    public long origin() {
        return origin;
    }

    public Notes notes() {
        return notes;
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
        List<Frame<S>> kept = new ArrayList<>(edits);
        kept.removeIf(later -> later.tick() >= edit.tick());
        kept.add(edit);
        return new Run<>(List.copyOf(kept), origin, notes);
    }

    public Run<S> withNotes(Notes other) {
        return new Run<>(edits, origin, other);
    }

    /** The run that starts at one of this run's frames, with no later edit. That is what a file holds. */
    public Run<S> startingAt(Frame<S> frame) {
        return from(frame.world(), Math.min(Timeline.LAST_TICK, origin + frame.tick()), notes);
    }

    /** Whether both are made of the very same worlds. Unlike comparing their cells, this takes no time. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isSameAs(Run<?> other) {
        return origin == other.origin
                && notes.equals(other.notes)
                && edits.size() == other.edits.size()
                && IntStream.range(0, edits.size())
                        .allMatch(i -> edits.get(i).tick() == other.edits.get(i).tick()
                                && edits.get(i).world() == other.edits.get(i).world());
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
