package org.ashlife.ui.controls;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;

/** The place over the canvas where one form or panel at a time floats. */
public final class Cards extends StackPane {
    private final Runnable returnFocus;
    private Runnable onClosed = () -> {};

    public Cards(Runnable returnFocus) {
        this.returnFocus = returnFocus;
        setAlignment(Pos.TOP_LEFT);
        setPickOnBounds(false);
        setMinSize(0, 0);
    }

    public boolean isShowing() {
        return !getChildren().isEmpty();
    }

    /** The form is made only once the last card has gone, since each may tell its document of itself. */
    public void show(Supplier<Form> maker) {
        close();
        show(maker.get());
    }

    public void show(Form form) {
        form.showIn(this);
    }

    public void show(Node card) {
        show(card, () -> {});
    }

    /** Shows a card in place of the last. {@code closed} runs when it goes, for whatever reason. */
    public void show(Node card, Runnable closed) {
        close();
        onClosed = closed;
        getChildren().add(card);
        card.applyCss();
        inOrder(card)
                .filter(node -> node instanceof ComboBox || node instanceof TextField)
                .findFirst()
                .or(() -> Optional.ofNullable(card.lookup(".button")))
                .ifPresent(Node::requestFocus);
    }

    private static Stream<Node> inOrder(Node node) {
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Cards::inOrder)
                        : Stream.empty());
    }

    public void close() {
        onClosed.run();
        onClosed = () -> {};
        getChildren().clear();
        returnFocus.run();
    }
}
