package org.ashlife.ui.life;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.life.Pieces;
import org.ashlife.life.World;
import org.ashlife.ui.controls.Cards;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The pattern library: search, choose a kind, and click a pattern to stamp it. */
final class LibraryCard {
    private final ViewContext<World> context;
    private final Document<World> document;

    private final Lifetime lifetime;
    private final LibraryModel model;
    private final Thumbnails<LibraryItem, PatternPreview.Seen> thumbnails;

    LibraryCard(ViewContext<World> context, Map<PatternFile, LibraryItem.Words> skimmed) {
        this.context = context;
        document = context.document();
        lifetime = new Lifetime(document.jobs());
        model = new LibraryModel(document.services(), lifetime, skimmed);
        Theme theme = context.theme().getValue();
        thumbnails = new Thumbnails<>(
                lifetime.jobs(), item -> PatternPreview.Seen.of(item, 2 * Thumbnails.SIDE, theme), 200);
    }

    void show() {
        var search = new SearchedList<>("library", model.shown, this::stamp);
        search.onEnter(true, this::open);
        search.setRows(Row::new);
        search.list.setPlaceholder(new Label());
        model.search.bind(search.field.textProperty());
        var preview = new PatternPreview(lifetime.jobs(), context.theme().getValue());
        lifetime.watch(
                () -> preview.show(search.taken().orElse(null)),
                search.chosen(),
                Bindings.createObjectBinding(search::taken, model.shown));
        Label status = Controls.prose("", "muted");
        status.setId("library-status");
        status.textProperty().bind(model.status);
        Consumer<Path> add = place -> {
            search.field.clear();
            search.field.requestFocus();
            model.add(place);
        };
        FilePicker picker = document.services().picker();
        Runnable addFolder =
                () -> picker.folder("library.addFolder", Optional.empty()).ifPresent(add);
        Runnable addZip = () -> picker.file("library.addZip", Optional.empty()).ifPresent(add);
        Cards cards = context.cards();
        HBox buttons = Controls.row(
                Controls.button(new MenuCommand("library.add", Feather.PLUS, () -> cards.show(addForm()))),
                Controls.button(new MenuCommand("library.addFolder", Feather.FOLDER_PLUS, addFolder)),
                Controls.button(new MenuCommand("library.addZip", Feather.ARCHIVE, addZip)));
        HBox top = Controls.row(search.field, shelves());
        HBox middle = Controls.growing(Controls.row(search.list, preview));
        middle.setMinHeight(0);
        Node card = Controls.card("library.title", cards::close, top, middle, status, buttons);
        cards.show(Controls.styled(card, "library"), lifetime::end);
        search.field.requestFocus();
    }

    private Node shelves() {
        ComboBox<LibraryItem.Shelf> picker = Controls.picker("library.kind", model.shelves, LibraryItem.Shelf::name);
        picker.setItems(model.shelves);
        picker.valueProperty().bindBidirectional(model.shelf);
        Button forget = Controls.icon("library.forget", Feather.MINUS_CIRCLE, model::forgetShelf);
        lifetime.watch(() -> Controls.setShown(forget, model.shelf.get().place().isPresent()), model.shelf);
        return Controls.styled(Controls.row(Controls.growing(picker), forget), "pattern-preview");
    }

    private void stamp(LibraryItem item) {
        List<String> warnings = new ArrayList<>();
        lifetime.jobs()
                .run("job.reading", () -> Pieces.of(item.read(warnings::add).world()), piece -> {
                    context.cards().close();
                    document.selection().hold(piece);
                    warnings.stream().findFirst().map(Notice::warning).ifPresent(document.notices()::tell);
                });
    }

    /** Only a file of a folder is opened as that file. The others give a document of their own. */
    private void open(LibraryItem item) {
        context.cards().close();
        Optional<PatternFile> inFolder =
                item.file.filter(file -> file.entry().isEmpty() && !item.shelf.equals(model.mine));
        if (inFolder.isPresent()) {
            context.opener().open(List.of(inFolder.get().file()));
        } else {
            Services services = document.services();
            Consumer<String> warn =
                    warning -> services.threads().onFx(() -> services.notices().warn(warning));
            context.opener().create(item.name(), () -> LifeModel.draft(item.read(warn)));
        }
    }

    private Form addForm() {
        var form = new Form("library.add");
        TextField name = form.text("notes.name", "");
        form.add(Controls.prose(Messages.get("library.addHint"), "muted"));
        return form.onSubmit("action.save", () -> {
            World world = document.world();
            Region region = document.selection().box();
            String chosen = name.getText().strip();
            if (region.isEmpty() || chosen.isEmpty()) {
                throw Refusal.of(region.isEmpty() ? "library.selectFirst" : "library.nameFirst");
            }
            Function<Job, Path> keep = job ->
                    model.keep(chosen, Pieces.of(Pieces.copy(world, region)).world());
            document.jobs()
                    .commit("job.saving", keep, file -> document.notices().news("library.added", chosen));
        });
    }

    private void askToRemove(LibraryItem item) {
        Notice.Answer cancel = Notice.answer("form.cancel", () -> {});
        Notice.Answer remove = Notice.answer("library.remove", () -> remove(item));
        document.notices().ask(Messages.get("library.removeAsk", item.name()), cancel, remove);
    }

    private void remove(LibraryItem item) {
        Path file = item.file.orElseThrow().file();
        document.jobs().commit("", job -> file.toFile().delete(), deleted -> {
            if (deleted) {
                model.forget(item);
            } else {
                document.notices().report(Refusal.of("error.denied").in(file));
            }
        });
    }

    private final class Row extends SearchedList.PictureRow<LibraryItem> {
        private final Button remove = Controls.icon("library.remove", Feather.TRASH_2, () -> askToRemove(getItem()));
        private final StringProperty trouble = new SimpleStringProperty("");

        Row() {
            about.setWrapText(true);
            Button open = Controls.icon("library.openOne", Feather.EXTERNAL_LINK, () -> open(getItem()));
            content.getChildren().addAll(open, remove);
            lifetime.watch(this::write, itemProperty().flatMap(item -> item.words), trouble);
        }

        @Override
        protected void updateItem(@Nullable LibraryItem item, boolean empty) {
            super.updateItem(item, empty);
            Controls.setShown(remove, item != null && item.shelf.equals(model.mine));
            picture.setImage(null);
            trouble.set("");
            thumbnails.want(
                    this,
                    item,
                    seen -> seen.picture().ifPresentOrElse(picture::setImage, () -> trouble.set(seen.facts())));
        }

        private void write() {
            if (getItem() != null) {
                boolean isFine = trouble.get().isEmpty();
                describe(getItem().name(), isFine ? getItem().words.get().about() : trouble.get());
                about.getStyleClass().setAll("label", isFine ? "muted" : "trouble");
            }
        }
    }
}
