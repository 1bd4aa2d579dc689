package org.ashlife.ui.workspace;

import javafx.scene.control.Label;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.document.Selection;
import org.ashlife.world.Region;

/** The selection's size, and its population as soon as that has been counted. */
final class SelectionSize<S> extends Label {
    private final ViewContext<S> context;
    private final Selection<S> selection;
    private boolean counting;
    private boolean changed;

    SelectionSize(ViewContext<S> context) {
        this.context = context;
        selection = context.document().selection();
        setId("selection-size");
        context.watch(
                () -> {
                    Region region = selection.box();
                    Controls.setShown(this, !region.isEmpty());
                    setText(Messages.get("status.selection", region.height(), region.width()));
                },
                selection.region());
        context.watch(this::count, selection.region(), context.document().playhead());
    }

    /** One count at a time, so that some finish even while the world plays. */
    private void count() {
        changed = counting;
        if (counting || selection.isEmpty() || !selection.hasPatterns()) {
            return;
        }
        counting = true;
        Region region = selection.box();
        S world = context.document().world();
        context.lifetime()
                .jobs()
                .quietly(() -> selection.population(world, region), population -> {
                    if (region.equals(selection.box())) {
                        setText(Messages.get("status.selectionAlive", region.height(), region.width(), population));
                    }
                    counting = false;
                    if (changed) {
                        count();
                    }
                })
                .onFailure(failure -> counting = false);
    }
}
