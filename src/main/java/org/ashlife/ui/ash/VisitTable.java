package org.ashlife.ui.ash;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.VBox;
import javafx.util.converter.DefaultStringConverter;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.plume.AirportRow;
import org.ashlife.ash.plume.Cloud;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Plume;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Cell;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** When ash arrives over each airport, when it clears, and for how long. It sorts, filters and compares with a baseline. */
final class VisitTable extends VBox {
    private static final int ROWS_WORTH_FILTERING = 9;

    private final ViewContext<Plume> context;
    private final Document<Plume> document;
    private final ObservableList<AirportRow> rows = FXCollections.observableArrayList();
    private final TableView<AirportRow> table = Controls.growing(Controls.named(new TableView<>(), "airports.title"));
    private Set<Site> underAsh = Set.of();

    VisitTable(ViewContext<Plume> context, Prospects prospects) {
        this.context = context;
        document = context.document();
        TextField filter =
                Controls.growing(Controls.styled(Controls.named(new TextField(), "visits.filter"), Styles.SMALL));
        filter.setPromptText(filter.getAccessibleText());
        filter.setPrefColumnCount(0);
        var filtered = new FilteredList<>(rows);
        filter.textProperty()
                .map(Messages::folded)
                .subscribe(wanted ->
                        filtered.setPredicate(row -> Messages.folded(title(row)).contains(wanted)));
        var sorted = new SortedList<>(filtered);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setEditable(true);
        Label empty = Controls.prose("", "muted");
        table.setPlaceholder(empty);
        context.watch(
                () -> empty.setText(
                        !prospects.current().getValue()
                                ? ""
                                : Messages.get(prospects.rows().isEmpty() ? "visits.none" : "visits.noMatch")),
                prospects.current());
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        TableColumn<AirportRow, Double> lasts =
                hours("visits.lasts", AirportRow::lasts, hours -> hours == 0 ? "" : inWords(hours));
        TableColumn<AirportRow, Double> change =
                TableColumns.numbers("airports.change", AirportRow::change, VisitTable::changeInWords, 64);
        table.getColumns()
                .addAll(List.of(
                        TableColumns.signs(SignCell::new, 18),
                        names(),
                        hours("visits.arrives", AirportRow::arrives, VisitTable::inWords),
                        hours(
                                "visits.clears",
                                row -> row.visit().isEmpty() ? Double.NaN : row.clears(),
                                hour -> hour.isInfinite() ? Messages.get("visits.later") : inWords(hour)),
                        lasts,
                        change));
        table.getSelectionModel().selectedItemProperty().subscribe((old, row) -> find(row));
        ToggleButton pin = Controls.styled(
                Controls.choice(
                        context.lifetime(),
                        "airports.pin",
                        () -> prospects.baseline().getValue().isPresent(),
                        prospects::pinOrDrop,
                        prospects.baseline()),
                Styles.SMALL,
                Styles.FLAT);
        pin.setTooltip(new Tooltip(Messages.get("visits.pinTip")));
        Label heading = Controls.heading("airports.title");
        heading.setMinWidth(Control.USE_PREF_SIZE);
        getStyleClass().add("section");
        Button retry = Controls.styled(
                Controls.button("visits.retry", () -> prospects.retry(document)), Styles.SMALL, Styles.ACCENT);
        getChildren().addAll(Controls.row(heading, filter, pin, retry), table);
        context.watch(
                () -> {
                    Controls.setShown(retry, prospects.stopped().getValue());
                    Controls.setShown(pin, !retry.isVisible());
                },
                prospects.stopped());
        context.watch(
                () -> {
                    change.setVisible(prospects.baseline().getValue().isPresent());
                    lasts.setVisible(!change.isVisible());
                    table.refresh();
                },
                prospects.baseline());
        context.watch(
                () -> {
                    table.getSelectionModel().clearSelection();
                    rows.setAll(prospects.rows());
                    filter.setVisible(rows.size() >= ROWS_WORTH_FILTERING
                            || !filter.getText().isEmpty());
                },
                prospects.outlook(),
                prospects.baseline());
        // Figures of an earlier version must not pass for this one's.
        context.watch(
                () -> Stream.of(table, pin)
                        .forEach(control ->
                                control.setDisable(!prospects.current().getValue())),
                prospects.current());
        context.watch(this::showSigns, document.playhead());
    }

    private void showSigns() {
        underAsh = Set.copyOf(document.world().cloud().underAsh());
        table.lookupAll(".sign").forEach(node -> {
            if (node instanceof SignCell cell) {
                cell.show();
            }
        });
    }

    private void find(@Nullable AirportRow row) {
        if (row == null) {
            document.annotations().highlight(List.of());
            return;
        }
        Cell cell = document.world()
                .cloud()
                .chart()
                .place()
                .project(row.airport().position())
                .cell();
        document.annotations()
                .highlight(List.of(new Marker(
                        Region.of(cell)
                                .grown((long) (12 / document.viewport().now().scale())),
                        Marker.Sign.FRAME,
                        context.theme().getValue().ink)));
        document.viewport().reveal(cell);
        row.visit()
                .ifPresent(visit ->
                        document.playback().seek((long) Math.ceil(visit.arrives() * Eruption.TICKS_AN_HOUR - 1e-3)));
    }

    private static String title(AirportRow row) {
        return (row.airport().code() + " " + row.airport().name()).strip();
    }

    private static String inWords(double hours) {
        return Double.isNaN(hours)
                ? ""
                : Double.isInfinite(hours)
                        ? Messages.get("ash.never")
                        : Messages.get(hours < 99.95 ? "visits.hours" : "visits.manyHours", hours);
    }

    private static String changeInWords(double change) {
        if (!Double.isFinite(change)) {
            return Messages.get(
                    Double.isNaN(change) ? "airports.new" : change > 0 ? "airports.spared" : "airports.reached");
        }
        return Math.abs(change) < 0.05 ? "=" : (change > 0 ? "+" : "−") + inWords(Math.abs(change));
    }

    /** The user's own airports can be renamed. */
    private TableColumn<AirportRow, String> names() {
        var column = new TableColumn<AirportRow, String>(Messages.get("notes.name"));
        column.setCellValueFactory(row -> new SimpleStringProperty(title(row.getValue())));
        column.setCellFactory(unused -> new TextFieldTableCell<>(new DefaultStringConverter()) {
            @Override
            public void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setTooltip(name == null ? null : new Tooltip(name));
            }

            @Override
            public void startEdit() {
                if (getTableRow().getItem() != null
                        && getTableRow().getItem().airport().type().isEmpty()) {
                    super.startEdit();
                }
            }
        });
        column.setOnEditCommit(edit -> {
            Site airport = edit.getRowValue().airport();
            String name = edit.getNewValue().strip();
            if (!name.isEmpty()) {
                document.edit(EruptionEditor.change(now -> now.with(now.edits().renamed(airport, name))));
            }
            table.refresh();
        });
        return column;
    }

    private static TableColumn<AirportRow, Double> hours(
            String key, ToDoubleFunction<AirportRow> value, Function<Double, String> text) {
        return TableColumns.numbers(key, value, text, 58);
    }

    private final class SignCell extends TableCell<AirportRow, AirportRow> {
        private final FontIcon icon = new FontIcon();

        @Override
        protected void updateItem(@Nullable AirportRow row, boolean empty) {
            super.updateItem(row, empty);
            show();
        }

        void show() {
            AirportRow row = getItem();
            Cloud.Status status = row == null
                    ? Cloud.Status.CLEAR
                    : underAsh.contains(row.airport())
                            ? Cloud.Status.UNDER_ASH
                            : row.arrives() <= document.world().hour() ? Cloud.Status.CLEARED : Cloud.Status.CLEAR;
            icon.setIconCode(
                    status == Cloud.Status.CLEAR
                            ? Feather.CIRCLE
                            : status == Cloud.Status.CLEARED ? Feather.CHECK : Feather.X);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("covered"), status == Cloud.Status.UNDER_ASH);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("cleared"), status == Cloud.Status.CLEARED);
            setAccessibleText(Messages.get(Messages.key("status", status)));
            setGraphic(row == null ? null : icon);
        }
    }
}
