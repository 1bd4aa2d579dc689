package org.ashlife.ui.homework;

import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.marking.Decision;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.jspecify.annotations.Nullable;

/** The chosen student's score and comment, for the teacher to type over. */
final class ScoreRow extends VBox {

    private final ClassTab tab;
    private final TextField score = Controls.named(new TextField(), "grade.score");
    private final Label outOf = Controls.rigid(new Label());
    private final TextField comment = Controls.growing(Controls.named(new TextField(), "decision.comment"));
    private final Label note = Controls.prose("", "trouble");

    /** The share that stands while what is typed is no score. */
    private @Nullable Double before;

    private boolean showing;

    ScoreRow(Lifetime lifetime, ClassTab tab) {
        this.tab = tab;
        comment.setPromptText(comment.getAccessibleText());
        score.setTooltip(new Tooltip(Messages.get("decision.scoreTip")));
        getChildren().addAll(Controls.row(ClassBar.label("grade.score"), score, outOf, comment), note);
        getStyleClass().addAll("section", "score-row");
        score.textProperty().subscribe((old, now) -> take());
        comment.textProperty().subscribe((old, now) -> take());
        lifetime.watch(this::show, tab.chosen, tab.roll);
    }

    private void show() {
        Controls.setShown(this, tab.chosen.get().isPresent() && tab.file().isPresent());
        tab.chosen.get().map(row -> tab.grade(row.mark())).ifPresent(grade -> {
            showing = true;
            before = grade.decision().map(Decision::share).orElse(null);
            score.setText(grade.score()
                    .filter(any -> grade.isOverridden())
                    .map(number -> Typed.text(number.doubleValue()))
                    .orElse(""));
            score.setPromptText(grade.earned().map(Messages::number).orElse(""));
            outOf.setText(Messages.get("decision.outOf", grade.points()));
            comment.setText(grade.comment());
            Controls.say(note, grade.isForOlderWork() ? Messages.get("decision.older") : "");
            showing = false;
        });
    }

    private void take() {
        tab.chosen.get().filter(any -> !showing).ifPresent(row -> {
            Controls.say(note, "");
            tab.verdicts.give(
                    row.key(),
                    share(tab.grade(row.mark()).points()),
                    comment.getText().strip());
        });
    }

    private @Nullable Double share(double points) {
        try {
            double typed = score.getText().isBlank() ? 0 : Typed.decimal(score.getText());
            if (typed < 0 || typed > points) {
                throw Refusal.of("decision.range", points);
            }
            return score.getText().isBlank() ? null : typed / points;
        } catch (Refusal noScore) {
            Controls.say(note, noScore.getMessage());
            return before;
        }
    }
}
