package org.ashlife.ui.ash;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Jobs;
import org.jspecify.annotations.Nullable;

/** Finds a volcano by any part of its name, or takes a position. */
final class VolcanoSearch extends VBox {
    private static final int ROW = 28;
    private static final List<String> FAMOUS = List.of(
            "Etna", "Eyjafjallajökull", "Mount St. Helens", "Pico", "Fogo", "Puyehue", "Pinatubo", "Popocatépetl");

    private final TextField text = Controls.named(new TextField(), "place.volcano");
    private final ListView<Volcano> found = Controls.named(new ListView<>(), "volcano.found");

    /** The table of volcanoes should have been read already, as {@link #whenReady} sees to. */
    VolcanoSearch(int rows) {
        text.setPromptText(Messages.get("volcano.prompt"));
        text.textProperty().subscribe(typed -> {
            found.getItems().setAll(matching(typed));
            found.getSelectionModel().selectFirst();
            found.scrollTo(0);
        });
        text.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                int wanted = found.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1);
                int next = Math.max(0, Math.min(found.getItems().size() - 1, wanted));
                found.getSelectionModel().select(next);
                found.scrollTo(Math.max(0, next - 1));
                event.consume();
            }
        });
        found.setOnMouseClicked(event -> {
            text.requestFocus();
            if (event.getClickCount() == 2) {
                text.fireEvent(new ActionEvent(text, text));
            }
        });
        found.setFixedCellSize(ROW);
        found.setPrefHeight(rows * ROW + 2);
        found.setMinHeight(Control.USE_PREF_SIZE);
        found.setFocusTraversable(false);
        found.setPlaceholder(new Label(Messages.get("volcano.none")));
        found.setCellFactory(unused -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Volcano volcano, boolean empty) {
                super.updateItem(volcano, empty);
                setPrefWidth(0);
                setText(volcano == null ? null : label(volcano));
            }
        });
        getStyleClass().addAll("section", "volcanoes");
        getChildren().addAll(text, found);
    }

    /** Reads the table of volcanoes in the background, and then goes on. */
    static void whenReady(Jobs jobs, Runnable then) {
        jobs.run("job.reading", () -> Volcano.search(""), loaded -> then.run());
    }

    Volcano chosen() {
        return Optional.ofNullable(found.getSelectionModel().getSelectedItem())
                .orElseThrow(() -> Refusal.of("volcano.none"));
    }

    private static String label(Volcano volcano) {
        return switch (volcano.name()) {
            case "" -> volcano.title().toString();
            case "Unnamed" ->
                volcano.title() + " · " + volcano.region() + " · "
                        + volcano.position().inWords();
            default -> volcano.title() + " · " + volcano.region();
        };
    }

    /** With nothing typed, a few that most people have heard of. */
    private static List<Volcano> matching(String typed) {
        if (typed.isBlank()) {
            return FAMOUS.stream().map(name -> Volcano.search(name).get(0)).toList();
        }
        try {
            return List.of(Volcano.at(Position.parse(typed)));
        } catch (Refusal aName) {
            return Stream.concat(Volcano.search(typed).stream(), Volcano.inRegion(typed).stream())
                    .distinct()
                    .toList();
        }
    }
}
