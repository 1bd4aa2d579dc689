package org.ashlife.ui;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.beans.property.SimpleListProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A document's messages and questions, above its canvas. */
final class NoticeBar extends VBox {
    NoticeBar(Document<?> document) {
        setId("notices");
        document.watch(
                () -> {
                    getChildren()
                            .setAll(document.notices.stream()
                                    .map(notice -> row(document, notice))
                                    .toList());
                    Node answer = lookup(".accent");
                    if (answer != null) {
                        answer.requestFocus();
                    }
                },
                new SimpleListProperty<>(document.notices));
    }

    private static Node row(Document<?> document, Notice notice) {
        Runnable dismiss = () -> {
            document.desk.focus("#canvas");
            document.notices.remove(notice);
        };
        Feather icon = switch (notice.tone()) {
            case NEWS -> Feather.INFO;
            case QUESTION -> Feather.HELP_CIRCLE;
            case TROUBLE -> Feather.ALERT_TRIANGLE;
        };
        Label text = Controls.growing(Controls.prose(notice.text().get(), "notice-text"));
        text.setMaxWidth(Double.MAX_VALUE);
        HBox row = Controls.styled(
                Controls.row(new FontIcon(icon), text),
                "notice",
                notice.tone().name().toLowerCase(Locale.ROOT));
        for (Notice.Answer answer : notice.answers()) {
            Button button = Controls.styled(
                    new Button(answer.label()),
                    Styles.SMALL,
                    answer.equals(notice.answers().get(0)) ? Styles.ACCENT : "other");
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> {
                dismiss.run();
                answer.action().run();
            });
            row.getChildren().add(button);
        }
        row.getChildren()
                .add(Controls.icon(notice.answers().isEmpty() ? "card.close" : "form.cancel", Feather.X, dismiss));
        row.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                dismiss.run();
            }
        });
        return row;
    }
}
