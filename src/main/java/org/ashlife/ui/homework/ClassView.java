package org.ashlife.ui.homework;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.homework.classes.Mark;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.WorkSign;
import org.ashlife.ui.session.Opener;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.TabView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A class: the table on the left, and the chosen student's answer on the right. */
final class ClassView extends TabView {
    private final ClassTab tab;
    private final ClassFiles files;
    private final MenuCommand export;
    private final MenuCommand feedback;
    private final StudentTable students;
    private final WorkSign work;
    private final Label name = Controls.figure("student");
    private final Label summary = Controls.prose("");
    private final Hyperlink file = Controls.named(new Hyperlink("", new FontIcon(Feather.FILE_TEXT)), "grade.file");
    private final Label remarks = Controls.prose("", "muted");
    private final HBox remedy = Controls.row();

    ClassView(ClassTab tab, Opener opener, Easel easel) {
        super(tab);
        this.tab = tab;
        files = new ClassFiles(tab);
        export = new MenuCommand("class.export", Feather.DOWNLOAD, files::exportTable);
        feedback = new MenuCommand("class.feedback", Feather.EDIT_2, files::writeFeedback);
        students = new StudentTable(lifetime, tab);
        work = new WorkSign(tab.services().jobs(), () -> {});
        summary.setId("summary");
        file.setMnemonicParsing(false);

        file.setMaxWidth(300);
        file.setOnAction(event -> tab.chosen.get().ifPresent(row -> files.list(row.mark(), this::showFile)));
        var review = new ReviewView(lifetime, tab.inspection, tab.settings(), easel);
        var heading = new VBox(Controls.row(name, Controls.spacer(), file), summary);
        setTop(new ClassBar(lifetime, tab, export, feedback));
        // One file needs no table.
        if (tab.file().isPresent()) {
            setLeft(students);
        }
        setCenter(overlaid(page(heading, review, remedy, remarks)));
        var keys = new HBox(new Label(Messages.get(getLeft() == null ? "class.keysAlone" : "class.keys")));
        var status = new HBox(Controls.styled(keys, "status-items"), Controls.spacer(), work);
        setBottom(Controls.styled(status, "status-bar", "ruled"));
        students.prefWidthProperty().bind(widthProperty().map(width -> Math.min(600, width.doubleValue() * 0.36)));
        addEventFilter(KeyEvent.KEY_PRESSED, this::walk);
        new Homework(tab.services(), opener).acceptDrops(this, () -> {});
        lifetime.watch(this::update, tab.chosen, tab.roll);
    }

    /** A column that gives its spare height to nothing, and scrolls once it cannot shrink. */
    static Node page(Node... parts) {
        ScrollPane page =
                Controls.styled(Controls.scrolling(Controls.styled(new VBox(parts), "comparison", "page")), "paper");
        page.setFitToHeight(true);
        return page;
    }

    @Override
    public void pulse() {
        tab.follow();
        work.pulse(OptionalDouble.empty(), "");
    }

    @Override
    protected Node home() {
        return getLeft() == null ? file : students.table;
    }

    @Override
    public List<MenuCommand> fileCommands() {
        return List.of(export, feedback);
    }

    private void walk(KeyEvent event) {
        boolean vertical = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN;
        if (!isAsking()
                && !(event.getTarget() instanceof MenuButton)
                && !(event.getTarget() instanceof TextArea)
                && !ComparisonView.obey(event, tab.inspection, tab.inspection::step)
                && vertical) {
            students.step(event.getCode() == KeyCode.UP ? -1 : 1);
            event.consume();
        }
    }

    private void update() {
        Optional<Mark> mark = tab.chosen.get().map(Roll.Row::mark);
        Optional<String> trouble = tab.roll.get().trouble();
        name.setText(mark.map(found -> getLeft() == null ? found.result().word() : found.student())
                .orElse(""));
        String path = mark.map(Mark::file).orElse("");
        file.setText(path.substring(path.lastIndexOf('/') + 1));
        file.setTooltip(new Tooltip(path));
        file.setVisible(!file.getText().isEmpty());
        summary.setText(mark.map(Mark::summary).or(() -> trouble).orElse(""));
        Controls.say(remarks, String.join("\n", mark.map(Mark::remarks).orElse(List.of())));
        Node button = tab.assignment.get().lacksInput()
                ? Controls.styled(Controls.button("class.chooseInput", files::chooseInput), Styles.ACCENT)
                : Controls.button("class.again", tab::markAgain);
        remedy.getChildren().setAll(button);
        Controls.setShown(remedy, trouble.isPresent());
    }

    private void showFile(String lines) {
        TextArea listing = Controls.growing(Controls.listing("class.asHandedIn"));
        listing.setText(lines);
        VBox card = Controls.card("class.asHandedIn", cards::close, listing);
        card.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        cards.show(card);
        listing.requestFocus();
    }
}
