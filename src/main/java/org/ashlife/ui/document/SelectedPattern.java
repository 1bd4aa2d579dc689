package org.ashlife.ui.document;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Playhead;

/** The selected cells, taken as a pattern of their own. */
public final class SelectedPattern<S> {
    private final Document<S> document;

    /** Each step starts from the selection that the last one left, so quick presses wait their turn. */
    private int stepsAsked;

    SelectedPattern(Document<S> document) {
        this.document = document;
    }

    /** It may be slow. */
    public BigInteger population(S world, Region region) {
        return editor().population(world, region);
    }

    public void shrink() {
        Selection<S> selection = document.selection();
        document.whenSettled(() -> {
            S world = document.world();
            Region chosen = selection.region().getValue();
            Lift<S> lift = selection.lift();
            document.jobs()
                    .run(
                            "job.working",
                            () -> {
                                Lift.Lifted<S> now = lift.from(world, chosen);
                                return new Lift.Lifted<>(
                                        now.rest(),
                                        now.piece(),
                                        editor().bounds(lift.alone(world, chosen), chosen),
                                        world);
                            },
                            shrunk -> {
                                if (shrunk.region().isEmpty()) {
                                    document.notices().news("selection.empty");
                                } else if (selection.region().getValue().equals(chosen)) {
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
        Selection<S> selection = document.selection();
        Playhead<S> from = document.now();
        Region chosen = selection.region().getValue();
        long steps = document.playback().stepSize().getValue();
        Lift<S> lift = selection.lift();

        var taken = new AtomicBoolean();
        document.jobs()
                .run(
                        "job.working",
                        () -> {
                            Piece<S> later = editor().advanced(lift.alone(from.world(), chosen), chosen, steps);
                            Region box = chosen.contains(later.target()) ? chosen : later.target();
                            Lift.Lifted<S> now = lift.from(from.world(), chosen);
                            return List.of(now, lift.replaced(now, later, box));
                        },
                        both -> {
                            Lift.Lifted<S> next = both.get(1);
                            taken.set(document.isSettled()
                                    && document.version().isSameAs(from.run())
                                    && document.now().tick() == from.tick()
                                    && selection.region().getValue().equals(chosen));
                            if (taken.get()) {
                                document.edit(
                                        world -> lift.keep(both.get(0), next, new Object()),
                                        new Object(),
                                        () -> selection.reframe(next.region()));
                            }
                        })
                .afterwards(() -> {
                    stepsAsked = taken.get() && !document.isReadOnly() && !from.hasLaterEdits() ? stepsAsked - 1 : 0;
                    if (stepsAsked > 0) {
                        document.whenSettled(this::step);
                    }
                });
    }

    private Editor.OfPatterns<S> editor() {
        return document.selection().patternEditor();
    }
}
