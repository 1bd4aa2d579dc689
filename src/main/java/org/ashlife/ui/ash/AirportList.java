package org.ashlife.ui.ash;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.VBox;
import javafx.util.converter.DefaultStringConverter;
import org.ashlife.ash.plume.Cloud;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Marker;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A side panel's table of airports. It sorts, filters and renames, and a click on a row goes to where and when ash
 * arrives. The puzzle and the eruption each say what a row is, and add their columns of figures.
 */
abstract class AirportList<S, R> extends VBox {
    private static final int ROWS_WORTH_FILTERING = 9;

    /** Pixels. The frame around a chosen airport stays large enough to see, however far out the view is. */
    private static final double FRAME = 12;

    final Document<S> document;
    final ObservableList<R> rows = FXCollections.observableArrayList();
    final TableView<R> table = Controls.growing(Controls.named(new TableView<>(), "airports.title"));
    final TextField filter;
    private final ViewContext<S> context;

    AirportList(ViewContext<S> context, String filterKey) {
        this.context = context;
        document = context.document();
        filter = Controls.named(new TextField(), filterKey);
        filter.setPromptText(filter.getAccessibleText());
        var filtered = new FilteredList<>(rows);
        filter.textProperty()
                .map(Messages::folded)
                .subscribe(wanted -> filtered.setPredicate(row ->
                        wanted.isEmpty() || Messages.folded(searched(row)).contains(wanted)));
        var sorted = new SortedList<>(filtered);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setEditable(true);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.getColumns().addAll(List.of(signs(), names()));
        table.getSelectionModel().selectedItemProperty().subscribe((old, row) -> find(row));
        getStyleClass().add("section");
    }

    abstract String name(R row);

    /** The text that the filter looks in. */
    String searched(R row) {
        return name(row);
    }

    boolean canRename(R row) {
        return true;
    }

    abstract void rename(R row, String name);

    /** How it stands at the tick on screen. */
    abstract Cloud.Status status(R row);

    abstract Region place(R row);

    /** The tick at which ash arrives, if it ever does. */
    abstract Optional<Long> arrival(R row);

    /** Adds a column that sorts by its numbers, whatever the words for them. */
    final TableColumn<R, Double> addNumbers(
            String key, int width, ToDoubleFunction<R> value, DoubleFunction<String> words) {
        var column = new TableColumn<R, Double>(Messages.get(key));
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(value.applyAsDouble(row.getValue())));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Double item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? "" : words.apply(item));
            }
        });
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        table.getColumns().add(fixed(column, width));
        return column;
    }

    /** Adds the column of changes since a baseline was pinned, and gives the button that pins or drops one. */
    final ToggleButton addChanges(
            String key,
            ObservableValue<Boolean> pinned,
            Runnable pinOrDrop,
            ToDoubleFunction<R> change,
            DoubleFunction<String> words) {
        TableColumn<R, Double> column = addNumbers(key, 64, change, words);
        context.watch(
                () -> {
                    column.setVisible(pinned.getValue());
                    table.refresh();
                },
                pinned);
        return Controls.styled(
                Controls.choice(context.lifetime(), "airports.pin", pinned::getValue, pinOrDrop, pinned),
                Styles.SMALL,
                Styles.FLAT);
    }

    final void show(List<R> listed) {
        table.getSelectionModel().clearSelection();
        rows.setAll(listed);
    }

    final boolean needsFilter(int airports) {
        return airports >= ROWS_WORTH_FILTERING || !filter.getText().isEmpty();
    }

    /** Only the signs change as time passes, and the cells on screen can do that themselves. */
    final void showSigns() {
        table.lookupAll(".sign").forEach(node -> {
            if (node instanceof AirportList<?, ?>.SignCell cell) {
                cell.show();
            }
        });
    }

    private void find(@Nullable R row) {
        if (row == null) {
            document.annotations().highlight(List.of());
            return;
        }
        Region around =
                place(row).grown((long) (FRAME / document.viewport().now().scale()));
        document.annotations()
                .highlight(List.of(
                        new Marker(around, Marker.Sign.FRAME, context.theme().getValue().ink)));
        document.viewport().reveal(around.centre());
        arrival(row).ifPresent(document.playback()::seek);
    }

    private TableColumn<R, String> names() {
        var column = new TableColumn<R, String>(Messages.get("notes.name"));
        column.setCellValueFactory(row -> new SimpleStringProperty(name(row.getValue())));
        column.setComparator(Comparator.comparing(Messages::sortKey));
        column.setCellFactory(unused -> new TextFieldTableCell<>(new DefaultStringConverter()) {
            @Override
            public void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setTooltip(name == null ? null : new Tooltip(name));
            }

            @Override
            public void startEdit() {
                if (getTableRow().getItem() != null && canRename(getTableRow().getItem())) {
                    super.startEdit();
                }
            }
        });
        column.setOnEditCommit(edit -> {
            if (!edit.getNewValue().isBlank()) {
                rename(edit.getRowValue(), edit.getNewValue().strip());
            }
            table.refresh();
        });
        return column;
    }

    private TableColumn<R, R> signs() {
        var column = new TableColumn<R, R>();
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(unused -> Controls.styled(new SignCell(), "sign"));
        column.setSortable(false);
        return fixed(column, 18);
    }

    private <T> TableColumn<R, T> fixed(TableColumn<R, T> column, int width) {
        column.setEditable(false);
        column.setMinWidth(width);
        column.setMaxWidth(width);
        return column;
    }

    private final class SignCell extends TableCell<R, R> {
        private final FontIcon icon = new FontIcon();

        @Override
        protected void updateItem(@Nullable R row, boolean empty) {
            super.updateItem(row, empty);
            show();
        }

        void show() {
            R row = getItem();
            Cloud.Status status = row == null ? Cloud.Status.CLEAR : status(row);
            icon.setIconCode(
                    switch (status) {
                        case CLEAR -> Feather.CIRCLE;
                        case UNDER_ASH -> Feather.X;
                        case CLEARED -> Feather.CHECK;
                    });
            pseudoClassStateChanged(PseudoClass.getPseudoClass("covered"), status == Cloud.Status.UNDER_ASH);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("cleared"), status == Cloud.Status.CLEARED);
            setAccessibleText(Messages.name("status", status));
            setGraphic(row == null ? null : icon);
        }
    }
}
