package org.ashlife.ui.life;

import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.ashlife.life.World;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.homework.ComparisonView;
import org.ashlife.ui.homework.Inspection;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** A stored generation beside the one before it and the right one. It lies over the canvas, and follows the timeline. */
final class ComparisonCard {
    private ComparisonCard() {}

    /** Opens on a cell of the world, if that cell is wrong. */
    static boolean showIfWrong(ViewContext<World> context, HistoryModel model, Easel easel, Cell cell) {
        Region extent = context.document().world().extent();
        Cell place = cell.moved(-extent.x(), -extent.y());
        boolean wrong = extent.contains(cell)
                && model.recording
                        .wrongStep(context.document().now().tick())
                        .filter(step -> step.isWrong(place))
                        .isPresent();
        if (wrong) {
            show(context, model, easel).choose(place);
        }
        return wrong;
    }

    /** The first board has nothing to be compared with, so from there it goes on to the first wrong one. */
    static void showFirst(ViewContext<World> context, HistoryModel model, Easel easel) {
        if (context.document().now().tick() == 0) {
            context.document().playback().seek(model.review.wrong().isEmpty() ? 1 : model.review.first());
        }
        show(context, model, easel);
    }

    private static Inspection show(ViewContext<World> context, HistoryModel model, Easel easel) {
        Document<World> document = context.document();
        var lifetime = new Lifetime(document.jobs());
        var inspection = new Inspection();
        inspection.show(model.review, 0);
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
