package org.ashlife.ui.window;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.session.Session;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tabs, and a button that makes a new one. Tabs never shrink: too many scroll, and a menu lists them all. */
final class TabStrip extends HBox {
    /** All that the strip shows of a tab. */
    private record Shown(Tab tab, String name, Optional<Path> file, boolean unsaved, boolean current) {}

    private final Session session;
    private final HBox row = Controls.styled(new HBox(), "tab-row");
    private final ScrollPane scroller = new ScrollPane(row);
    private final MenuButton list = menuButton("menu.tabs", Feather.CHEVRON_DOWN);
    private List<Shown> shown = List.of();
    private boolean mustReveal;

    TabStrip(Session session, Menus menus) {
        this.session = session;
        MenuButton add = menuButton("menu.new", Feather.PLUS);
        add.getItems().setAll(menus.newItems());
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setMinSize(0, USE_PREF_SIZE);
        scroller.addEventFilter(ScrollEvent.SCROLL, event -> {
            scrollTo(scrolled() - event.getDeltaX() - event.getDeltaY());
            event.consume();
        });
        scroller.widthProperty().subscribe(width -> mustReveal = true);
        getStyleClass().add("tab-strip");
        getChildren().addAll(scroller, list, add);
        setMinWidth(0);
    }

    static String marked(String name, boolean unsaved) {
        return name + (unsaved ? " •" : "");
    }

    void pulse() {
        Optional<Tab> current = session.tabs().front();
        List<Shown> now = session.tabs().all().stream()
                .map(tab -> new Shown(
                        tab,
                        tab.name(),
                        tab.file().map(BackingFile::path),
                        tab.isUnsaved(),
                        current.equals(Optional.of(tab))))
                .toList();
        if (!now.equals(shown)) {
            shown = now;
            rebuild();
            mustReveal = true;
        } else if (mustReveal) {
            // By the pulse after a change, the tabs have been laid out.
            mustReveal = false;
            reveal();
        }
    }

    private void rebuild() {
        List<String> labels = session.tabs().labels();
        List<Node> tabs = new ArrayList<>();
        List<MenuItem> items = new ArrayList<>();
        for (int i = 0; i < shown.size(); i++) {
            Shown one = shown.get(i);
            String label = marked(labels.get(i), one.unsaved);
            tabs.add(tab(one, label));
            items.add(MenuItems.item(label, () -> session.tabs().select(one.tab)));
        }
        row.getChildren().setAll(tabs);
        list.getItems().setAll(items);
    }

    private Node tab(Shown one, String label) {
        Button name = Controls.styled(new Button(label), Styles.FLAT, "tab-name");
        name.setMnemonicParsing(false);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setTooltip(new Tooltip(one.file.map(Path::toString).orElse(one.name)));
        name.setOnAction(event -> session.tabs().select(one.tab));
        name.setOnContextMenuRequested(event -> {
            MenuItem others = MenuItems.item(Messages.get("action.close_others"), () -> session.closeOthers(one.tab));
            others.setDisable(shown.size() < 2);
            new ContextMenu(MenuItems.item(Messages.get("action.close"), () -> session.close(one.tab)), others)
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        Button close = Controls.icon("action.close", Feather.X, () -> session.close(one.tab));
        // A click must leave the keyboard with the document.
        Stream.of(name, close).forEach(button -> button.setFocusTraversable(false));
        return Controls.styled(
                Controls.rigid(new HBox(name, close)), "document-tab", one.current ? "current" : "other");
    }

    private void reveal() {
        Controls.setShown(list, hidden() > 1);
        Optional.ofNullable(row.lookup(".current"))
                .map(Node::getBoundsInParent)
                .ifPresent(tab ->
                        scrollTo(Math.min(tab.getMinX(), Math.max(scrolled(), tab.getMaxX() - scroller.getWidth()))));
    }

    /** The width of the tabs that do not fit. */
    private double hidden() {
        return Math.max(1, row.getWidth() - scroller.getWidth());
    }

    private double scrolled() {
        return scroller.getHvalue() * hidden();
    }

    private void scrollTo(double x) {
        scroller.setHvalue(Math.max(0, Math.min(1, x / hidden())));
    }

    private static MenuButton menuButton(String key, Feather icon) {
        MenuButton button = Controls.rigid(Controls.named(new MenuButton("", new FontIcon(icon)), key));
        button.setTooltip(new Tooltip(button.getAccessibleText()));
        return Controls.styled(button, Styles.FLAT, Tweaks.NO_ARROW, "small-icon");
    }
}
