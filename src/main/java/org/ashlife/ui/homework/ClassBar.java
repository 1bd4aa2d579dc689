package org.ashlife.ui.homework;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.services.Lifetime;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the class was asked to do, and the exports. */
final class ClassBar extends HBox {
    private final ClassTab tab;
    private final ClassFiles files;
    private final MenuButton input = Controls.named(new MenuButton(), "compare.input");
    private final TextField generations = Controls.named(new TextField(), "history.count");
    private final HBox counted = Controls.row(label("history.count"), generations);

    ClassBar(Lifetime lifetime, ClassTab tab, MenuCommand table, MenuCommand feedback) {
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
        counted.setMinWidth(Control.USE_PREF_SIZE);
        List<Button> buttons =
                List.of(Controls.button(table), Controls.styled(Controls.button(feedback), Styles.ACCENT));

        getStyleClass().addAll("bar", "class-bar");
        setMinWidth(0);
        HBox exercises = exercises(lifetime, tab.assignment.map(Assignment::exercise), tab::setExercise);
        getChildren()
                .addAll(label("class.exercise"), exercises, label("compare.input"), input, counted, Controls.spacer());
        getChildren().addAll(buttons);
        lifetime.watch(this::update, tab.assignment);
        lifetime.watch(() -> buttons.forEach(button -> button.setDisable(!tab.hasMarks())), tab.roll, tab.marking);
    }

    static Label label(String key) {
        Label label = Controls.styled(new Label(Messages.get(key)), "bar-label");
        label.setMinWidth(Control.USE_PREF_SIZE);
        return label;
    }

    static HBox exercises(Lifetime lifetime, ObservableValue<Exercise<?>> shown, Consumer<Exercise<?>> choose) {
        return Controls.pill(Exercises.ALL.stream()
                .map(exercise -> Controls.choice(
                        lifetime,
                        "task." + exercise.name(),
                        () -> shown.getValue().equals(exercise),
                        () -> choose.accept(exercise),
                        shown))
                .toList());
    }

    private void update() {
        Assignment now = tab.assignment.get();
        input.setText(now.input()
                .map(InputFile::name)
                .orElseGet(() -> Messages.get(now.lacksInput() ? "class.noInput" : "class.ownInputs")));
        input.setTooltip(new Tooltip(
                now.input().flatMap(InputFile::file).map(Path::toString).orElse(input.getText())));
        generations.setText(
                now.generations().isPresent() ? Long.toString(now.generations().getAsLong()) : "");
        generations.setPromptText(Messages.get(
                now.exercise().generations() == Exercise.Generations.ASKED ? "class.anyCount" : "class.inputsCount"));
        Controls.setShown(counted, now.exercise().generations() != Exercise.Generations.NONE);
    }

    private void listInputs() {
        input.getItems().clear();
        for (InputFile file : tab.inputs()) {
            String name = file.file().map(Path::toString).orElse(file.name());
            input.getItems().add(MenuItems.item(name, () -> tab.setInput(Optional.of(file))));
        }
        if (tab.assignment.get().exercise().withoutInput(0).isPresent()) {
            input.getItems().add(MenuItems.item(Messages.get("class.ownInputs"), () -> tab.setInput(Optional.empty())));
        }
        input.getItems().add(MenuItems.item(Messages.get("class.chooseInput"), files::chooseInput));
    }

    private void takeCount() {
        try {
            tab.setGenerations(generations.getText());
        } catch (Refusal refusal) {
            tab.notices().report(refusal);
            update();
        }
    }
}
