package org.ashlife.ui.workspace;

import java.util.List;
import javafx.beans.property.Property;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Symmetry;

/** The small forms that every world of cells has. */
public final class GridForms {
    private GridForms() {}

    static Form stepSize(Document<?> document) {
        var form = new Form("action.step_size");
        TextField size = form.text("step.size", document.playback().stepSize().getValue());
        form.add(Controls.prose(Messages.get("step.hint"), "muted"));
        var plain = new TickFormat(document.ticks().key(), 0, 1);
        return form.onSubmit("form.ok", () -> document.playback().setStepSize(plain.tick(size.getText())));
    }

    /** A floating piece goes there too. */
    static <S> Form position(Document<S> document) {
        Region extent = document.look().extent();
        boolean plane = document.model().hasCoordinates(document.world());
        Cell zero = document.zero();
        Region visible = document.viewport().now().visible();
        Cell middle = visible.intersection(extent).centre().moved(-zero.x(), -zero.y());
        var form = new Form("action.go_to_position");
        TextField upper = plane ? form.text("position.x", middle.x()) : form.text("position.row", middle.y());
        TextField lower = plane ? form.text("position.y", middle.y()) : form.text("position.column", middle.x());
        return form.onSubmit("position.go", () -> {
            Cell cell = zero.moved(
                    Typed.signedNumber((plane ? upper : lower).getText()),
                    Typed.signedNumber((plane ? lower : upper).getText()));
            if (!extent.contains(cell)) {
                throw Refusal.of(
                        "position.outside",
                        document.describe(extent.corner()),
                        document.describe(new Cell(extent.right() - 1, extent.bottom() - 1)));
            }
            document.viewport().centreOn(cell);
            document.painter().pointAt(cell);
        });
    }

    static <S> Form symmetry(Document<S> document) {
        var form = new Form("action.symmetry");
        ComboBox<Symmetry> kind = addSymmetry(form, document);
        form.add(Controls.prose(Messages.get("symmetry.hint"), "muted"));
        Property<Symmetry.Centred> inUse = document.painter().symmetry();
        return form.onSubmit("form.ok", () -> inUse.setValue(kind.getValue().about(mirrored(document))));
    }

    /** The selection, or else the board, or on the plane the cell in the middle of the view. */
    private static <S> Region mirrored(Document<S> document) {
        if (!document.selection().isEmpty()) {
            return document.selection().box();
        }
        return document.model().hasCoordinates(document.world())
                ? Region.of(document.viewport().now().visible().centre())
                : document.look().extent();
    }

    /** It starts at the symmetry that is being drawn with. */
    public static ComboBox<Symmetry> addSymmetry(Form form, Document<?> document) {
        List<Symmetry> kinds = Symmetry.on(document.look().lattice());
        Symmetry inUse = document.painter().symmetry().get().symmetry();
        ComboBox<Symmetry> picker = Controls.picker("symmetry.kind", kinds, kind -> Messages.name("symmetry", kind));
        picker.getSelectionModel().select(Math.max(0, kinds.indexOf(inUse)));
        return form.add("symmetry.kind", picker);
    }
}
