package org.ashlife.ui.ash;

import atlantafx.base.theme.Tweaks;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.jspecify.annotations.Nullable;

/** Narrow columns for a side panel's table. */
public final class TableColumns {
    private TableColumns() {}

    /** It sorts by the number, whatever the words for it. */
    public static <R> TableColumn<R, Double> numbers(
            String key, ToDoubleFunction<R> value, Function<Double, String> text, int width) {
        var column = new TableColumn<R, Double>(Messages.get(key));
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(value.applyAsDouble(row.getValue())));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Double item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? "" : text.apply(item));
            }
        });
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return fixed(column, width);
    }

    /** A column with no title, whose cells each show a sign for their row. */
    public static <R> TableColumn<R, R> signs(Supplier<TableCell<R, R>> cell, int width) {
        var column = new TableColumn<R, R>();
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(unused -> Controls.styled(cell.get(), "sign"));
        column.setSortable(false);
        return fixed(column, width);
    }

    private static <R, T> TableColumn<R, T> fixed(TableColumn<R, T> column, int width) {
        column.setEditable(false);
        column.setMinWidth(width);
        column.setMaxWidth(width);
        return column;
    }
}
