package org.ashlife.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.io.Refusal;
import org.ashlife.text.Messages;
import org.ashlife.timeline.Speed;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, step, the tick on screen, the timeline and the speed. */
final class Transport<S> extends HBox {
    final TimelineView<S> timeline;

    Transport(Document<S> document) {
        timeline = Controls.growing(new TimelineView<>(document));
        getStyleClass().addAll("bar", "transport");
        getChildren()
                .addAll(
                        Controls.pill(List.of(Action.RESET.button(document), Action.BACK.button(document))),
                        play(document),
                        Action.STEP.button(document),
                        tick(document),
                        timeline,
                        speed(document));
    }

    private Button play(Document<S> document) {
        Button play = Controls.styled(Action.PLAY.button(document), Styles.ACCENT);
        document.watch(
                () -> {
                    boolean playing = document.playhead.get().playing();
                    play.setText(Messages.get(playing ? "transport.pause" : "transport.play"));
                    ((FontIcon) play.getGraphic()).setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
                },
                document.playhead);
        return play;
    }

    private Node tick(Document<S> document) {
        var field = new TextField();
        field.setId("tick");
        field.setAccessibleText(Messages.get(document.clock().key()));
        field.setTooltip(new Tooltip(Messages.get("transport.goTo", Action.GO_TO.shortcutText())));
        Runnable show = () -> {
            if (!field.isFocused()) {
                field.setText(document.clock().text(document.playhead.get().tick()));
                // The width moves in a few large steps, so that the timeline does not jitter.
                int length = field.getText().length();
                field.pseudoClassStateChanged(PseudoClass.getPseudoClass("long"), length > 6);
                field.pseudoClassStateChanged(PseudoClass.getPseudoClass("longest"), length > 13);
            }
        };
        document.watch(show, document.playhead, field.focusedProperty());
        field.setOnMouseClicked(event -> {
            if (field.getSelectedText().isEmpty()) {
                field.selectAll();
            }
        });
        field.setOnAction(event -> {
            try {
                document.player.seek(document.clock().tick(field.getText()));
                document.desk.focus("#canvas");
            } catch (Refusal refusal) {
                document.tell(Notice.trouble(refusal));
            }
        });
        return Controls.styled(new VBox(Controls.styled(new Label(field.getAccessibleText()), "muted"), field), "tick");
    }

    private Node speed(Document<S> document) {
        List<Speed> speeds = document.speeds();
        Slider slider = Controls.named(new Slider(0, speeds.size() - 1, 0), "transport.speed");
        slider.setBlockIncrement(1);
        slider.setTooltip(new Tooltip(Messages.get("transport.speed") + "  (+ −)"));
        var value = new Label();
        document.watch(
                () -> {
                    if (!slider.isValueChanging()) {
                        slider.setValue(speeds.indexOf(document.speed.get()));
                    }
                    value.setText(describe(document.speed.get()));
                },
                document.speed);
        slider.valueProperty()
                .subscribe((old, notch) -> document.speed.set(speeds.get((int) Math.round(notch.doubleValue()))));
        return Controls.styled(
                new VBox(
                        Controls.row(Controls.styled(new Label(slider.getAccessibleText()), "muted"), value),
                        Controls.styled(slider, Styles.SMALL)),
                "speed");
    }

    private static String describe(Speed speed) {
        if (speed.equals(Speed.FASTEST)) {
            return Messages.get("speed.fastest");
        }
        if (!speed.isSteady()) {
            return Messages.get("speed.leap", Long.numberOfTrailingZeros(speed.stride()));
        }
        return speed.stepsPerSecond() < 1
                ? Messages.get("speed.slow", Math.round(1 / speed.stepsPerSecond()))
                : Messages.get("speed.steady", Math.round(speed.stepsPerSecond()));
    }
}
