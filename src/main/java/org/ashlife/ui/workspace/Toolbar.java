package org.ashlife.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Painter;
import org.ashlife.ui.document.Tool;

/** Tools, brushes, undo and zoom. In a narrow window, groups give up their words and keep their icons. */
final class Toolbar<S> extends HBox {
    /** In the order in which they give up their words. */
    private final List<List<? extends Labeled>> groups;

    private double fittedWidth;

    Toolbar(ViewContext<S> context) {
        Painter<S> painter = context.document().painter();
        List<Tool> offered = context.document().editor().tools();
        // With no tool that draws, panning is one more choice beside the brushes.
        boolean onePill = !offered.contains(Tool.DRAW);
        List<ToggleButton> tools = new ArrayList<>();
        for (Tool tool : offered) {
            BooleanSupplier inHand = () -> painter.tool().getValue() == tool;
            ToggleButton button = Controls.choice(
                    context.lifetime(), Messages.key("tool", tool), inHand, () -> painter.choose(tool), painter.tool());
            tools.add(Controls.decorated(button, tool.icon, tool.key));
        }
        List<ToggleButton> brushes = new ArrayList<>();
        for (Brush<S> brush : context.document().editor().brushes()) {
            BooleanSupplier inHand = () -> painter.brush().getValue().equals(brush)
                    && !(onePill && painter.tool().getValue() == Tool.PAN);
            ToggleButton button = Controls.choice(
                    context.lifetime(),
                    brush.key(),
                    inHand,
                    () -> painter.choose(brush),
                    painter.brush(),
                    painter.tool());
            brushes.add(Controls.decorated(button, brush.icon(), Integer.toString(brushes.size() + 1)));
        }
        List<Button> extras = new ArrayList<>();
        context.views().tools(context).forEach(command -> extras.add(Controls.button(command)));
        if (context.surface().offers(Action.RANDOM)) {
            extras.add(Action.RANDOM.button(context));
        }
        List<Button> history = List.of(Action.UNDO.button(context), Action.REDO.button(context));
        Button out = Action.ZOOM_OUT.button(context);
        Button fit = Action.FIT.button(context);
        Button in = Action.ZOOM_IN.button(context);
        Stream.of(out, in).forEach(button -> button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY));
        groups = List.of(history, List.of(fit), tools, extras);
        getStyleClass().addAll("bar", "tools");
        if (onePill) {
            getChildren()
                    .add(Controls.pill(
                            Stream.concat(tools.stream(), brushes.stream()).toList()));
        } else {
            getChildren().addAll(Controls.pill(tools), Controls.pill(brushes));
        }
        getChildren().addAll(context.views().filters(context));
        getChildren().addAll(extras);
        getChildren().addAll(Controls.spacer(), Controls.pill(history), Controls.pill(List.of(out, fit, in)));
        setMinWidth(0);
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedWidth) {
            fittedWidth = getWidth();
            groups.forEach(group -> group.forEach(button -> button.setContentDisplay(ContentDisplay.LEFT)));
            for (int i = 0; i < groups.size() && computePrefWidth(-1) > getWidth(); i++) {
                groups.get(i).forEach(button -> button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY));
            }
        }
        super.layoutChildren();
    }
}
