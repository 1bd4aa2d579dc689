package org.ashlife.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.ashlife.text.Messages;

/** The cards of the Help menu. */
final class Help {
    private Help() {}

    static void rules(Document<?> document) {
        show(
                document,
                "action.rules",
                Controls.styled(
                        new VBox(document.desk.genres.all().stream()
                                .map(genre -> Controls.section(
                                        genre.key(), Controls.prose(Messages.get(genre.key() + ".rules"))))
                                .toArray(Node[]::new)),
                        "side-content"));
    }

    static void shortcuts(Document<?> document) {
        GridPane table = Controls.styled(new GridPane(), "fields");
        Stream<List<String>> gestures =
                Messages.get("help.gestures").lines().map(line -> List.of(line.split("\\|", -1)));
        Stream<List<String>> actions =
                Stream.of(Action.values()).map(action -> List.of(action.shortcutText(), Messages.get(action.key())));
        Stream.concat(gestures, actions).filter(row -> !row.get(0).isEmpty()).forEach(row -> {
            Label keys = Controls.styled(new Label(row.get(0)), "heading");
            keys.setMinWidth(Control.USE_PREF_SIZE);
            table.addRow(table.getRowCount(), keys, Controls.prose(row.get(1)));
        });
        show(document, "action.shortcuts", table);
    }

    static void about(Document<?> document) {
        show(document, "action.about", Controls.prose(Messages.get("help.about", Messages.version())));
    }

    private static void show(Document<?> document, String key, Node content) {
        ScrollPane page = Controls.scrolling(content);
        page.setFocusTraversable(true);
        document.card.set(Optional.of(Controls.styled(Controls.card(key, document::closeCard, page), "wide")));
        page.requestFocus();
    }
}
