package org.ashlife.ui.ash;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.workspace.ViewContext;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The wind editor: a compass to click, for the day in its field, and the changes made so far. */
final class WindCard {

    private final ViewContext<Sky> context;
    private final Document<Sky> document;
    private final TextField day = Controls.named(new TextField(), "wind.from");
    private final Map<Wind, ToggleButton> points = new HashMap<>();
    private final VBox changes = new VBox();
    private SortedMap<Double, Wind> listed = new TreeMap<>();

    WindCard(ViewContext<Sky> context) {
        this.context = context;
        document = context.document();
    }

    void show() {
        Sky sky = document.world();
        day.setText(Typed.text(
                sky.scenario().winds().isEmpty() ? 0 : sky.scenario().schedule().day(sky.step())));
        day.setPrefColumnCount(5);
        VBox content = Controls.styled(
                new VBox(
                        Controls.row(new Label(day.getAccessibleText()), day),
                        compass(),
                        Controls.prose(Messages.get("wind.hint"), "muted"),
                        changes),
                "section");
        VBox card = Controls.styled(
                Controls.card("wind.title", context.cards()::close, Controls.scrolling(content)), "wind");
        var lifetime = new Lifetime(document.jobs());
        context.cards().show(card, lifetime::end);
        lifetime.watch(this::refresh, day.textProperty(), document.playhead());
    }

    private Node compass() {
        GridPane grid = Controls.styled(new GridPane(), "compass");
        for (int south = -Wind.STRONGEST; south <= Wind.STRONGEST; south++) {
            for (int east = -Wind.STRONGEST; east <= Wind.STRONGEST; east++) {
                var wind = new Wind(east, south);
                var icon = new FontIcon(wind.equals(Wind.CALM) ? Feather.CIRCLE : Feather.ARROW_RIGHT);
                icon.setRotate(Math.toDegrees(Math.atan2(south, east)));
                icon.setScaleX(0.6 + 0.18 * Math.hypot(east, south));
                icon.setScaleY(icon.getScaleX());
                var point = new ToggleButton("", icon);
                point.setId("wind_" + east + "_" + south);
                point.setAccessibleText(WindWords.words(wind));
                point.setTooltip(new Tooltip(WindWords.words(wind)));
                point.setOnAction(event -> blow(wind));
                points.put(wind, point);
                grid.add(point, east + Wind.STRONGEST, south + Wind.STRONGEST);
            }
        }
        return grid;
    }

    private void blow(Wind wind) {
        try {
            double from = Math.round(Typed.decimal(day.getText()) * 1e4) / 1e4;
            document.edit(AshEditor.change(scenario -> scenario.withWind(from, wind)));
        } catch (Refusal refusal) {
            document.notices().report(refusal);
        }
        refresh();
    }

    private void refresh() {
        SortedMap<Double, Wind> winds = document.world().scenario().winds();
        Optional<Wind> blowing = Optional.of(day.getText())
                .filter(text -> text.matches(" *\\d+([.,]\\d*)? *"))
                .map(text -> Objects.requireNonNullElse(
                                new TreeMap<>(winds).floorEntry(Typed.decimal(text)), Map.entry(0.0, Wind.CALM))
                        .getValue());
        points.forEach((wind, point) -> point.setSelected(blowing.equals(Optional.of(wind))));
        if (!winds.equals(listed)) {
            listed = winds;
            changes.getChildren().clear();
            winds.forEach((from, wind) -> changes.getChildren().add(row(from, wind)));
        }
    }

    private Node row(double from, Wind wind) {
        var link = new Hyperlink(WindWords.describe(from, wind));
        link.setOnAction(event -> day.setText(Typed.text(from)));
        UnaryOperator<Sky> remove = AshEditor.change(scenario -> {
            var rest = new TreeMap<>(scenario.winds());
            rest.remove(from);
            return scenario.withWinds(rest);
        });
        return Controls.row(
                link, Controls.spacer(), Controls.icon("wind.remove", Feather.X, () -> document.edit(remove)));
    }
}
