package org.ashlife.ui.ash;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Outlook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Showing;
import org.ashlife.ash.plume.Vent;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.workspace.ViewContext;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The side panel: what erupts, in which winds, and over which airports. */
final class EruptionPanel extends VBox {
    private static final double USUAL_HIGHEST = 30;

    private final ViewContext<Plume> context;
    private final Document<Plume> document;
    private final EruptionModel model;
    private final Button volcano;
    private final Slider top = Controls.growing(Controls.named(new Slider(0, USUAL_HIGHEST, 0), "eruption.top"));
    private final Label answer = Controls.prose("", "answer");
    private final Label size = Controls.prose("", "muted");
    private final Label remark = Controls.prose("", "muted");
    private final List<Runnable> typings = new ArrayList<>();
    private Position centre;
    private String volcanoTitle = "";
    private boolean showing;

    EruptionPanel(ViewContext<Plume> context, EruptionModel model) {
        this.context = context;
        this.model = model;
        document = context.document();
        centre = document.world().eruption().centre();
        var choice = new WindChoice(document, model.windFiles);
        Runnable askVolcano = () -> context.cards().show(EruptionForms.volcano(document));
        volcano = Controls.button(
                "eruption.volcano",
                () -> VolcanoSearch.whenReady(context.lifetime().jobs(), askVolcano));
        volcano.setGraphic(new FontIcon(Feather.SEARCH));
        TextField start =
                field("eruption.start", now -> Typed.text(now.start()), text -> choice.setStart(Typed.time(text)));
        TextField duration =
                field("eruption.duration", now -> Typed.text(now.vent().duration()), text -> {
                    double hours = Typed.decimal(text);
                    Eruption.checkDuration(
                            hours, document.world().eruption().advisory().isPresent());
                    changeVent(vent -> vent.withDuration(hours));
                });
        GridPane fields = Controls.styled(new GridPane(), "fields");
        addRow(fields, "place.volcano", wide(volcano));
        addRow(fields, "eruption.start", start);
        addRow(fields, "eruption.top", heightSlider());
        addRow(fields, "eruption.duration", duration);
        addRow(fields, "winds.title", wide(new WindMenu(context, choice)));
        remark.setId("winds-remark");
        getStyleClass().add("eruption");
        answer.setId("eruption-answer");
        size.setId("eruption-size");
        getChildren()
                .add(Controls.styled(
                        new VBox(steady(answer), fields, new PulseChart(context), size, new WindChart(context), remark),
                        "section"));
        document.world()
                .eruption()
                .advisory()
                .ifPresent(advisory -> getChildren().add(AdvisoryPanel.beside(context, advisory, model.prospects)));
        getChildren().add(Controls.growing(new VisitList(context, model)));
        document.setTyping(() -> typings.forEach(Runnable::run));
        context.lifetime().onEnd(() -> document.setTyping(() -> {}));
        context.watch(this::skipBareGround, model.showing);
        context.watch(
                document.annotations()::restyle,
                model.showing,
                model.prospects.arrivals,
                model.band,
                model.arrows,
                model.tracks);
        context.watch(
                this::show,
                document.playhead(),
                model.prospects.current,
                model.showing,
                document.painter().stroke());
    }

    /** Nothing has fallen at the start, so whoever asks for the fall there is taken to the end. */
    private void skipBareGround() {
        if (model.showing.get() == Showing.FALL && document.now().tick() == 0) {
            document.playback().seek(document.world().eruption().lastTick());
        }
    }

    private void show() {
        Eruption now = document.world().eruption();
        model.prospects.follow(document);
        volcano.setText(now.vent().volcano().title().toString());
        model.prospects.mapArrivals(document, model.showing.get() == Showing.ARRIVAL);
        size.setText(now.vent().inWords()
                + now.edits()
                        .baseline()
                        .map(pinned -> "\n"
                                + Messages.get(
                                        "visits.baseline",
                                        pinned.values().stream()
                                                .filter(Double::isFinite)
                                                .count()))
                        .orElse(""));
        String title = now.vent().volcano().title().toString();
        if (document.name().equals(volcanoTitle)) {
            document.retitle(title);
        }
        volcanoTitle = title;
        if (!top.isValueChanging() && !document.playback().isBusy()) {
            showing = true;
            top.setMax(Math.max(USUAL_HIGHEST, now.vent().top()));
            top.setValue(now.vent().top());
            showing = false;
        }
        Optional<Outlook> outlook = model.prospects.current.get() ? model.prospects.outlook.get() : Optional.empty();
        // The last answer stays, greyed, so that the panel does not jump at each edit.
        answer.setText(model.prospects
                .outlook
                .get()
                .map(last -> last.answer().toString())
                .orElse(Messages.get("visits.working")));
        answer.setDisable(outlook.isEmpty());
        Words notices = Words.joined(" ", outlook.map(Outlook::notices).orElse(now.doubts()));
        Controls.say(
                remark,
                (now.winds() instanceof MeanWinds ? Messages.get("winds.noDay") + " " + notices : notices.toString())
                        .strip());
        if (!now.centre().equals(centre)) {
            centre = now.centre();
            document.viewport().fit();
        }
    }

    /** A drag is one edit, made when it ends. */
    private Node heightSlider() {
        var value = new Label();
        value.setMinWidth(56);
        value.setAlignment(Pos.CENTER_RIGHT);
        top.setBlockIncrement(1);
        top.setPrefWidth(0);
        Runnable take = () -> {
            double chosen = Math.rint(2 * top.getValue()) / 2;
            if (!showing && !top.isValueChanging()) {
                changeVent(vent -> vent.withTop(
                        Math.max(chosen, Math.floor(2 * vent.volcano().vent() + 1) / 2)));
            }
        };
        top.valueProperty().subscribe(height -> {
            int perKilometre = top.isValueChanging() ? 2 : 10;
            value.setText(Messages.get("eruption.km", Math.rint(perKilometre * height.doubleValue()) / perKilometre));
        });
        top.valueProperty().subscribe((old, now) -> take.run());
        top.valueChangingProperty().subscribe((old, now) -> take.run());
        return Controls.row(Controls.styled(Controls.steadied(top), Styles.SMALL), value);
    }

    private void changeVent(UnaryOperator<Vent> change) {
        document.edit(EruptionEditor.change(now -> EruptionEditor.withVent(now, change.apply(now.vent()))));
    }

    /** What is typed is taken on Enter, on leaving the field, and before a save. */
    private TextField field(String key, Function<Eruption, String> shown, Consumer<String> take) {
        TextField field = Controls.named(new TextField(), key);
        var taken = new SimpleStringProperty("");
        Runnable show = () -> {
            if (field.getText().equals(taken.get()) && !document.playback().isBusy()) {
                taken.set(shown.apply(document.world().eruption()));
                if (!field.getText().equals(taken.get())) {
                    field.setText(taken.get());
                }
            }
        };
        Runnable finish = () -> {
            if (!field.getText().equals(taken.get())) {
                taken.set(field.getText());
                document.notices().dismiss(Notice.Tone.TROUBLE);
                try {
                    take.accept(field.getText());
                } catch (Refusal refusal) {
                    document.notices().report(refusal);
                }
                document.whenSettled(show);
            }
        };
        typings.add(finish);
        field.setOnAction(event -> context.focusCanvas());
        field.focusedProperty().subscribe((old, focused) -> finish.run());
        context.watch(
                () -> document.whenSettled(show),
                document.playhead().map(playhead -> shown.apply(playhead.world().eruption())));
        return field;
    }

    /** With room for three lines, so that the controls below stay put when the answer changes. */
    private static Node steady(Label answer) {
        var room = Controls.styled(new Label("\n\n "), "answer");
        room.setMinHeight(Control.USE_PREF_SIZE);
        StackPane.setAlignment(answer, Pos.CENTER_LEFT);
        return new StackPane(room, answer);
    }

    private static Node wide(Labeled button) {
        button.setMnemonicParsing(false);
        button.setMinWidth(0);
        button.setPrefWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setAlignment(Pos.CENTER_LEFT);
        return button;
    }

    private static void addRow(GridPane fields, String key, Node control) {
        var label = new Label(Messages.get(key));
        label.setMinWidth(Control.USE_PREF_SIZE);
        label.setLabelFor(control);
        GridPane.setHgrow(control, Priority.ALWAYS);
        fields.addRow(fields.getRowCount(), label, control);
    }
}
