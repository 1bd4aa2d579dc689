package org.ashlife.ui.document;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.ashlife.ui.services.Job;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Playhead;

/** The selected cells, taken as a pattern of their own. */
final class SelectedPattern<S> {
    private record Step<S>(Lift.Lifted<S> before, Lift.Lifted<S> after) {}

    private final Document<S> document;
    private final Selection<S> selection;

    /** Each step starts from the selection that the last one left, so quick presses wait their turn. */
    private int stepsAsked;

    SelectedPattern(Document<S> document, Selection<S> selection) {
        this.document = document;
        this.selection = selection;
    }

    void shrink() {
        document.whenSettled(() -> {
            S world = document.world();
            Region chosen = selection.box();
            Lift<S> lift = selection.lift();
            Supplier<Lift.Lifted<S>> shrinking = () -> {
                Lift.Lifted<S> now = lift.from(world, chosen);
                Region bounds = selection.patternEditor().bounds(lift.alone(world, chosen), chosen);
                return new Lift.Lifted<>(now.rest(), now.piece(), bounds, world);
            };
            document.compute(shrinking, shrunk -> {
                if (shrunk.region().isEmpty()) {
                    document.notices().news("selection.empty");
                } else if (selection.box().equals(chosen)) {
                    lift.keep(shrunk, shrunk, new Object());
                    selection.reframe(shrunk.region());
                }
            });
        });
    }

    /** The selection follows what leaves it, so no cell is lost at its edge. */
    void advance() {
        if (stepsAsked++ == 0) {
            document.playback().pause();
            document.whenSettled(this::step);
        }
    }

    private void step() {
        Playhead<S> from = document.now();
        Region chosen = selection.box();
        long steps = document.playback().stepSize().getValue();
        Lift<S> lift = selection.lift();

        var taken = new AtomicBoolean();
        Supplier<Step<S>> advancing = () -> {
            Piece<S> later = selection.patternEditor().advanced(lift.alone(from.world(), chosen), chosen, steps);
            Region box = chosen.contains(later.target()) ? chosen : later.target();
            Lift.Lifted<S> now = lift.from(from.world(), chosen);
            return new Step<>(now, lift.replaced(now, later, box));
        };
        Job job = document.compute(advancing, step -> {
            taken.set(document.isSettled()
                    && document.version().isSameAs(from.run())
                    && document.now().tick() == from.tick()
                    && selection.box().equals(chosen));
            if (taken.get()) {
                Runnable follow = () -> selection.reframe(step.after.region());
                document.edit(world -> lift.keep(step.before, step.after, new Object()), new Object(), follow);
            }
        });
        job.afterwards(() -> {
            stepsAsked = taken.get() && !document.isReadOnly() && !from.hasLaterEdits() ? stepsAsked - 1 : 0;
            if (stepsAsked > 0) {
                document.whenSettled(this::step);
            }
        });
    }
}
