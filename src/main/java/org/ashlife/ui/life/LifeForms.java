package org.ashlife.ui.life;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.ashlife.base.Limits;
import org.ashlife.base.Messages;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.history.History;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Room;
import org.ashlife.life.Soup;
import org.ashlife.life.World;
import org.ashlife.life.format.BoardWriter;
import org.ashlife.life.format.LifeFile;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Brush;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.LossyEdit;
import org.ashlife.ui.session.Exports;
import org.ashlife.ui.session.Opener;
import org.ashlife.ui.workspace.GridForms;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Symmetry;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Playhead;

/** The forms that make, fill, resize, describe and export a Life world. */
final class LifeForms {
    /** The side of the patch that random cells fill on the plane when nothing is selected. */
    private static final int PATCH = 64;

    private static final int USUAL_DENSITY = 33;

    private LifeForms() {}

    static Form newBoard(Opener opener) {
        var form = new Form("new.board");
        LongSupplier rows = form.number("form.rows", 30);
        LongSupplier columns = form.number("form.columns", 50);
        return form.onSubmit("form.create", () -> {
            Board blank = Board.blank(rows.getAsLong(), columns.getAsLong());
            opener.create(Messages.get("document.board"), () -> LifeModel.draft(LifeFile.of(blank)));
        });
    }

    /** It fills with the brush in hand, or with live cells if that is the eraser. */
    static Form random(Document<World> document, LifeEditor editor) {
        Region selected = document.selection().box();
        var form = new Form(selected.isEmpty() ? "random.title" : "random.selection");
        TextField percent = form.text("random.density", USUAL_DENSITY);
        ComboBox<Symmetry> symmetry = GridForms.addSymmetry(form, document);
        Cell middle = document.viewport().now().visible().centre();
        Region region = !selected.isEmpty()
                ? selected
                : document.world().isFinite()
                        ? document.world().extent()
                        : new Region(middle.x() - PATCH / 2, middle.y() - PATCH / 2, PATCH, PATCH);
        return form.onSubmit("random.fill", () -> {
            double density = Typed.decimal(percent.getText().replaceFirst("%\\h*$", "")) / 100;
            if (density < 0 || density > 1) {
                throw Refusal.of("random.notPercentage");
            }
            Limits.checkBoard(region.height(), region.width());
            List<Brush<World>> byState = editor.brushesOf(document.world().rule());
            int state = Math.max(1, byState.indexOf(document.painter().brush().getValue()));
            var soup = new Soup(density, symmetry.getValue(), state, System.nanoTime());
            if (selected.isEmpty()) {
                document.restart(
                        world -> soup.poured(world.filledBy(runs -> {}), world.isFinite() ? world.extent() : region));
            } else {
                document.edit(world -> soup.poured(world, region));
            }
        });
    }

    /** Asks for the size of a finite board, and asks again if that would cut off cells. */
    static Form size(Document<World> document, Edges edges) {
        document.playback().pause();
        World world = document.world();
        Region now = world.isFinite() ? world.extent() : world.liveBounds().grown(16);
        var form = new Form("resize.board");
        if (!world.hasPlainEdges()) {
            form.add(Controls.prose(Messages.get("resize.plainEdges"), "muted"));
        }
        LongSupplier rows = form.number("form.rows", Math.min(Limits.BOARD_SIDE, now.height()));
        LongSupplier columns = form.number("form.columns", Math.min(Limits.BOARD_SIDE, now.width()));
        return form.onSubmit("resize.apply", () -> {
            Board blank = Board.blank(rows.getAsLong(), columns.getAsLong()).finite(edges);
            UnaryOperator<World> resize =
                    latest -> blank.withRule(latest.rule()).holding(latest);
            new LossyEdit<>(document, resize, shown -> cutOff(shown, blank)).start();
        });
    }

    private static Optional<String> cutOff(World world, Board blank) {
        BigInteger kept = blank.holding(world).cells().occupied().population();
        BigInteger lost = world.cells().occupied().population().subtract(kept);
        return lost.signum() > 0 ? Optional.of(Messages.get("resize.cuts", lost)) : Optional.empty();
    }

    static Form notes(Document<World> document) {
        Notes notes = document.version().notes();
        var form = new Form("notes.edit");
        TextField name = form.text("notes.name", notes.name());
        TextField author = form.text("notes.author", notes.author());
        TextArea comments = form.add(Controls.named(new TextArea(notes.comments()), "notes.comments"));
        comments.setPromptText(comments.getAccessibleText());
        comments.setPrefRowCount(9);
        comments.setWrapText(true);
        Runnable takeIn = () -> {
            var edited = new Notes(
                    name.getText().strip(),
                    author.getText().strip(),
                    comments.getText().stripTrailing());
            if (!edited.equals(document.version().notes())) {
                document.setNotes(edited);
            }
        };
        document.setTyping(takeIn);
        form.onClosed(() -> document.setTyping(() -> {}));
        return form.onSubmit("form.ok", takeIn);
    }

    static Form history(Document<World> document) {
        Playhead<World> now = document.now();
        Frame<World> start = now.run().editBefore(now.tick());
        BoardWriter.checkRowsOfTwo(start.world().rule());
        var form = new Form("history.export");
        LongSupplier count = form.number(
                "history.count", now.tick() > start.tick() ? Math.min(1000, now.tick() - start.tick()) : 10);
        String from = start.world().isFinite() ? "history.from" : "history.fromPlane";
        form.add(Controls.prose(Messages.get(from, document.ticks().text(start.tick())), "muted"));
        return form.onSubmit("export.save", () -> {
            long last = Limits.checkGenerations(count.getAsLong());
            Exports.write(
                    document,
                    History.USUAL_FILE,
                    job -> History.content(
                            Room.around(start.world(), Region.EMPTY, last),
                            last,
                            (number, board) -> job.setProgress((double) number / last)));
        });
    }
}
