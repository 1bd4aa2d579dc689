package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.ashlife.base.Messages;
import org.ashlife.homework.Tasks;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.session.Opener;

/** Shows an exercise, and offers the others: the three tasks, or a file. */
final class ExerciseMenu extends MenuButton {

    ExerciseMenu(Lifetime lifetime, Tab tab, Opener opener, ObservableValue<Chosen> shown, Consumer<Chosen> choose) {
        Controls.named(this, "class.exercise");
        setMnemonicParsing(false);
        Consumer<Path> read = file -> tab.jobs().run("job.reading", () -> Chosen.read(file), choose);
        Runnable pick = () ->
                tab.services().picker().file("setting.choose", tab.folder()).ifPresent(read);
        MenuItem edit = MenuItems.item(
                Messages.get("setting.edit"),
                () -> shown.getValue()
                        .file()
                        .ifPresent(file -> opener.open(file, () -> ExerciseTab.read(tab.services(), opener, file))));
        Runnable list = () -> {
            getItems()
                    .setAll(Tasks.ALL.stream()
                            .map(Chosen::of)
                            .map(task -> MenuItems.item(task.name(), () -> choose.accept(task)))
                            .toList());
            opener.filesBeside(tab).stream()
                    .map(BackingFile::path)
                    .filter(file -> opener.tabOn(file).orElse(null) instanceof ExerciseTab)
                    .forEach(file -> getItems()
                            .add(MenuItems.item(String.valueOf(file.getFileName()), () -> read.accept(file))));
            getItems().addAll(new SeparatorMenuItem(), MenuItems.item(Messages.get("setting.choose"), pick), edit);
        };
        list.run();
        setOnShowing(event -> list.run());
        Runnable update = () -> {
            setText(shown.getValue().name());
            setTooltip(shown.getValue()
                    .file()
                    .map(file -> new Tooltip(file.toString()))
                    .orElse(null));
            edit.setVisible(shown.getValue().file().isPresent());
        };
        lifetime.watch(update, shown);
    }
}
