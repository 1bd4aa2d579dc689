package org.ashlife.ui.ash;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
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
import org.ashlife.ash.Airport;
import org.ashlife.ash.Forecast;
import org.ashlife.ash.Scenario;
import org.ashlife.ash.Sky;
import org.ashlife.grid.Marker;
import org.ashlife.grid.Region;
import org.ashlife.text.Messages;
import org.ashlife.ui.Controls;
import org.ashlife.ui.Document;
import org.ashlife.ui.Jobs;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of airports: it sorts, filters and renames, and compares each day with a pinned baseline. */
final class AirportList extends VBox {
    /** A table of more rows helps nobody; the CSV has them all. */
    private static final int MOST_ROWS = 10_000;

    private static final int ROWS_WORTH_FILTERING = 9;

    /** A day of infinity is never. */
    private record Entry(Airport airport, int step, double day) {}

    private final Document<Sky> document;
    private final ObjectProperty<Optional<Map<Airport, Double>>> baseline;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final TableView<Entry> table = Controls.growing(Controls.named(new TableView<>(), "airports.title"));
    private final TextField filter = Controls.named(new TextField(), "airports.filter");
    private final Label more = Controls.prose(Messages.get("airports.more", MOST_ROWS), "muted");
    private @Nullable Forecast listed;
    private Jobs.@Nullable Job job;
    private int covered;

    AirportList(Document<Sky> document, ObjectProperty<Optional<Map<Airport, Double>>> baseline) {
        this.document = document;
        this.baseline = baseline;
        var filtered = new FilteredList<>(entries);
        filter.setPromptText(filter.getAccessibleText());
        filter.textProperty()
                .map(Messages::folded)
                .subscribe(wanted -> filtered.setPredicate(entry -> wanted.isEmpty()
                        || Messages.folded(entry.airport.name() + " " + entry.airport.code())
                                .contains(wanted)));
        var sorted = new SortedList<>(filtered);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setEditable(true);
        table.setPlaceholder(new Label());
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        TableColumn<Entry, Double> change = numbers("airports.change", this::change, AirportList::changeText);
        table.getColumns()
                .addAll(List.of(
                        signs(),
                        names(),
                        numbers(
                                "clock.day",
                                Entry::day,
                                day -> day.isInfinite() ? Messages.get("ash.never") : Messages.number(day)),
                        change));
        table.getSelectionModel().selectedItemProperty().subscribe((old, entry) -> find(entry));
        ToggleButton pin = Controls.styled(
                Controls.choice(document, "airports.pin", () -> baseline.get().isPresent(), this::pin, baseline),
                Styles.SMALL,
                Styles.FLAT);
        pin.setTooltip(new Tooltip(Messages.get("airports.pinTip")));
        getStyleClass().add("section");
        getChildren()
                .addAll(Controls.row(Controls.heading("airports.title"), Controls.spacer(), pin), filter, table, more);
        document.watch(
                () -> {
                    change.setVisible(baseline.get().isPresent());
                    table.refresh();
                },
                baseline);
        document.watch(this::update, document.playhead);
    }

    private void update() {
        Forecast forecast = document.world().forecast();
        if (!forecast.equals(listed)) {
            listed = forecast;
            int count = forecast.scenario().airports().size();
            Controls.setShown(
                    filter, count >= ROWS_WORTH_FILTERING || !filter.getText().isEmpty());
            Controls.setShown(more, count > MOST_ROWS);
            if (job != null) {
                job.cancel();
            }
            job = document.desk.jobs.quietly(() -> entries(forecast), found -> {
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

    private static List<Entry> entries(Forecast forecast) {
        Scenario scenario = forecast.scenario();
        return IntStream.of(forecast.airportsByArrival())
                .limit(MOST_ROWS)
                .mapToObj(index -> {
                    int step = forecast.arrivalAt(index);
                    return new Entry(
                            scenario.airports().get(index),
                            step,
                            step == Forecast.NEVER
                                    ? Double.POSITIVE_INFINITY
                                    : scenario.schedule().day(step));
                })
                .toList();
    }

    private void find(@Nullable Entry entry) {
        document.highlights.set(
                entry == null
                        ? List.of()
                        : List.of(new Marker(
                                Region.of(entry.airport.cell())
                                        .grown(
                                                document.lens.viewport.get().scale() < 12
                                                        ? (long) (12
                                                                / document.lens
                                                                        .viewport
                                                                        .get()
                                                                        .scale())
                                                        : 0),
                                Marker.Sign.FRAME,
                                document.desk.settings.theme.get().ink)));
        if (entry != null) {
            document.lens.reveal(entry.airport.cell());
            if (entry.step != Forecast.NEVER) {
                document.player.seek(entry.step);
            }
        }
    }

    private void pin() {
        baseline.set(
                baseline.get().isPresent()
                        ? Optional.empty()
                        : Optional.of(entries.stream()
                                .collect(Collectors.toMap(
                                        Entry::airport, Entry::day, (one, same) -> one, HashMap::new))));
    }

    /** Infinite when an airport is now spared or now reached, and not a number for one added since the pin. */
    private double change(Entry entry) {
        double before = baseline.get().map(days -> days.get(entry.airport)).orElse(Double.NaN);
        return before == entry.day ? 0 : entry.day - before;
    }

    private static String changeText(double change) {
        if (!Double.isFinite(change)) {
            return Messages.get(
                    Double.isNaN(change) ? "airports.new" : change > 0 ? "airports.spared" : "airports.reached");
        }
        return change == 0 ? "=" : (change > 0 ? "+" : "−") + Messages.number(Math.abs(change));
    }

    private TableColumn<Entry, String> names() {
        var column = new TableColumn<Entry, String>(Messages.get("notes.name"));
        column.setCellValueFactory(
                row -> new SimpleStringProperty(row.getValue().airport.name()));
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        // A2 comes before A10, and É beside E.
        column.setComparator(Comparator.comparing(name -> Pattern.compile("\\d{1,9}")
                .matcher(Messages.folded(name))
                .replaceAll(number -> "0".repeat(9 - number.group().length()) + number.group())));
        column.setOnEditCommit(edit -> {
            Airport airport = edit.getRowValue().airport;
            String name = edit.getNewValue().strip();
            if (!name.isEmpty()) {
                baseline.get()
                        .filter(days -> days.containsKey(airport))
                        .ifPresent(
                                days -> days.put(new Airport(name, airport.code(), airport.cell()), days.get(airport)));
                document.edit(AshEditor.change(
                        scenario -> scenario.withAirports(scenario.airports().renamed(airport, name))));
            }
            table.refresh();
        });
        return column;
    }

    private TableColumn<Entry, Entry> signs() {
        var column = new TableColumn<Entry, Entry>();
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(unused -> Controls.styled(new SignCell(), "sign"));
        column.setSortable(false);
        return fixed(column, 20);
    }

    private static TableColumn<Entry, Double> numbers(
            String key, ToDoubleFunction<Entry> value, Function<Double, String> text) {
        var column = new TableColumn<Entry, Double>(Messages.get(key));
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(value.applyAsDouble(row.getValue())));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Double item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? "" : text.apply(item));
            }
        });
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return fixed(column, 64);
    }

    private static <T> TableColumn<Entry, T> fixed(TableColumn<Entry, T> column, int width) {
        column.setEditable(false);
        column.setMinWidth(width);
        column.setMaxWidth(width);
        return column;
    }

    private final class SignCell extends TableCell<Entry, Entry> {
        private final FontIcon icon = new FontIcon();

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            show();
        }

        void show() {
            boolean fallen = getItem() != null && document.world().covers(getItem().step);
            icon.setIconCode(fallen ? Feather.X : Feather.CIRCLE);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("covered"), fallen);
            setAccessibleText(Messages.get(fallen ? "airports.covered" : "airports.open"));
            setGraphic(getItem() == null ? null : icon);
        }
    }
}
