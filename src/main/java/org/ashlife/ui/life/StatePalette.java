package org.ashlife.ui.life;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.ashlife.base.Messages;
import org.ashlife.life.Colours;
import org.ashlife.life.World;
import org.ashlife.life.rule.Rule;
import org.ashlife.ui.controls.CanvasPen;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Painter;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Theme;
import org.jspecify.annotations.Nullable;

/** The states of a rule that has more than two, as brushes. A few are listed by name, and many by number. */
final class StatePalette extends VBox {
    private static final int MOST_NAMED = 7;
    private static final int MOST_UNSCROLLED = 32;

    private final ViewContext<World> context;
    private final Painter<World> painter;
    private final LifeEditor editor;
    private final List<ToggleButton> buttons = new ArrayList<>();
    private final Label chosenName = Controls.prose("", "muted");
    private List<Brush<World>> brushes = List.of();
    private @Nullable Rule rule;
    private @Nullable Theme theme;

    StatePalette(ViewContext<World> context, LifeEditor editor) {
        this.context = context;
        this.editor = editor;
        painter = context.document().painter();
        getStyleClass().addAll("section", "palette");
        context.watch(this::follow, context.document().playhead(), context.theme());
        context.watch(this::showChosen, painter.brush());
    }

    private void follow() {
        Rule now = context.document().world().rule();
        if (now.equals(rule) && context.theme().getValue() == theme) {
            return;
        }
        rule = now;
        theme = context.theme().getValue();
        brushes = editor.brushesOf(now);
        if (!brushes.contains(painter.brush().getValue())) {
            painter.choose(editor.usualBrush());
        }
        Controls.setShown(this, now.states() > 2);
        buttons.clear();
        getChildren().clear();
        if (now.states() > 2) {
            build(now, context.theme().getValue());
        }
    }

    private void build(Rule shown, Theme colours) {
        boolean named = shown.states() <= MOST_NAMED;
        IntStream.range(0, shown.states()).forEach(state -> buttons.add(button(shown, state, colours, named)));
        Pane all = Controls.styled(named ? new VBox() : new FlowPane(), "states");
        all.getChildren().addAll(buttons);
        getChildren().add(Controls.heading("panel.states"));
        if (shown.states() > MOST_UNSCROLLED) {
            ScrollPane pane = Controls.scrolling(all);
            pane.setMinHeight(120);
            pane.setMaxHeight(120);
            getChildren().add(pane);
        } else {
            getChildren().add(all);
        }
        if (!named) {
            getChildren().add(chosenName);
        }
        if (shown.hasMarks()) {
            getChildren().add(Controls.button(RuleChanges.clearEnvelope(context.document())));
        }
        showChosen();
    }

    private ToggleButton button(Rule shown, int state, Theme colours, boolean named) {
        var swatch = new Rectangle(
                named ? 14 : 20,
                named ? 14 : 8,
                CanvasPen.colour(state == 0 ? colours.paper : Colours.of(shown, state, colours)));
        swatch.setArcWidth(5);
        swatch.setArcHeight(5);
        swatch.setStroke(CanvasPen.colour(colours.border));
        var button = Controls.styled(
                new ToggleButton(named ? shown.stateName(state).toString() : Integer.toString(state), swatch),
                named ? "named" : "numbered");
        button.setId("state-" + state);
        button.setMnemonicParsing(false);
        button.setAccessibleText(label(shown, state));
        button.setTooltip(new Tooltip(label(shown, state)));
        button.setOnAction(event -> {
            painter.choose(brushes.get(state));
            showChosen();
        });
        return button;
    }

    private void showChosen() {
        int chosen = brushes.indexOf(painter.brush().getValue());
        for (int state = 0; state < buttons.size(); state++) {
            buttons.get(state).setSelected(state == chosen);
        }
        chosenName.setText(rule == null || chosen < 0 ? "" : label(rule, chosen));
    }

    private static String label(Rule rule, int state) {
        String name = rule.stateName(state).toString();
        return name.equals(Messages.get("state.numbered", state)) ? name : state + " · " + name;
    }
}
