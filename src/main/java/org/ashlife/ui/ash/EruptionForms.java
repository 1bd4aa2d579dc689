package org.ashlife.ui.ash;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.PulseTable;
import org.ashlife.ash.plume.Vent;
import org.ashlife.ash.wind.Level;
import org.ashlife.ash.wind.Profile;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.session.Opener;

/** The forms that make and change an eruption. */
final class EruptionForms {
    private static final int FEWEST_LEVELS = 7;
    private static final int MOST_LEVELS = 12;

    private EruptionForms() {}

    static Form newEruption(Opener opener) {
        var form = new Form("new.eruption");
        VolcanoSearch search = form.add(new VolcanoSearch(7));
        return form.onSubmit("form.create", () -> {
            Volcano volcano = search.chosen();
            Supplier<Eruption> usual =
                    () -> Eruption.of(Vent.usual(volcano), Instant.now().truncatedTo(ChronoUnit.HOURS))
                            .toItsEnd();
            opener.create(volcano.title().toString(), () -> EruptionModel.draft(usual.get()), document -> {
                document.viewport().setFollowing(true);
                document.notices().news("genre.eruption.hint");
            });
        });
    }

    static Form volcano(Document<Plume> document) {
        var form = new Form("place.volcano");
        VolcanoSearch search = form.add(new VolcanoSearch(7));
        return form.onSubmit("form.ok", () -> {
            Vent vent = Vent.usual(search.chosen());
            document.edit(EruptionEditor.change(
                    now -> EruptionEditor.withVent(now, vent).centred()));
        });
    }

    static Form settings(Document<Plume> document) {
        Eruption now = document.world().eruption();
        var form = new Form("eruption.settings");
        TextField top = form.text("eruption.topKm", Typed.text(now.vent().top()));
        TextField hours = form.text("eruption.hours", Typed.text(now.hours()));
        TextField threshold = form.text("eruption.threshold", Typed.text(now.threshold()));
        LongSupplier particles = form.number("eruption.particleCount", now.particles());
        TextField seed = form.text("eruption.seed", now.seed());
        return form.onSubmit("form.ok", () -> {
            double height = Typed.decimal(top.getText());
            double length = Typed.decimal(hours.getText());
            long count = particles.getAsLong();
            long chance =
                    seed.getText().equals(Long.toString(now.seed())) ? now.seed() : Typed.wholeNumber(seed.getText());
            var model = Eruption.Model.of(length, count, chance, Typed.decimal(threshold.getText()));
            boolean sameTop = top.getText().equals(Typed.text(now.vent().top()));
            edit(
                    document,
                    old -> (sameTop
                                    ? old
                                    : EruptionEditor.withVent(old, old.vent().withTop(height)))
                            .with(model));
        });
    }

    /** As text, so that rows can be pasted from a spreadsheet. */
    static Form pulses(Document<Plume> document) {
        Vent vent = document.world().eruption().vent();
        var form = new Form("pulses.edit");
        String before = PulseTable.text(vent.pulses());
        TextArea rows = form.add(Controls.listing("pulses.title"));
        rows.setEditable(true);
        rows.setPrefRowCount(12);
        rows.setText(before);
        form.add(Controls.prose(Messages.get("pulses.hint"), "muted"));
        return form.onSubmit("form.ok", () -> {
            if (!rows.getText().equals(before)) {
                edit(
                        document,
                        withPulses(Source.read(
                                Messages.get("pulses.title"),
                                rows.getText(),
                                notice -> {},
                                source -> PulseTable.read(source, vent.volcano()))));
            }
        });
    }

    static UnaryOperator<Eruption> withPulses(PulseTable table) {
        return now -> EruptionEditor.withVent(
                now, now.vent().with(table.pulses()), table.start().orElse(now.start()));
    }

    /** It is tried first, so that a refusal shows in the form. */
    private static void edit(Document<Plume> document, UnaryOperator<Eruption> change) {
        Eruption unused = change.apply(document.world().eruption());
        document.edit(EruptionEditor.change(change));
    }

    /** It starts from the profile in use, if that is short, or else from the wind over the vent. */
    static Form profile(Document<Plume> document, WindChoice choice) {
        Eruption now = document.world().eruption();
        boolean whole = now.winds() instanceof Profile profile
                && profile.byHour().size() == 1
                && profile.byHour().firstEntry().getValue().size() <= MOST_LEVELS;
        List<Level> levels =
                whole ? ((Profile) now.winds()).byHour().firstEntry().getValue() : sample(now);
        var form = new Form("winds.edit");
        if (!whole) {
            form.add(Controls.prose(Messages.get("profile.sample", now.winds().title())));
        }
        GridPane table = form.add(Controls.styled(new GridPane(), "fields", "levels"));
        List<String> keys = List.of("profile.km", "profile.from", "profile.knots");
        table.addRow(0, keys.stream().map(Controls::heading).toArray(Node[]::new));
        List<List<TextField>> rows = new ArrayList<>();
        for (int i = 0; i < Math.max(FEWEST_LEVELS, levels.size() + 1); i++) {
            List<TextField> row = keys.stream()
                    .map(key -> Controls.named(new TextField(), key))
                    .toList();
            if (i < levels.size()) {
                row.get(0).setText(Typed.text(levels.get(i).height()));
                row.get(1).setText(Typed.text(levels.get(i).direction()));
                row.get(2).setText(Typed.text(levels.get(i).knots()));
            }
            rows.add(row);
            table.addRow(i + 1, row.toArray(Node[]::new));
        }
        form.add(Controls.prose(Messages.get("profile.hint"), "muted"));
        return form.onSubmit("form.ok", () -> {
            List<Level> typed = rows.stream()
                    .filter(row ->
                            row.stream().anyMatch(field -> !field.getText().isBlank()))
                    .map(row -> new Level(
                            Typed.decimal(row.get(0).getText()),
                            Typed.decimal(row.get(1).getText()),
                            Typed.decimal(row.get(2).getText())))
                    .toList();
            if (typed.stream().map(Level::height).distinct().count() < typed.size()) {
                throw Refusal.of("profile.twice");
            }
            choice.use(Profile.steady(typed));
        });
    }

    private static List<Level> sample(Eruption eruption) {
        double apart = Math.ceil(eruption.vent().top() / (FEWEST_LEVELS - 2));
        List<Double> heights =
                IntStream.range(0, FEWEST_LEVELS - 1).mapToObj(i -> i * apart).toList();
        return eruption.windOverVent(0, heights).stream()
                .map(level -> new Level(level.height(), Math.rint(level.direction()), Math.rint(level.knots())))
                .distinct()
                .toList();
    }
}
