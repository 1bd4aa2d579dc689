package org.ashlife.ui.homework;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.exercise.Task;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.session.Opener;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the class was asked to do, and the ways to give the marks back. */
final class ClassBar extends HBox {

    private final ClassTab tab;
    private final ClassFiles files;
    private final MenuButton input = Controls.named(new MenuButton(), "compare.input");
    private final TextField generations = Controls.named(new TextField(), "history.count");
    private final HBox given = Controls.row(label("compare.input"), input);
    private final HBox counted = Controls.rigid(Controls.row(label("history.count"), generations));

    ClassBar(Lifetime lifetime, ClassTab tab, Opener opener, List<MenuCommand> exports) {
        this.tab = tab;
        files = new ClassFiles(tab);
        input.setMnemonicParsing(false);
        input.setGraphic(new FontIcon(Feather.FILE_TEXT));
        input.setOnShowing(event -> listInputs());
        listInputs();
        generations.setOnAction(event -> takeCount());
        generations.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                takeCount();
            }
        });
        HBox marked = Controls.pill(Stream.of(false, true)
                .map(programs -> Controls.choice(
                        lifetime,
                        programs ? "class.programs" : "class.outputs",
                        () -> tab.assignment.get().programs() == programs,
                        () -> tab.setPrograms(programs),
                        tab.assignment))
                .toList());
        Button alike =
                Controls.button(new MenuCommand("alike.open", Feather.COLUMNS, () -> AlikeTab.open(tab, opener)));
        MenuButton export = Controls.styled(
                Controls.named(
                        new MenuButton(Messages.get("class.return"), new FontIcon(Feather.UPLOAD)), "class.return"),
                Styles.ACCENT,
                "whole");
        exports.forEach(
                command -> export.getItems().add(MenuItems.item(Messages.get(command.key()), command.action())));

        getStyleClass().addAll("bar", "class-bar");
        setMinWidth(0);
        getChildren()
                .addAll(
                        label("class.exercise"),
                        new ExerciseMenu(
                                lifetime, tab, opener, tab.assignment.map(Assignment::chosen), tab::setExercise),
                        marked,
                        given,
                        counted,
                        Controls.spacer(),
                        alike,
                        Controls.rigid(export));
        Controls.setShown(marked, tab.file().isPresent());
        lifetime.watch(() -> Controls.setShown(alike, tab.assignment.get().programs()), tab.assignment);
        lifetime.watch(this::update, tab.assignment, tab.marking);
        lifetime.watch(() -> export.setDisable(!tab.hasMarks()), tab.roll, tab.marking);
    }

    static Label label(String key) {
        return Controls.rigid(Controls.label(Messages.get(key), "bar-label"));
    }

    private void update() {
        Assignment now = tab.assignment.get();
        input.setText(tab.input()
                .map(InputFile::name)
                .orElseGet(() -> Messages.get(tab.lacksInput() ? "class.noInput" : "class.ownInputs")));
        input.setTooltip(new Tooltip(
                tab.input().flatMap(InputFile::file).map(Path::toString).orElse(input.getText())));
        if (!generations.isFocused()) {
            showCount();
        }
        long taken = tab.roll
                .get()
                .marking()
                .map(marking -> marking.problem().generations())
                .orElse(0L);
        generations.setPromptText(taken > 0 ? Long.toString(taken) : Messages.get("class.anyCount"));
        Controls.setShown(given, !now.programs());
        Controls.setShown(counted, !now.programs() && tab.exercise().task().generations() != Task.Generations.NONE);
    }

    private void showCount() {
        OptionalLong count = tab.assignment.get().generations();
        generations.setText(count.isPresent() ? Long.toString(count.getAsLong()) : "");
    }

    private void listInputs() {
        input.getItems().clear();
        for (InputFile file : tab.inputs()) {
            String name = file.file().map(Path::toString).orElse(file.name());
            input.getItems().add(MenuItems.item(name, () -> tab.setInput(Optional.of(file))));
        }
        if (tab.exercise().task().usesFiles()) {
            input.getItems().add(MenuItems.item(Messages.get("class.ownInputs"), () -> tab.setInput(Optional.empty())));
        }
        input.getItems().add(MenuItems.item(Messages.get("class.chooseInput"), files::chooseInput));
    }

    private void takeCount() {
        try {
            tab.setGenerations(generations.getText());
        } catch (Refusal refusal) {
            tab.notices().report(refusal);
            showCount();
        }
    }
}
