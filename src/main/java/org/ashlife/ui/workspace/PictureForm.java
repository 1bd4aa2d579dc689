package org.ashlife.ui.workspace;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.FxImages;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.ui.session.Exports;
import org.ashlife.world.Region;
import org.ashlife.world.picture.Film;
import org.ashlife.world.picture.Shot;
import org.ashlife.world.timeline.Cycle;
import org.ashlife.world.timeline.Playhead;
import org.jspecify.annotations.Nullable;

/** Asks what picture to export, with a preview. */
final class PictureForm {
    private final Document<?> document;
    private final Surface surface;
    private final ObservableValue<Region> framed;
    private final TickFormat ticks;
    private final Lifetime lifetime;
    private final Form form = new Form("export.title");
    private final ComboBox<Shot.Kind> kind = form.add(
            "export.kind",
            Controls.picker("export.kind", List.of(Shot.Kind.values()), choice -> Messages.name("export", choice)));
    private final TextField from = new TextField();
    private final TextField to = new TextField();
    private final TextField every = new TextField("1");
    private final Hyperlink period = Controls.named(new Hyperlink(), "export.period");
    private final TextField rate = new TextField();
    private final TextField cell = new TextField();
    private final TextField width = new TextField();
    private final ImageView preview = new ImageView();
    private final Label size = Controls.prose("", "muted");
    private @Nullable Job previewing;

    private PictureForm(ViewContext<?> context) {
        document = context.document();
        surface = context.surface();
        framed = surface.framed(document);
        ticks = document.ticks();
        lifetime = new Lifetime(document.jobs());
    }

    static Form of(ViewContext<?> context) {
        context.document().playback().pause();
        return new PictureForm(context).build();
    }

    private Form build() {
        HBox range = Controls.row(
                Controls.named(from, "export.from"),
                word("export.to"),
                Controls.named(to, "export.to"),
                word("export.every"),
                Controls.named(every, "export.every"));
        form.add(ticks.key(), Controls.styled(range, "range"));
        form.add(period).setOnAction(event -> repeat().map(Shot.Ticks::of).ifPresent(this::setRange));
        form.add("export.rate", rate);
        (surface == Surface.GRID ? form.add("export.cell", cell) : form.add("export.width", width))
                .setPromptText(Messages.get("export.automatic"));
        preview.setPreserveRatio(true);
        preview.setFitWidth(400);
        preview.setFitHeight(150);
        form.add(Controls.styled(new StackPane(Controls.named(preview, "export.preview")), "preview"));
        form.add(size);
        kind.valueProperty().subscribe(chosen -> {
            range.getChildren().stream().skip(1).forEach(node -> Controls.setShown(node, chosen.isRange()));
            form.setShown(rate, chosen == Shot.Kind.GIF);
            form.setShown(width, isSized(chosen));
            setRange(usualRange(chosen));
        });
        lifetime.watch(
                this::offerPeriod, kind.valueProperty(), document.annotations().foreseen());
        lifetime.watch(
                this::refresh,
                kind.valueProperty(),
                from.textProperty(),
                to.textProperty(),
                every.textProperty(),
                rate.textProperty(),
                cell.textProperty(),
                width.textProperty(),
                framed);
        // Closing the form stops its preview.
        form.onClosed(lifetime::end);
        return form.onSubmit("export.save", this::save);
    }

    /** A strip is as wide as its steps make it. */
    private boolean isSized(Shot.Kind chosen) {
        return surface == Surface.MAP && chosen != Shot.Kind.STRIP;
    }

    private static OptionalInt pixels(TextField field) {
        return field.getText().isBlank()
                ? OptionalInt.empty()
                : OptionalInt.of((int) Math.min(1 << 20, Typed.wholeNumber(field.getText())));
    }

    private static Label word(String key) {
        return Controls.rigid(new Label(Messages.get(key)));
    }

    private Shot.Ticks usualRange(Shot.Kind chosen) {
        Playhead<?> now = document.now();
        long first = chosen.isRange() && now.endKnown() ? 0 : now.tick();
        long span = now.endKnown() ? Math.max(1, now.length()) : chosen == Shot.Kind.GIF ? 60 : 4;
        return new Shot.Ticks(
                first,
                first + span,
                chosen == Shot.Kind.STRIP ? ticks.rounded((span + 6) / 7) : ticks.rounded(span / 300 + 1));
    }

    private void setRange(Shot.Ticks range) {
        from.setText(ticks.text(range.first()));
        to.setText(ticks.text(range.last()));
        every.setText(ticks.spanText(range.every()));
    }

    private Optional<Cycle> repeat() {
        return document.annotations().repeat().or(document.now()::cycle).filter(cycle -> cycle.period() > 1);
    }

    private void offerPeriod() {
        form.setShown(period, kind.getValue().isRange() && repeat().isPresent());
        repeat().ifPresent(cycle -> period.setText(Messages.get("export.wholePeriod", cycle.period())));
    }

    private Shot shot() {
        long first = ticks.tick(from.getText());
        var range = new Shot.Ticks(first, first, 1);
        if (kind.getValue().isRange()) {
            long last = ticks.tick(to.getText());
            long stride = ticks.span(every.getText());
            range = new Shot.Ticks(first, last, Math.max(1, stride));
        }
        return new Shot(
                kind.getValue(),
                range,
                framed.getValue(),
                pixels(cell),
                isSized(kind.getValue()) ? pixels(width) : OptionalInt.empty(),
                document.theme(),
                true,
                rate.getText().isBlank() || kind.getValue() != Shot.Kind.GIF
                        ? Shot.usualRate(range.count())
                        : Typed.decimal(rate.getText()),
                Exports.title(document));
    }

    private void refresh() {
        if (previewing != null) {
            previewing.cancel();
        }
        try {
            Shot shot = shot();
            Film film = Exports.film(document);
            rate.setPromptText(Messages.number(Shot.usualRate(shot.ticks().count())));
            size.setText(Messages.get("job.working"));
            previewing = lifetime.jobs()
                    .quietly(() -> FxImages.of(shot.preview(film, ticks::caption)), image -> {
                        preview.setImage(image);
                        long frames = shot.ticks().count();
                        size.setText(Messages.get("export.size", image.getWidth(), image.getHeight(), frames));
                    })
                    .onFailure(this::explain);
        } catch (Refusal refusal) {
            explain(refusal);
        }
    }

    private void explain(Throwable failure) {
        preview.setImage(null);
        size.setText(Refusal.from(failure).getMessage());
    }

    private void save() {
        Shot shot = shot();
        Film film = Exports.film(document);
        Shot.Ticks range = shot.ticks();
        double span = range.last() - range.first() + 1.0;
        Exports.write(
                document,
                Exports.fileName(document, shot.kind().extension),
                job -> shot.content(film, ticks::caption, tick -> job.setProgress((tick - range.first()) / span)));
    }
}
