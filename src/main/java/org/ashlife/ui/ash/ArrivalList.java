package org.ashlife.ui.ash;

import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import org.ashlife.ash.plume.Cloud;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/** The day on which the puzzle's cloud reaches each airport. */
final class ArrivalList extends AirportList<Sky, Arrival> {
    private final Baseline baseline;
    private final Label more = Controls.prose(Messages.get("airports.more", Arrival.MOST_LISTED), "muted");
    private @Nullable Forecast listed;
    private @Nullable Job job;
    private int covered;

    ArrivalList(ViewContext<Sky> context, Baseline baseline) {
        super(context, "airports.filter");
        this.baseline = baseline;
        table.setPlaceholder(new Label());
        DoubleFunction<String> day =
                days -> Double.isInfinite(days) ? Messages.get("ash.never") : Messages.number(days);
        DoubleFunction<String> change = days -> Baseline.inWords(days, 0, Messages::number);
        addNumbers("airports.days", 64, Arrival::day, day);
        ToggleButton pin = addChanges(
                "airports.change", baseline.pinned, () -> baseline.pinOrDrop(rows), baseline::change, change);
        pin.setTooltip(new Tooltip(Messages.get("airports.pinTip")));
        getChildren()
                .addAll(Controls.row(Controls.heading("airports.title"), Controls.spacer(), pin), filter, table, more);
        context.watch(() -> update(context.lifetime().jobs()), document.playhead());
    }

    private void update(Jobs jobs) {
        Forecast forecast = document.world().forecast();
        int before = covered;
        covered = forecast.airportsCoveredBy(document.world().step());
        if (forecast.equals(listed)) {
            if (covered != before) {
                showSigns();
            }
            return;
        }
        listed = forecast;
        int count = forecast.scenario().airports().size();
        Controls.setShown(filter, needsFilter(count));
        Controls.setShown(more, count > Arrival.MOST_LISTED);
        if (job != null) {
            job.cancel();
        }
        job = jobs.quietly(() -> Arrival.inOrder(forecast), this::show);
    }

    @Override
    String name(Arrival row) {
        return row.airport().name();
    }

    @Override
    String searched(Arrival row) {
        return name(row) + " " + row.airport().code();
    }

    @Override
    void rename(Arrival row, String name) {
        baseline.rename(row.airport(), name);
        document.edit(AshEditor.change(map -> map.withAirports(map.airports().renamed(row.airport(), name))));
    }

    @Override
    Cloud.Status status(Arrival row) {
        return document.world().covers(row.step()) ? Cloud.Status.UNDER_ASH : Cloud.Status.CLEAR;
    }

    @Override
    Region place(Arrival row) {
        return Region.of(row.airport().cell());
    }

    @Override
    Optional<Long> arrival(Arrival row) {
        return row.step() == Forecast.NEVER ? Optional.empty() : Optional.of((long) row.step());
    }
}
