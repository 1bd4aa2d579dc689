package org.ashlife.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.ashlife.text.Messages;

/** Tools, brushes, undo and zoom. In a narrow window, groups give up their words and keep their icons. */
final class Toolbar<S> extends HBox {
    /** In the order in which they give up their words. */
    private final List<List<? extends Labeled>> groups;

    private double fittedWidth;

    Toolbar(Document<S> document) {
        List<ToggleButton> tools = Stream.of(Tool.values())
                .map(tool -> Controls.decorated(
                        Controls.choice(
                                document,
                                Messages.key("tool", tool),
                                () -> document.tool.get() == tool,
                                () -> document.tool.set(tool),
                                document.tool),
                        tool.icon,
                        tool.key))
                .toList();
        List<Brush<S>> all = document.model.editor().brushes();
        List<ToggleButton> brushes = all.stream()
                .map(brush -> Controls.decorated(
                        Controls.choice(
                                document,
                                brush.key(),
                                () -> document.brush.get().equals(brush),
                                () -> choose(document, brush),
                                document.brush),
                        brush.icon(),
                        Integer.toString(all.indexOf(brush) + 1)))
                .toList();
        List<Button> extras = Stream.concat(
                        document.model.tools(document).stream().map(Controls::button),
                        Stream.of(Action.RANDOM.button(document)))
                .toList();
        List<Button> history = List.of(Action.UNDO.button(document), Action.REDO.button(document));
        List<Button> zoom =
                List.of(Action.ZOOM_OUT.button(document), Action.FIT.button(document), Action.ZOOM_IN.button(document));
        zoom.get(0).setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        zoom.get(2).setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        groups = List.of(history, List.of(zoom.get(1)), tools, extras);
        getStyleClass().addAll("bar", "tools");
        getChildren().addAll(Controls.pill(tools), Controls.pill(brushes));
        getChildren().addAll(extras);
        getChildren().addAll(Controls.spacer(), Controls.pill(history), Controls.pill(zoom));
        setMinWidth(0);
    }

    private static <S> void choose(Document<S> document, Brush<S> brush) {
        document.brush.set(brush);
        if (document.tool.get() == Tool.SELECT || document.tool.get() == Tool.PAN) {
            document.tool.set(Tool.DRAW);
        }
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
