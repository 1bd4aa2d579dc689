package org.ashlife.ui.homework;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.ashlife.base.Bundled;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.homework.history.History;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.session.Opener;
import org.kordamp.ikonli.feather.Feather;

/** The ways to a class's tab: a folder, a zip or one file, chosen or dropped, or the sample. */
record Homework(Services services, Opener opener) {
    private static final int SAMPLE_STUDENTS = 12;

    /** No system has one dialog for both a folder and a file, so this card asks which. */
    Node card(Runnable close) {
        Function<Runnable, Runnable> closing = action -> () -> {
            close.run();
            action.run();
        };
        FilePicker picker = services.picker();
        VBox card = Controls.card(
                "class.check",
                close,
                Controls.prose(Messages.get("class.intro")),
                Controls.row(
                        Controls.button(new MenuCommand(
                                "class.folder",
                                Feather.FOLDER,
                                closing.apply(() -> picker.folder("class.folder", Optional.empty())
                                        .ifPresent(this::check)))),
                        Controls.button(new MenuCommand(
                                "class.file",
                                Feather.FILE,
                                closing.apply(() -> picker.file("class.file", Optional.empty())
                                        .ifPresent(this::check)))),
                        Controls.spacer(),
                        Controls.button(
                                new MenuCommand("example.class", Feather.USERS, closing.apply(this::openSample)))),
                Controls.prose(Messages.get("class.drop"), "muted"));
        acceptDrops(card, close);

        return Controls.styled(card, "wide");
    }

    /** A file that is dropped here is checked, where elsewhere it would be opened. */
    void acceptDrops(Node target, Runnable first) {
        target.setOnDragDropped(event -> {
            first.run();
            event.getDragboard().getFiles().forEach(file -> check(file.toPath()));
            event.setDropCompleted(true);
            event.consume();
        });
    }

    void check(Path place) {
        opener.open(place, () -> new ClassTab(services, opener, place));
    }

    /** It is copied to the user's folder, where its files can be changed to see the table follow. */
    void openSample() {
        Path folder = services.settings().folder().resolve("sample-class");
        services.jobs()
                .run(
                        "job.reading",
                        () -> {
                            Stream.concat(
                                            Stream.of("input.mps"),
                                            IntStream.rangeClosed(1, SAMPLE_STUDENTS)
                                                    .mapToObj(i -> String.format(
                                                            Locale.ROOT, "Student %02d/%s", i, History.USUAL_FILE)))
                                    .filter(name -> !Files.exists(folder.resolve(name)))
                                    .forEach(name -> SafeFile.writeWithFolders(
                                            folder.resolve(name),
                                            Content.text(out -> out.write(
                                                    Bundled.read("datasets/sample-class/" + name, Source::head)))));
                            return folder;
                        },
                        this::check);
    }
}
