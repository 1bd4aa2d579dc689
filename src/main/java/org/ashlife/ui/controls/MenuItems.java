package org.ashlife.ui.controls;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.ashlife.base.Messages;
import org.kordamp.ikonli.javafx.FontIcon;

/** The parts that menus are made of. */
public final class MenuItems {
    private MenuItems() {}

    public static MenuItem item(MenuCommand command) {
        MenuItem item = item(Messages.get(command.key()), command.action());
        item.setGraphic(new FontIcon(command.icon()));
        return item;
    }

    public static MenuItem item(String text, Runnable action) {
        var item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static MenuItem ticked(MenuOption option) {
        var item = new CheckMenuItem(Messages.get(option.key()));
        item.selectedProperty().bindBidirectional(option.chosen());
        return item;
    }

    /** One value of several for a setting. It shows the setting as it is each time that it opens. */
    @SafeVarargs
    public static <T> Menu choices(String key, Property<T> setting, T... values) {
        var menu = new Menu(Messages.get(key));
        var group = new ToggleGroup();
        for (T value : values) {
            var item = new RadioMenuItem(Messages.get("choice." + value));
            item.setToggleGroup(group);
            menu.addEventHandler(Menu.ON_SHOWING, event -> item.setSelected(value.equals(setting.getValue())));
            item.setOnAction(event -> Platform.runLater(() -> setting.setValue(value)));
            menu.getItems().add(item);
        }
        return menu;
    }

    @SafeVarargs
    public static Menu menu(String key, List<MenuItem>... groups) {
        var menu = new Menu(Messages.get(key));
        for (List<MenuItem> group : groups) {
            addGroup(menu, group);
        }
        return menu;
    }

    public static void addGroup(Menu menu, List<MenuItem> group) {
        if (!menu.getItems().isEmpty() && !group.isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        menu.getItems().addAll(group);
    }
}
