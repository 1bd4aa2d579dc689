package org.ashlife.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Jobs;

/** Names long work, shows how far it has come, and offers to cancel it. */
public final class WorkSign extends HBox {
    /** Work that is done sooner than this many nanoseconds is not worth a progress bar. */
    private static final long PATIENCE = 300_000_000;

    private final Label state = new Label();
    private final ProgressBar progress = Controls.styled(new ProgressBar(0), Styles.SMALL);
    private final HBox work;
    private final Jobs jobs;
    private long idleAt = System.nanoTime();

    /** Its button cancels only the work that it names: the oldest job, or else the view's own. */
    public WorkSign(Jobs jobs, Runnable cancelOwn) {
        this.jobs = jobs;
        Button cancel = Controls.button("status.cancel", () -> jobs.oldest().ifPresentOrElse(Job::cancel, cancelOwn));
        work = Controls.row(progress, Controls.styled(cancel, Styles.SMALL, Styles.FLAT));
        getStyleClass().add("status-items");
        getChildren().addAll(state, work);
        setMinWidth(Control.USE_PREF_SIZE);
    }

    /** {@code own} is the progress of the view's own work, if it has any; negative if that cannot be told. */
    public void pulse(OptionalDouble own, String resting) {
        Optional<Job> job = jobs.oldest();
        idleAt = job.isPresent() || own.isPresent() ? idleAt : System.nanoTime();
        boolean busy = System.nanoTime() - idleAt > PATIENCE;
        Controls.setShown(work, busy);
        progress.setProgress(busy ? job.map(Job::progress).orElse(own.orElse(-1)) : 0);
        state.setText(busy ? Messages.get(job.map(Job::key).orElse("job.working")) : resting);
    }
}
