package org.ashlife.ui.homework;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Listings;
import org.ashlife.base.Messages;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.programs.Attempt;
import org.ashlife.homework.programs.Report;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.TabView;
import org.kordamp.ikonli.feather.Feather;

/** A program's test: its command, the progress, and then the smallest input that it fails. */
final class TrialView extends TabView {
    private static final int MOST_LINES = 300;
    private static final int MOST_COLUMNS = 300;

    private final TrialTab tab;
    private final TextField command;
    private final Label headline = Controls.figure("verdict");
    private final Label summary = Controls.prose("");
    private final Label remarks = Controls.prose("");
    private final TextArea errors = Controls.growing(Controls.listing("try.errors"));
    private final ProgressBar progress = Controls.named(new ProgressBar(0), "job.testing");
    private final HBox work;
    private final VBox listings = Controls.styled(new VBox(), "side", "listings", "section");

    TrialView(TrialTab tab, Easel easel) {
        super(tab);
        this.tab = tab;
        command = Controls.growing(field("trial.command", tab.command));
        command.setPromptText(Messages.get("trial.example"));
        progress.setPrefWidth(320);
        errors.setWrapText(true);
        work = Controls.row(
                progress, Controls.button("form.cancel", () -> tab.running.get().ifPresent(Job::cancel)));
        summary.setId("summary");
        HBox cloud = Controls.row(
                ClassBar.label("trial.cloud"),
                Controls.pill(
                        lifetime, tab.cloud, List.of('*', '#'), symbol -> symbol == '*' ? "trial.star" : "trial.hash"));
        cloud.setMinWidth(Control.USE_PREF_SIZE);
        Button start = Controls.styled(
                Controls.button(new MenuCommand("trial.start", Feather.PLAY, tab::start)), Styles.ACCENT);
        var bar = new HBox(
                ClassBar.label("class.exercise"),
                ClassBar.exercises(lifetime, tab.exercise, tab.exercise::set),
                cloud,
                ClassBar.label("trial.command"),
                command,
                Controls.button(new MenuCommand("trial.choose", Feather.FOLDER, tab::chooseProgram)),
                ClassBar.label("trial.seconds"),
                field("trial.seconds", tab.seconds),
                start);
        bar.setMinWidth(0);
        setTop(Controls.styled(bar, "bar", "class-bar"));
        setLeft(listings);
        var review = new ReviewView(lifetime, tab.inspection, tab.settings(), easel);
        setCenter(overlaid(ClassView.page(new VBox(headline, summary), work, review, remarks, errors)));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> ComparisonView.obey(event, tab.inspection, tab.inspection::step));
        lifetime.watch(() -> Controls.setShown(cloud, tab.exercise.get().equals(Exercises.ASH)), tab.exercise);
        lifetime.watch(this::update, tab.report, tab.running, tab.exercise, tab.home);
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

    private void update() {
        Optional<Report> report = tab.report.get();
        boolean running = tab.running.get().isPresent() && report.isEmpty();
        Controls.setShown(work, running);
        headline.setText(
                report.map(Report::headline).orElseGet(() -> Messages.get(running ? "job.testing" : "trial.tab")));
        summary.setText(report.map(TrialView::summary)
                .orElseGet(
                        () -> Messages.get("trial.about." + tab.exercise.get().name())));
        remarks.setText(report.map(ended -> String.join("\n", ended.remarks()))
                .orElseGet(() -> Messages.get("trial.caution", tab.home.get())));
        listings.getChildren().clear();
        Map<String, String> texts =
                new LinkedHashMap<>(report.map(Report::listings).orElse(Map.of()));
        // With no boards to compare, the error output is what there is to read.
        String wide = report.flatMap(Report::review).isEmpty() ? texts.remove(Messages.get("try.errors")) : null;
        errors.setText(wide);
        Controls.setShown(errors, wide != null);
        texts.forEach((title, text) -> {
            TextArea listing = Controls.growing(Controls.listing("compare.text"));
            listing.setAccessibleText(title);
            listing.setText(Listings.cut(text, MOST_LINES, MOST_COLUMNS));
            listings.getChildren().addAll(Controls.prose(title, "heading"), listing);
        });
        listings.getChildren().add(Controls.button(new MenuCommand("trial.saveInput", Feather.SAVE, tab::saveInput)));
        Controls.setShown(listings, report.flatMap(Report::failure).isPresent());
    }

    private static String summary(Report report) {
        return Stream.of(report.failure().map(Attempt::trouble), report.review().map(Review::summary), report.hint())
                .flatMap(Optional::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
