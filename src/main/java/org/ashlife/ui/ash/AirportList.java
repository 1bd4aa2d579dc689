package org.ashlife.ui.ash;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.VBox;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Cell;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of airports: it sorts, filters and renames, and compares each day with a pinned baseline. */
final class AirportList extends VBox {

    private static final int ROWS_WORTH_FILTERING = 9;

    private final ViewContext<Sky> context;
    private final Document<Sky> document;
    private final Baseline baseline;
    private final ObservableList<Arrival> entries = FXCollections.observableArrayList();
    private final TableView<Arrival> table = Controls.growing(Controls.named(new TableView<>(), "airports.title"));
    private final TextField filter = Controls.named(new TextField(), "airports.filter");
    private final Label more = Controls.prose(Messages.get("airports.more", Arrival.MOST_LISTED), "muted");
    private @Nullable Forecast listed;
    private @Nullable Job job;
    private int covered;

    AirportList(ViewContext<Sky> context, Baseline baseline) {
        this.context = context;
        document = context.document();
        this.baseline = baseline;
        var filtered = new FilteredList<>(entries);
        filter.setPromptText(filter.getAccessibleText());
        filter.textProperty()
                .map(Messages::folded)
                .subscribe(wanted -> filtered.setPredicate(entry -> wanted.isEmpty()
                        || Messages.folded(entry.airport().name() + " "
                                        + entry.airport().code())
                                .contains(wanted)));
        var sorted = new SortedList<>(filtered);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setEditable(true);
        table.setPlaceholder(new Label());
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        TableColumn<Arrival, Double> change = numbers("airports.change", baseline::change, Baseline::inWords);
        table.getColumns()
                .addAll(List.of(
                        TableColumns.signs(SignCell::new, 20),
                        names(),
                        numbers(
                                "airports.days",
                                Arrival::day,
                                day -> day.isInfinite() ? Messages.get("ash.never") : Messages.number(day)),
                        change));
        table.getSelectionModel().selectedItemProperty().subscribe((old, entry) -> find(entry));
        ToggleButton pin = Controls.styled(
                Controls.choice(
                        context.lifetime(),
                        "airports.pin",
                        baseline.pinned()::getValue,
                        () -> baseline.pinOrDrop(entries),
                        baseline.pinned()),
                Styles.SMALL,
                Styles.FLAT);
        pin.setTooltip(new Tooltip(Messages.get("airports.pinTip")));
        getStyleClass().add("section");
        getChildren()
                .addAll(Controls.row(Controls.heading("airports.title"), Controls.spacer(), pin), filter, table, more);
        context.watch(
                () -> {
                    change.setVisible(baseline.pinned().getValue());
                    table.refresh();
                },
                baseline.pinned());
        context.watch(this::update, document.playhead());
    }

    private void update() {
        Forecast forecast = document.world().forecast();
        if (!forecast.equals(listed)) {
            listed = forecast;
            int count = forecast.scenario().airports().size();
            Controls.setShown(
                    filter, count >= ROWS_WORTH_FILTERING || !filter.getText().isEmpty());
            Controls.setShown(more, count > Arrival.MOST_LISTED);
            if (job != null) {
                job.cancel();
            }
            job = context.lifetime().jobs().quietly(() -> Arrival.inOrder(forecast), found -> {
                table.getSelectionModel().clearSelection();
                entries.setAll(found);
            });
        } else if (forecast.airportsCoveredBy(document.world().step()) != covered) {
            // Only the signs change as the days pass, and the cells on screen can do that themselves.
            table.lookupAll(".sign").forEach(node -> {
                if (node instanceof SignCell cell) {
                    cell.show();
                }
            });
        }
        covered = forecast.airportsCoveredBy(document.world().step());
    }

    private void find(@Nullable Arrival arrival) {
        if (arrival == null) {
            document.annotations().highlight(List.of());
            return;
        }
        Cell cell = arrival.airport().cell();
        // The frame stays large enough to see, however small the squares are.
        Region around =
                Region.of(cell).grown((long) (12 / document.viewport().now().scale()));
        document.annotations()
                .highlight(List.of(
                        new Marker(around, Marker.Sign.FRAME, context.theme().getValue().ink)));
        document.viewport().reveal(cell);
        if (arrival.step() != Forecast.NEVER) {
            document.playback().seek(arrival.step());
        }
    }

    private TableColumn<Arrival, String> names() {
        var column = new TableColumn<Arrival, String>(Messages.get("notes.name"));
        column.setCellValueFactory(
                row -> new SimpleStringProperty(row.getValue().airport().name()));
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        // A2 comes before A10, and É beside E.
        column.setComparator(Comparator.comparing(name -> Pattern.compile("\\d{1,9}")
                .matcher(Messages.folded(name))
                .replaceAll(number -> "0".repeat(9 - number.group().length()) + number.group())));
        column.setOnEditCommit(edit -> {
            Airport airport = edit.getRowValue().airport();
            String name = edit.getNewValue().strip();
            if (!name.isEmpty()) {
                baseline.rename(airport, name);
                document.edit(AshEditor.change(
                        scenario -> scenario.withAirports(scenario.airports().renamed(airport, name))));
            }
            table.refresh();
        });
        return column;
    }

    private static TableColumn<Arrival, Double> numbers(
            String key, ToDoubleFunction<Arrival> value, Function<Double, String> text) {
        return TableColumns.numbers(key, value, text, 64);
    }

    private final class SignCell extends TableCell<Arrival, Arrival> {
        private final FontIcon icon = new FontIcon();

        @Override
        protected void updateItem(@Nullable Arrival entry, boolean empty) {
            super.updateItem(entry, empty);
            show();
        }

        void show() {
            boolean fallen =
                    getItem() != null && document.world().covers(getItem().step());
            icon.setIconCode(fallen ? Feather.X : Feather.CIRCLE);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("covered"), fallen);
            setAccessibleText(Messages.get(fallen ? "airports.covered" : "airports.open"));
            setGraphic(getItem() == null ? null : icon);
        }
    }
}
