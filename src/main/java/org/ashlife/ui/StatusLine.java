package org.ashlife.ui;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.ashlife.text.Messages;
import org.ashlife.timeline.Playhead;
import org.controlsfx.control.StatusBar;

/** The pointer's position and the zoom on the left; on the right, long work with a way to cancel it. */
final class StatusLine<S> {
    /** Work that is done sooner than this many nanoseconds is not worth a progress bar. */
    private static final long PATIENCE = 300_000_000;

    final StatusBar bar = new StatusBar();

    private final Document<S> document;
    private final Label state = new Label();
    private final ProgressBar progress = Controls.styled(new ProgressBar(0), Styles.SMALL);
    private final HBox work;
    private long idleAt = System.nanoTime();

    StatusLine(Document<S> document) {
        this.document = document;
        var position = new Label();
        var zoom = new Label();
        work = Controls.row(
                progress,
                Controls.styled(
                        Controls.button("status.cancel", () -> {
                            document.desk.jobs.cancelAll();
                            document.player.cancel();
                        }),
                        Styles.SMALL,
                        Styles.FLAT));
        bar.setText("");
        bar.setFocusTraversable(false);
        bar.getLeftItems().add(Controls.styled(new HBox(zoom, position), "status-items"));
        bar.getRightItems()
                .add(Controls.styled(new HBox(new Label(document.model.caveat()), state, work), "status-items"));
        document.watch(
                () -> position.setText(document.pointed
                        .get()
                        .filter(document.look().extent()::contains)
                        .map(cell -> document.model.describe(document.world(), cell))
                        .orElse("")),
                document.pointed);
        document.watch(
                () -> {
                    double scale = document.lens.viewport.get().scale();
                    zoom.setText(
                            scale >= 1
                                    ? Messages.get("status.pixels", Math.round(scale * 10) / 10.0)
                                    : Messages.get(
                                            "status.cells",
                                            scale > 0.1 ? Math.round(10 / scale) / 10.0 : Math.rint(1 / scale)));
                },
                document.lens.viewport);
    }

    void pulse() {
        Playhead<S> now = document.playhead.get();
        Optional<Jobs.Job> job = document.desk.jobs.oldest();
        boolean seeking = !now.playing() && now.goal() != now.tick();
        idleAt = job.isPresent() || seeking || document.player.isEditing() ? idleAt : System.nanoTime();
        boolean busy = System.nanoTime() - idleAt > PATIENCE;
        Controls.setShown(work, busy);
        progress.setProgress(
                !busy
                        ? 0
                        : job.map(Jobs.Job::progress)
                                .orElse(seeking && now.goal() > now.tick() ? (double) now.tick() / now.goal() : -1));
        String resting = document.selection.floating.get().isPresent()
                ? "status.floating"
                : now.playing() ? "status.playing" : "status.paused";
        state.setText(Messages.get(busy ? job.map(Jobs.Job::key).orElse("job.working") : resting));
    }
}
