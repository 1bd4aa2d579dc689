package org.ashlife.ui.homework;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Advice;
import org.ashlife.homework.exercise.Review;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.workspace.Easel;

/** All that is known of one answer: the three grids, the likely mistake, and every moment that was written. */
final class ReviewView extends VBox {
    ReviewView(Lifetime lifetime, Inspection inspection, Settings settings, Easel easel) {
        VBox advice = Controls.styled(new VBox(), "section");
        Label count = Controls.styled(new Label(), "heading");
        VBox moments = Controls.styled(new VBox(count, new Filmstrip(lifetime, inspection, settings)), "section");
        getStyleClass().add("comparison");
        getChildren().addAll(new ComparisonView(lifetime, inspection, settings, easel), advice, moments);
        Runnable update = () -> {
            Optional<Review> shown = inspection.spot.get().map(Inspection.Spot::review);
            Controls.setShown(this, shown.isPresent());
            shown.ifPresent(review -> {
                List<Advice> given = review.finding().advice();
                advice.getChildren().setAll(given.stream().map(ReviewView::box).toList());
                Controls.setShown(advice, !given.isEmpty());
                int all = review.comparisons().size();
                count.setText(Messages.get("compare.moments", review.wrong().size(), all));
                Controls.setShown(moments, all > 1);
            });
        };
        lifetime.watch(update, inspection.spot);
    }

    public static Node box(Advice advice) {
        return Controls.styled(
                new VBox(Controls.prose(advice.title(), "advice-title"), Controls.prose(advice.text())), "advice");
    }
}
