package org.ashlife.ui.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.life.Pieces;
import org.ashlife.life.World;
import org.ashlife.life.identify.Collision;
import org.ashlife.life.identify.Collisions;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Selection;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Playhead;
import org.jspecify.annotations.Nullable;

/** The search for the ways in which the pasted piece could hit its target. The piece stays put while it lasts. */
final class CollisionModel {
    /** The collisions that end alike. It stays the same row while more of them come. */
    static final class Result {
        final String words;

        /** Changes whenever its ways or the one shown do. */
        final IntegerProperty changes = new SimpleIntegerProperty();

        final List<Collision> ways = new ArrayList<>();
        private final String searched;
        private @Nullable Collision previewed;

        private Result(Collision first) {
            words = first.words().toString();
            searched = Messages.folded(words + " " + first.names());
            ways.add(first);
        }

        /** The quickest, until one has been previewed. */
        Collision shown() {
            return previewed == null ? ways.get(0) : previewed;
        }

        private Result joinedBy(Result other) {
            ways.addAll(other.ways);
            ways.sort(Collision.ORDER);
            changes.set(changes.get() + 1);
            return this;
        }
    }

    final StringProperty filter = new SimpleStringProperty("");
    final ObservableList<Result> results = FXCollections.observableArrayList();

    /** What is aimed at and how far the search is, or why there can be none. */
    final StringProperty status = new SimpleStringProperty(Messages.get("outcome.working"));

    private final Document<World> document;
    private final Selection<World> selection;
    private final IntegerProperty lookAhead;
    private final Lifetime lifetime;
    private final Map<String, Result> byWords = new HashMap<>();
    private final Queue<Result> arrived = new ConcurrentLinkedQueue<>();
    private @Nullable Piece<World> pinned;
    private String target = "";
    private int delay;
    private int count;
    private int done;
    private int outside;
    private boolean failed;

    CollisionModel(Document<World> document, IntegerProperty lookAhead, Lifetime lifetime) {
        this.document = document;
        this.lookAhead = lookAhead;
        this.lifetime = lifetime;
        selection = document.selection();
        int usual = lookAhead.get();
        Selection.Mode mode = selection.mode().get();
        lifetime.onEnd(() -> {
            selection.mode().set(mode);
            selection.unpin();
            lookAhead.set(usual);
        });
        lifetime.watch(this::publish, filter);
    }

    /** {@code aimed} is told where the target is. {@code outdated} runs once the piece has gone or the world has changed. */
    void start(Consumer<Region> aimed, Runnable outdated) {
        Piece<World> piece = selection.floating().getValue().orElseThrow().piece();
        Playhead<World> from = document.now();
        pin(piece);
        record Aim(Collisions collisions, String words) {}
        Supplier<Aim> takeAim = () -> {
            Collisions collisions = Collisions.near(from.world(), piece);
            return new Aim(collisions, collisions.targetWords().toString());
        };
        Job aiming = lifetime.jobs().run("job.working", takeAim, aim -> {
            target = aim.words;
            delay = aim.collisions.delay();
            count = aim.collisions.count();
            aimed.accept(aim.collisions.target());
            search(aim.collisions);
        });
        aiming.onFailure(this::fail);
        lifetime.watch(
                () -> {
                    if (!isPinned()
                            || document.now().tick() != from.tick()
                            || !document.version().isSameAs(from.run())) {
                        document.services().threads().onFx(outdated);
                    }
                },
                selection.floating(),
                document.playhead());
    }

    /** Puts the piece where the collision starts, and looks ahead to its end. */
    void preview(Result result) {
        Collision collision = result.shown();
        if (isPinned()) {
            result.previewed = collision;
            selection.mode().set(Selection.Mode.ADD);
            pin(Pieces.of(collision.projectile()));
            lookAhead.set((int) Math.min(
                    LifeModel.FURTHEST_AHEAD, delay + collision.outcome().generation()));
        }
    }

    void previewAnother(Result result) {
        result.previewed = result.ways.get((result.ways.indexOf(result.shown()) + 1) % result.ways.size());
        result.changes.set(result.changes.get() + 1);
        preview(result);
    }

    void place(Result result) {
        if (isPinned()) {
            preview(result);
            selection.land(false);
        }
    }

    private void pin(Piece<World> piece) {
        pinned = piece;
        selection.pin(piece);
    }

    /** False once the piece has landed, or the user has turned it or taken up another. */
    private boolean isPinned() {
        Optional<Selection.Floating<World>> held = selection.floating().getValue();
        return held.isPresent() && held.get().piece().equals(pinned);
    }

    private void search(Collisions collisions) {
        tell("collision.searching");
        Consumer<Collision> arrive = collision -> {
            arrived.add(new Result(collision));
            document.services().threads().onFx(this::takeArrivals);
        };
        lifetime.jobs()
                .run("job.working", () -> collisions.all(arrive), all -> {})
                .onFailure(this::fail)
                .afterwards(() -> {
                    takeArrivals();
                    if (!failed) {
                        tell(done == count ? "collision.done" : "collision.stopped");
                    }
                });
    }

    private void takeArrivals() {
        if (!arrived.isEmpty()) {
            for (Result one = arrived.poll(); one != null; one = arrived.poll(), done++) {
                if (document.world().extent().contains(one.shown().projectile().liveBounds())) {
                    byWords.merge(one.words, one, Result::joinedBy);
                } else {
                    outside++;
                }
            }
            tell("collision.searching");
            publish();
        }
    }

    private void publish() {
        List<String> wanted = List.of(Messages.folded(filter.get()).split("\\s+", -1));
        List<Result> found = byWords.values().stream()
                .filter(result -> wanted.stream().allMatch(result.searched::contains))
                .sorted(Comparator.comparing(result -> result.ways.get(0), Collision.ORDER))
                .toList();
        if (!found.equals(results)) {
            results.setAll(found);
        }
    }

    private void tell(String key) {
        status.set(Messages.get(delay == 0 ? "collision.aimedAt" : "collision.aimedAtLater", target, delay) + " "
                + Messages.get(key, done, count)
                + (outside == 0 ? "" : " " + Messages.get("collision.outside", outside)));
    }

    private void fail(Throwable failure) {
        failed = true;
        status.set(Refusal.from(failure).getMessage());
    }
}
