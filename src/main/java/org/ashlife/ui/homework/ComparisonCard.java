package org.ashlife.ui.homework;

import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.World;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** A stored generation beside the one before it and the right one. It lies over the canvas, and follows the timeline. */
public final class ComparisonCard {
    private ComparisonCard() {}

    /** Opens on a cell of the world, if that cell is wrong. */
    public static boolean showIfWrong(ViewContext<World> context, Recording recording, Easel easel, Cell cell) {
        Region extent = context.document().world().extent();
        Cell place = cell.moved(-extent.x(), -extent.y());
        boolean wrong = extent.contains(cell)
                && recording
                        .wrongStep(context.document().now().tick())
                        .filter(step -> step.isWrong(place))
                        .isPresent();
        if (wrong) {
            show(context, recording, easel).choose(place);
        }
        return wrong;
    }

    /** The first board has nothing to be compared with, so from there it goes on to the first wrong one. */
    public static void showFirst(ViewContext<World> context, Recording recording, Easel easel) {
        if (context.document().now().tick() == 0) {
            Review review = recording.review();
            context.document().playback().seek(review.wrong().isEmpty() ? 1 : review.first());
        }
        show(context, recording, easel);
    }

    private static Inspection show(ViewContext<World> context, Recording recording, Easel easel) {
        Document<World> document = context.document();
        var lifetime = new Lifetime(document.jobs());
        var inspection = new Inspection();
        inspection.show(recording.review(), 0);
        lifetime.watch(() -> inspection.goTo((int) document.now().tick()), document.playhead());
        ScrollPane page = Controls.growing(
                Controls.scrolling(new ComparisonView(lifetime, inspection, document.settings(), easel)));
        page.setFitToHeight(true);
        VBox card = Controls.card("compare.title", context.cards()::close, page);
        card.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        card.addEventFilter(
                KeyEvent.KEY_PRESSED, event -> ComparisonView.obey(event, inspection, document.playback()::step));
        context.cards().show(card, lifetime::end);
        page.requestFocus();
        return inspection;
    }
}
