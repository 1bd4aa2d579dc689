package org.ashlife.ui.homework;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.homework.programs.Language;
import org.ashlife.homework.programs.Report;
import org.ashlife.homework.reports.Statement;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.session.Opener;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.TabView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A program's test: what is asked of it, the progress, and then the smallest input that it fails. */
final class TrialView extends TabView {

    private final TrialTab tab;
    private final TextField command;
    private final Label headline = Controls.figure("verdict");
    private final Label summary = Controls.prose("");
    private final Label remarks = Controls.prose("", "muted");
    private final VBox statement = Controls.styled(new VBox(), "comparison");
    private final Evidence evidence = new Evidence();
    private final Button saveInput;
    private final ProgressBar progress = Controls.named(new ProgressBar(0), "job.testing");
    private final HBox work;

    TrialView(TrialTab tab, Opener opener, Easel easel) {
        super(tab);
        this.tab = tab;
        command = Controls.growing(field("trial.command", tab.command));
        command.setPromptText(Messages.get("trial.example", Language.python()));
        TextField seconds = field("trial.seconds", tab.seconds);
        progress.setPrefWidth(320);
        work = Controls.row(
                progress, Controls.button("form.cancel", () -> tab.running.get().ifPresent(Job::cancel)));
        summary.setId("summary");
        saveInput = Controls.button(new MenuCommand("trial.saveInput", Feather.SAVE, tab::saveInput));
        MenuButton choose = Controls.styled(
                Controls.named(
                        new MenuButton(Messages.get("trial.choose"), new FontIcon(Feather.FOLDER)), "trial.choose"),
                "whole");
        choose.getItems()
                .addAll(
                        MenuItems.item(Messages.get("trial.file"), () -> tab.chooseProgram(false)),
                        MenuItems.item(Messages.get("trial.folder"), () -> tab.chooseProgram(true)));
        var bar = new HBox(
                ClassBar.label("class.exercise"),
                new ExerciseMenu(lifetime, tab, opener, tab.exercise, tab.exercise::set),
                ClassBar.label("trial.command"),
                command,
                Controls.rigid(choose),
                ClassBar.label("trial.seconds"),
                seconds,
                Controls.styled(
                        Controls.button(new MenuCommand("trial.start", Feather.PLAY, tab::start)), Styles.ACCENT));
        bar.setMinWidth(0);
        setTop(Controls.styled(bar, "bar", "class-bar"));
        var review = new ReviewView(lifetime, tab.inspection, tab.settings(), easel);
        var heading = new VBox(Controls.row(headline, Controls.spacer(), saveInput), summary);
        setCenter(overlaid(ClassView.page(heading, work, statement, review, evidence, remarks)));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> ComparisonView.obey(event, tab.inspection, tab.inspection::step));
        lifetime.watch(
                () -> seconds.setPromptText(
                        Messages.number(tab.exercise.get().exercise().limit().toMillis() / 1000.0)),
                tab.exercise);
        lifetime.watch(this::describe, tab.exercise);
        lifetime.watch(this::update, tab.report, tab.running, tab.exercise, tab.home);
        tab.recall();
    }

    @Override
    public void pulse() {
        tab.running.get().ifPresent(job -> progress.setProgress(job.progress()));
    }

    @Override
    protected Node home() {
        return command;
    }

    private TextField field(String key, StringProperty value) {
        TextField field = Controls.named(new TextField(), key);
        field.textProperty().bindBidirectional(value);
        field.setOnAction(event -> tab.start());
        return field;
    }

    /** How it is marked is of no use here. */
    private void describe() {
        Chosen chosen = tab.exercise.get();
        lifetime.jobs().quietly(() -> Statement.sections(chosen.exercise().completed()), sections -> {
            if (chosen.equals(tab.exercise.get())) {
                statement
                        .getChildren()
                        .setAll(sections.stream()
                                .limit(sections.size() - 1L)
                                .map(ExerciseView::section)
                                .toList());
            }
        });
    }

    private void update() {
        Optional<Report> report = tab.report.get();
        boolean running = tab.running.get().isPresent() && report.isEmpty();
        Controls.setShown(work, running);
        Controls.setShown(statement, report.isEmpty());
        Controls.setShown(saveInput, report.flatMap(Report::failure).isPresent());
        headline.setText(report.map(Report::headline)
                .orElseGet(() -> running
                        ? Messages.get("job.testing")
                        : tab.exercise.get().exercise().title()));
        Controls.say(summary, report.map(Report::summary).orElse(""));
        remarks.setText(report.map(ended -> Words.joined("\n", ended.remarks()).toString())
                .orElseGet(() -> Messages.get("trial.caution", tab.home.get())));
        evidence.show(
                report.filter(ended -> ended.review().isEmpty())
                        .map(ended -> ended.finding().advice())
                        .orElse(List.of()),
                report.map(Report::listings).orElse(List.of()));
    }
}
