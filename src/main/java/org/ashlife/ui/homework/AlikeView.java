package org.ashlife.ui.homework;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Listings;
import org.ashlife.base.Messages;
import org.ashlife.homework.marking.Alike;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.controls.WorkSign;
import org.ashlife.ui.workspace.TabView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The pairs on the left, and the chosen one side by side, with the lines that both have marked. */
final class AlikeView extends TabView {

    private static final int MOST_COLUMNS = 300;

    /** A file's name has no number. */
    private record Line(int number, String text, boolean isShared) {}

    private final AlikeTab tab;
    private final ListView<Alike> pairs = Controls.growing(Controls.named(new ListView<>(), "alike.open"));
    private final Label count = Controls.prose("", "totals");
    private final HBox sides = Controls.growing(Controls.row());
    private final WorkSign work;

    AlikeView(AlikeTab tab) {
        super(tab);
        this.tab = tab;
        work = new WorkSign(tab.services().jobs(), () -> {});
        count.setId("alike-count");
        pairs.setCellFactory(list -> cell((cell, pair) -> {
            Label percent = Controls.label(Math.round(100 * pair.similarity()) + "%", "grid-title");
            percent.setMinWidth(48);
            cell.setGraphic(percent);
            cell.setText(pair.one().student() + "\n" + pair.other().student());
            cell.setPrefWidth(0);
        }));
        pairs.getSelectionModel().selectedItemProperty().subscribe((old, pair) -> {
            sides.getChildren().setAll(pair == null ? List.of() : List.of(side(pair.one()), side(pair.other())));
            if (pair != null) {
                tab.chosen.set(pairs.getSelectionModel().getSelectedIndex());
            }
        });
        MenuButton earlier = Controls.named(new MenuButton(Messages.get("alike.earlier")), "alike.earlier");
        earlier.getItems()
                .addAll(
                        MenuItems.item(Messages.get("alike.zip"), () -> tab.chooseEarlier(false)),
                        MenuItems.item(Messages.get("class.folder"), () -> tab.chooseEarlier(true)));
        Button export = Controls.button(new MenuCommand("class.export", Feather.DOWNLOAD, tab::export));
        lifetime.watch(() -> export.setDisable(tab.pairs.get().isEmpty()), tab.pairs);

        setTop(Controls.styled(new HBox(earlier, work, Controls.spacer(), export), "bar"));
        setLeft(Controls.styled(
                new VBox(count, Controls.prose(Messages.get("alike.about"), "muted"), pairs),
                "side",
                "listings",
                "section"));
        setCenter(overlaid(Controls.styled(sides, "page", "paper")));
        lifetime.watch(this::update, tab.pairs);
    }

    @Override
    public void pulse() {
        work.pulse(
                OptionalDouble.empty(),
                tab.earlier
                        .get()
                        .map(place -> String.valueOf(place.getFileName()))
                        .orElse(""));
    }

    @Override
    protected Node home() {
        return pairs;
    }

    private void update() {
        int chosen = tab.chosen.get();
        count.setText(tab.pairs
                .get()
                .map(found -> Messages.get("alike.count", found.size()))
                .orElse(""));
        pairs.getItems().setAll(tab.pairs.get().orElse(List.of()));
        pairs.getSelectionModel().select(chosen);
    }

    private static Node side(Alike.Side side) {
        List<Line> lines = new ArrayList<>();
        side.sources().forEach((path, text) -> {
            BitSet shared = side.shared().getOrDefault(path, new BitSet());
            lines.add(new Line(0, path, false));
            int start = lines.size();
            text.lines()
                    .forEach(line ->
                            lines.add(new Line(lines.size() - start + 1, line, shared.get(lines.size() - start))));
        });
        ListView<Line> source =
                Controls.growing(Controls.styled(new ListView<>(FXCollections.observableList(lines)), "source"));
        source.setAccessibleText(side.student());
        source.setCellFactory(list -> cell((cell, line) -> {
            String text = Listings.cut(line.text.replace("\t", "    "), 1, MOST_COLUMNS);
            cell.setText(
                    line.number == 0
                            ? "── " + text + " ──"
                            : String.format(Locale.ROOT, "%s%4d  %s", line.isShared ? "=" : " ", line.number, text));
            cell.pseudoClassStateChanged(PseudoClass.getPseudoClass("shared"), line.isShared);
        }));
        VBox both = Controls.growing(
                Controls.styled(new VBox(Controls.label(side.student(), "grid-title"), source), "section"));
        both.setPrefWidth(0);
        return both;
    }

    private static <T> ListCell<T> cell(BiConsumer<ListCell<T>, T> show) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(null);
                setGraphic(null);
                pseudoClassStateChanged(PseudoClass.getPseudoClass("shared"), false);
                if (item != null) {
                    show.accept(this, item);
                }
            }
        };
    }
}
