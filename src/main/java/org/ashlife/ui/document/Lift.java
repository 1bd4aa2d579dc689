package org.ashlife.ui.document;

import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/**
 * Keeps selected cells apart from the rest of their world while they are moved, turned or advanced. The document always
 * holds the two together, so saving and playing need not know. Each move starts again from the rest, so what the cells
 * pass over comes back untouched. They are put down when the world or the selection changes in any other way.
 *
 * <p>It compares whole worlds, so it is not for the FX thread.
 */
final class Lift<S> {
    /** @param region the selection, which holds all the full cells of the piece */
    record Lifted<S>(S rest, Piece<S> piece, Region region, S together) {}

    private static final int MOST_REMEMBERED = 100;

    private final Editor.OfCells<S> editor;
    private volatile @Nullable Lifted<S> last;
    private @Nullable Object series;

    /** How the cells lay before and after each step of undo, the latest first. */
    private final Deque<Lifted<S>> earlier = new ConcurrentLinkedDeque<>();

    Lift(Editor.OfCells<S> editor) {
        this.editor = editor;
    }

    /** The cells that are lifted already, or else those that lie in the region now. */
    Lifted<S> from(S world, Region region) {
        return lifted(world, region)
                .orElseGet(() -> new Lifted<>(editor.erased(world, region), Piece.of(world, region), region, world));
    }

    /** A world in which the region holds the selected cells, and nothing that lies under them. */
    S alone(S world, Region region) {
        return lifted(world, region)
                .map(now -> editor.stamped(editor.erased(world, region), now.piece))
                .orElse(world);
    }

    /** The selected cells carried as {@code way} carries its source, which is the selection. */
    Lifted<S> moved(Lifted<S> now, Piece<?> way) {
        return replaced(now, now.piece.followedBy(way), way.target());
    }

    Lifted<S> replaced(Lifted<S> now, Piece<S> piece, Region region) {
        return new Lifted<>(now.rest, piece, region, editor.stamped(now.rest, piece));
    }

    /** Gives the world for the document to hold. Changes of one series are one step of undo. */
    @SuppressWarnings("ReferenceEquality")
    synchronized S keep(Lifted<S> before, Lifted<S> after, Object of) {
        if (before != earlier.peek()) {
            earlier.push(before);
        } else if (of == series) {
            earlier.pop();
        }
        earlier.push(after);
        while (earlier.size() > MOST_REMEMBERED) {
            earlier.removeLast();
        }
        series = of;
        last = after;
        return after.together;
    }

    /** Takes up the cells again as they lay in a world that undo or redo has brought back, and gives their box. */
    @SuppressWarnings("ReferenceEquality")
    Optional<Region> resume(S world) {
        // An empty box leaves the world the same wherever it goes, so the place that it is leaving comes last.
        Optional<Lifted<S>> found = earlier.stream()
                .filter(then -> then.together.equals(world))
                .min(Comparator.comparing(then -> then == last));
        found.ifPresent(then -> last = then);
        return found.map(Lifted::region);
    }

    private Optional<Lifted<S>> lifted(S world, Region region) {
        return Optional.ofNullable(last).filter(now -> now.region.equals(region) && now.together.equals(world));
    }
}
