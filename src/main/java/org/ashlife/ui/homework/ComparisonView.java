package org.ashlife.ui.homework;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.ComparisonText;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.workspace.Easel;

/** One moment of an answer beside the right one, as cells or as text, with one cell explained. */
final class ComparisonView extends VBox {
    /** Pixels for a column of cells as text, in each of the three grids. */
    private static final int COLUMN_AS_TEXT = 84;

    private final Inspection inspection;
    private final Settings settings;
    private final ThreeGrids grids;
    private final TextArea text = Controls.listing("compare.text");
    private final Label explanation = Controls.prose("");
    private final Label key = Controls.prose("", "muted");

    ComparisonView(Lifetime lifetime, Inspection inspection, Settings settings, Easel easel) {
        this.inspection = inspection;
        this.settings = settings;
        grids = new ThreeGrids(lifetime, inspection, settings, easel);
        // The text takes the grids' place at their size, so that nothing below it moves.
        text.setManaged(false);
        grids.boundsInParentProperty()
                .subscribe(place -> text.resizeRelocate(
                        grids.getLayoutX(), grids.getLayoutY(), grids.getWidth(), grids.getHeight()));
        key.setMaxWidth(Double.MAX_VALUE);
        key.setPrefWidth(0);
        explanation.setId("this-cell");

        Label countFrom = Controls.styled(new Label(Messages.get("compare.countFrom")), "muted");
        countFrom.setMinWidth(Control.USE_PREF_SIZE);
        getStyleClass().add("comparison");
        Node cellsOrText = Controls.pill(
                lifetime, inspection.asText, List.of(false, true), asText -> asText ? "compare.text" : "compare.cells");
        Node zeroOrOne = Controls.pill(lifetime, settings.countFrom(), List.of(0, 1), first -> "choice." + first);
        Node options = Controls.row(Controls.growing(twoLines(key)), cellsOrText, countFrom, zeroOrOne);
        getChildren().addAll(grids, text, options, Controls.section("compare.thisCell", twoLines(explanation)));
        lifetime.watch(
                this::update,
                inspection.spot,
                inspection.asText,
                settings.countFrom(),
                grids.inPart,
                grids.widthProperty());
    }

    /** Shift with an arrow moves to the next cell, and Left and Right alone to the next moment. True if it was one of those. */
    static boolean obey(KeyEvent event, Inspection inspection, IntConsumer step) {
        int across = event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0;
        if (!event.getCode().isArrowKey()
                || event.getTarget() instanceof TextInputControl
                || (across == 0 && !event.isShiftDown())) {
            return false;
        }
        if (event.isShiftDown()) {
            inspection.move(across, event.getCode() == KeyCode.UP ? -1 : event.getCode() == KeyCode.DOWN ? 1 : 0);
        } else {
            step.accept(across);
        }
        event.consume();
        return true;
    }

    /** At least two lines high, so that the grids hold still under the pointer as the words change. */
    private static Node twoLines(Label label) {
        var strut = Controls.styled(new Label(" \n "), label.getStyleClass().toArray(String[]::new));
        strut.setMinHeight(Control.USE_PREF_SIZE);
        var both = new StackPane(strut, label);
        both.setAlignment(Pos.TOP_LEFT);
        return both;
    }

    /** The part around the chosen cell that lets all three be seen at once. */
    private int mostAsText() {
        return (int) Math.max(5, grids.getWidth() / COLUMN_AS_TEXT);
    }

    private void update() {
        boolean asText = inspection.asText.get();
        int first = settings.countFrom().get();
        text.setVisible(asText);
        grids.setVisible(!asText);
        inspection.spot.get().ifPresent(spot -> {
            Comparison comparison = spot.comparison();
            text.setText(asText ? ComparisonText.of(comparison, spot.cell(), mostAsText(), first) : "");
            explanation.setText(comparison.explain(spot.cell(), first));
            String also = comparison.alsoCounted(spot.cell()).isEmpty() ? "" : " " + Messages.get("compare.key.also");
            String drag = grids.inPart.get() ? " " + Messages.get("compare.key.drag") : "";
            key.setText(asText ? Messages.get("compare.key.text") : comparison.key() + also + drag);
        });
    }
}
