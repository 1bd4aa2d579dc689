package org.ashlife.ui.life;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Selection;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.workspace.Action;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.jspecify.annotations.Nullable;

/** While a piece floats, shows faintly what the world would be some generations after it landed. */
final class LookAhead extends VBox {

    private final ViewContext<World> context;
    private final Document<World> document;
    private final IntegerProperty generations;
    private @Nullable Job job;

    LookAhead(ViewContext<World> context, IntegerProperty generations) {
        this.context = context;
        document = context.document();
        this.generations = generations;
        Spinner<Integer> spinner =
                Controls.named(new Spinner<>(0, LifeModel.FURTHEST_AHEAD, generations.get(), 4), "ahead.generations");
        spinner.setEditable(true);
        spinner.getEditor().setAccessibleText(spinner.getAccessibleText());
        spinner.setPrefWidth(110);
        spinner.getEditor()
                .setTextFormatter(new TextFormatter<String>(
                        change -> change.getControlNewText().matches("\\d{0,5}") ? change : null));
        spinner.valueProperty().subscribe(value -> generations.set(Objects.requireNonNullElse(value, 0)));
        context.watch(() -> spinner.getValueFactory().setValue(generations.get()), generations);
        getStyleClass().add("section");
        getChildren()
                .addAll(
                        Controls.heading("ahead.title"),
                        Controls.row(spinner, new Label(Messages.get("ahead.generations"))),
                        Controls.prose(Messages.get("ahead.keys"), "muted"),
                        forPasted());
        context.watch(
                this::update,
                document.selection().floating(),
                document.selection().mode(),
                document.playhead(),
                document.viewport().shown(),
                generations);
    }

    private Node forPasted() {
        Selection<World> selection = document.selection();
        HBox modes = Controls.pill(
                context.lifetime(),
                selection.mode(),
                List.of(Selection.Mode.values()),
                mode -> Messages.key("paste", mode));
        modes.getChildren().forEach(button -> Controls.growing((Control) button).setMaxWidth(Double.MAX_VALUE));
        Action collide = Action.COLLIDE;
        Runnable find = () -> context.views().findCollisions(context);
        var controls =
                new VBox(modes, Controls.button(new MenuCommand(collide.key(), collide.icon, collide.shortcut, find)));
        context.watch(() -> Controls.setShown(controls, selection.isPasted()), selection.floating());
        return Controls.styled(controls, "section");
    }

    private void update() {
        Optional<Selection.Floating<World>> floating =
                document.selection().floating().getValue();
        Controls.setShown(this, floating.isPresent());
        if (job != null) {
            job.cancel();
        }
        if (floating.isEmpty() || generations.get() == 0) {
            document.annotations().showGhost(List.of());
            return;
        }
        World world = document.world();
        UnaryOperator<World> landing = document.selection().landing(floating.get());
        int ahead = generations.get();
        Region visible = document.viewport().now().visible();
        Theme theme = context.theme().getValue();
        int colour = Theme.faded(theme.highlight, 0.4);
        Supplier<List<Marker>> ghost = () -> {
            World later = Marks.removed(landing.apply(world).advance(ahead));
            return new LifeEditor().tinted(later, visible, colour, theme);
        };
        job = context.lifetime().jobs().quietly(ghost, document.annotations()::showGhost);
    }
}
