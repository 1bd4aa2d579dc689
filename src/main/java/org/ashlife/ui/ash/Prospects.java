package org.ashlife.ui.ash;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.ashlife.ash.plume.AirportRow;
import org.ashlife.ash.plume.Cloud;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Outlook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Job;
import org.jspecify.annotations.Nullable;

/** How the whole run turns out, worked out again after each edit, and how it did when the baseline was pinned. */
final class Prospects {
    final ObjectProperty<Optional<Outlook>> outlook = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Outlook>> baseline = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the outlook is that of the eruption on screen. */
    final BooleanProperty current = new SimpleBooleanProperty();

    /** Whether the work was cancelled, or failed. */
    final BooleanProperty stopped = new SimpleBooleanProperty();

    private @Nullable Eruption asked;
    private @Nullable Job job;

    void retry(Document<Plume> document) {
        asked = null;
        follow(document);
    }

    List<AirportRow> rows() {
        return outlook.get().map(now -> AirportRow.of(now, baseline.get())).orElse(List.of());
    }

    void pinOrDrop() {
        baseline.set(baseline.get().isPresent() ? Optional.empty() : outlook.get());
    }

    /** Is called whenever the playhead moves. An edit makes a new eruption, so there is no need to compare their winds. */
    @SuppressWarnings("ReferenceEquality")
    void follow(Document<Plume> document) {
        Eruption eruption = document.world().eruption();
        if (eruption == asked) {
            return;
        }
        if (job != null) {
            job.cancel();
        }
        // In the middle of a drag, the map needs the cores more.
        asked = document.painter().isPainting() ? null : eruption;
        stopped.set(false);
        current.set(false);
        if (asked == null) {
            return;
        }
        Cloud shown = document.world().cloud();
        job = document.jobs()
                .track(
                        "job.working",
                        work -> Outlook.of(shown, tick -> work.setProgress(tick / (eruption.lastTick() + 1.0))),
                        found -> {
                            document.annotations().foresee(found.graph(), Optional.empty());
                            outlook.set(Optional.of(found));
                            current.set(true);
                        });
        Job started = job;
        started.afterwards(() -> stopped.set(stopped.get() || (started == job && asked == eruption && !current.get())));
    }
}
