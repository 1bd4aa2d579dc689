package org.ashlife.ui.workspace;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Playback;
import org.ashlife.ui.services.Notice;
import org.ashlife.world.timeline.Speed;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, step, the tick on screen, the timeline and the speed. */
final class Transport<S> extends HBox {
    static final String TICK_ID = "tick";

    private final ViewContext<S> context;
    private final Document<S> document;

    Transport(ViewContext<S> context, Node timeline) {
        this.context = context;
        document = context.document();
        getStyleClass().addAll("bar", "transport");
        Node back = Controls.pill(List.of(Action.RESET.button(context), Action.BACK.button(context)));
        getChildren().addAll(back, play(context), step(), tick(), Controls.growing(timeline), speed());
    }

    static Button play(ViewContext<?> context) {
        Document<?> document = context.document();
        Button play = Controls.styled(Action.PLAY.button(context), Styles.ACCENT);
        context.watch(
                () -> {
                    boolean playing = document.now().playing();
                    play.setText(Messages.get(playing ? "transport.pause" : "transport.play"));
                    ((FontIcon) play.getGraphic()).setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
                },
                document.playhead());
        return play;
    }

    private Button step() {
        Button step = Action.STEP.button(context);
        ObservableValue<Long> size = document.playback().stepSize();
        context.watch(
                () -> step.setText(Messages.get(size.getValue() == 1 ? Action.STEP.key() : "step.of", size.getValue())),
                size);
        return step;
    }

    private Node tick() {
        var field = new TextField();
        field.setId(TICK_ID);
        field.setAccessibleText(Messages.get(document.ticks().key()));
        field.setTooltip(new Tooltip(Messages.get("transport.goTo", Action.GO_TO.shortcut.text())));
        Runnable show = () -> {
            if (!field.isFocused()) {
                field.setText(document.ticks().text(document.now().tick()));
                // The width moves in a few large steps, so that the timeline does not jitter.
                int length = field.getText().length();
                field.pseudoClassStateChanged(PseudoClass.getPseudoClass("long"), length > 6);
                field.pseudoClassStateChanged(PseudoClass.getPseudoClass("longest"), length > 13);
            }
        };
        context.watch(
                show,
                document.playhead(),
                field.focusedProperty(),
                document.annotations().restyled());
        field.setOnMouseClicked(event -> {
            if (field.getSelectedText().isEmpty()) {
                field.selectAll();
            }
        });
        field.setOnAction(event -> {
            try {
                document.playback().seek(document.ticks().tick(field.getText()));
                document.notices().dismiss(Notice.Tone.TROUBLE);
                context.focusCanvas();
            } catch (Refusal refusal) {
                document.notices().report(refusal);
            }
        });
        Label clock = Controls.rigid(Controls.label("", "muted"));
        clock.setId("clock");
        context.watch(
                () -> Controls.say(clock, document.model().clock(document.now().frame())), document.playhead());
        return Controls.styled(new VBox(Controls.label(field.getAccessibleText(), "muted"), field, clock), "tick");
    }

    private Node speed() {
        Playback playback = document.playback();
        List<Speed> speeds = playback.speeds();
        Slider slider = Controls.named(new Slider(0, speeds.size() - 1, 0), "transport.speed");
        slider.setBlockIncrement(1);
        Controls.steadied(slider);
        slider.setTooltip(new Tooltip(Messages.get("transport.speed") + "  (+ −)"));
        var value = new Label();
        context.watch(
                () -> {
                    if (!slider.isValueChanging()) {
                        slider.setValue(speeds.indexOf(playback.speed().getValue()));
                    }
                    value.setText(describe(playback.speed().getValue()));
                },
                playback.speed());
        slider.valueProperty()
                .subscribe((old, notch) -> playback.setSpeed(speeds.get((int) Math.round(notch.doubleValue()))));
        Node heading = Controls.row(Controls.label(slider.getAccessibleText(), "muted"), value);
        return Controls.styled(new VBox(heading, Controls.styled(slider, Styles.SMALL)), "speed");
    }

    private String describe(Speed speed) {
        if (speed.equals(Speed.FASTEST)) {
            return Messages.get("speed.fastest");
        }
        if (!speed.isSteady()) {
            return Messages.get("speed.leap", Long.numberOfTrailingZeros(speed.stride()));
        }
        if (document.ticks().isInHours()) {
            return Messages.get(
                    "speed.hours",
                    Math.round(speed.stepsPerSecond() * document.ticks().unitsATick() * 100) / 100.0);
        }
        return speed.stepsPerSecond() < 1
                ? Messages.get("speed.slow", Math.round(1 / speed.stepsPerSecond()))
                : Messages.get("speed.steady", Math.round(speed.stepsPerSecond()));
    }
}
