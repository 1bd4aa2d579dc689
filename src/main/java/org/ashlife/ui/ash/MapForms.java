package org.ashlife.ui.ash;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.LossyEdit;
import org.ashlife.ui.session.Opener;
import org.ashlife.world.Region;

/** The forms that make, fill and resize a plain ash map. */
final class MapForms {
    private MapForms() {}

    static Form newMap(Opener opener) {
        var form = new Form("new.map");
        LongSupplier rows = form.number("form.rows", 20);
        LongSupplier columns = form.number("form.columns", 30);
        return form.onSubmit("form.create", () -> {
            Scenario blank = Scenario.blank(rows.getAsLong(), columns.getAsLong());
            opener.create(Messages.get("document.map"), () -> AshModel.draft(blank));
        });
    }

    static Form random(Document<Sky> document) {
        Region selected = document.selection().region().getValue();
        Region region = selected.isEmpty() ? document.world().scenario().extent() : selected;
        var form = new Form(selected.isEmpty() ? "random.title" : "random.selection");
        LongSupplier clouds = form.number("random.clouds", Math.min(3, (long) region.area() / 4 + 1));
        LongSupplier airports = form.number("random.airports", Math.min(8, (long) region.area() / 4));
        return form.onSubmit("random.fill", () -> {
            long cloudCount = clouds.getAsLong();
            long airportCount = airports.getAsLong();
            Scenario.checkRoom(region, cloudCount, airportCount);
            document.edit(
                    AshEditor.change(scenario -> scenario.random(region, cloudCount, airportCount, System.nanoTime())));
        });
    }

    static Form size(Document<Sky> document) {
        Scenario now = document.world().scenario();
        var form = new Form("resize.map");
        LongSupplier rows = form.number("form.rows", now.height());
        LongSupplier columns = form.number("form.columns", now.width());
        return form.onSubmit("resize.apply", () -> {
            Region extent =
                    Scenario.blank(rows.getAsLong(), columns.getAsLong()).extent();
            UnaryOperator<Scenario> resize = scenario -> scenario.resized(extent.height(), extent.width());
            new LossyEdit<>(
                            document,
                            AshEditor.change(resize),
                            sky -> Optional.of(sky.scenario())
                                    .filter(map -> !resize.apply(map)
                                            .resized(map.height(), map.width())
                                            .equals(map))
                                    .map(cut -> Messages.get("resize.cutsMap")))
                    .start();
        });
    }
}
