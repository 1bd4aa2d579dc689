package org.ashlife.ui.homework;

import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.ashlife.base.Listings;
import org.ashlife.homework.exercise.Advice;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.ui.controls.Controls;

/** What a test leaves to read: the compiler's errors, or an input with its answers, and any advice that no grids go with. */
final class Evidence extends VBox {

    private static final int MOST_LINES = 300;
    private static final int MOST_COLUMNS = 300;

    Evidence() {
        getStyleClass().add("comparison");
    }

    /** Grids stand side by side, and errors, which have long lines, below them. */
    void show(List<Advice> advice, List<Listing> listings) {
        HBox grids = Controls.row();
        getChildren().setAll(advice.stream().map(ReviewView::box).toList());
        getChildren().add(grids);
        for (Listing listing : listings) {
            boolean isErrors =
                    Set.of("try.errors", "run.errors").contains(listing.title().key());
            (isErrors ? this : grids).getChildren().add(of(listing, isErrors && listings.size() == 1 ? 18 : 8));
        }
        Controls.setShown(grids, !grids.getChildren().isEmpty());
        Controls.setShown(this, !advice.isEmpty() || !listings.isEmpty());
    }

    static Node of(Listing listing, int rows) {
        TextArea text = Controls.listing("compare.text");
        text.setAccessibleText(listing.title().toString());
        text.setText(Listings.cut(listing.text(), MOST_LINES, MOST_COLUMNS));
        text.setPrefRowCount(rows);
        text.setPrefColumnCount(1);
        text.setMinHeight(USE_PREF_SIZE);
        Label title = Controls.label(listing.title().toString(), "heading");
        title.setTooltip(new Tooltip(title.getText()));
        VBox both = Controls.styled(new VBox(title, text), "section");
        both.setPrefWidth(0);
        HBox.setHgrow(both, Priority.ALWAYS);
        return both;
    }
}
