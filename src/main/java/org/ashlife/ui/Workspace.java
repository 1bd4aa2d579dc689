package org.ashlife.ui;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Everything that one document shows, whichever model it has. */
final class Workspace<S> extends BorderPane {
    private final WorldView<S> world;
    private final Transport<S> transport;
    private final StatusLine<S> status;

    Workspace(Document<S> document) {
        world = new WorldView<>(document);
        transport = new Transport<>(document);
        status = new StatusLine<>(document);
        var toolbar = new Toolbar<>(document);
        StackPane stage = Controls.growing(new StackPane(world));
        stage.setMinSize(0, 0);
        stage.setPrefSize(0, 0);
        ScrollPane side = Controls.styled(
                Controls.scrolling(Controls.styled(document.model.panel(document), "side-content")), "side");
        side.setFitToHeight(true);
        setTop(toolbar);
        setCenter(new VBox(new NoticeBar(document), stage));
        setRight(side);
        setBottom(new VBox(transport, status.bar));
        setMinSize(0, 0);
        // After a click on a button, the keys still act on the canvas.
        addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> Platform.runLater(() -> {
                    Node focused = getScene() == null ? null : getScene().getFocusOwner();
                    boolean asking = document.card.get().isPresent()
                            || document.notices.stream()
                                    .anyMatch(notice -> !notice.answers().isEmpty());
                    if ((focused instanceof ButtonBase || focused instanceof Slider)
                            && !(focused instanceof MenuButton)
                            && !asking) {
                        world.requestFocus();
                    }
                }));
        document.watch(() -> showCard(stage, document.card.get()), document.card);
    }

    private void showCard(StackPane stage, Optional<Node> card) {
        stage.getChildren().retainAll(world);
        world.requestFocus();
        card.ifPresent(node -> {
            StackPane.setAlignment(node, Pos.TOP_LEFT);
            StackPane.setMargin(node, new Insets(12));
            stage.getChildren().add(node);
            node.applyCss();
            Stream.of(".combo-box", ".text-field", ".button")
                    .map(node::lookup)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(Node::requestFocus);
        });
    }

    void pulse() {
        world.pulse();
        transport.timeline.pulse();
        status.pulse();
    }
}
