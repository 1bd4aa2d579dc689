package org.ashlife.ui.homework;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

/** The ways to a class's tab: a folder, a zip or one file, chosen or dropped, or the sample. The exercise is guessed unless it is given. */
record Homework(Services services, Opener opener, Optional<Chosen> exercise) {
    private static final int SAMPLE_STUDENTS = 12;

    /** No system has one dialog for both a folder and a file, so this card asks which. */
    Node card(Runnable close) {
        FilePicker picker = services.picker();
        Runnable folder = () -> picker.folder("class.folder", Optional.empty()).ifPresent(this::check);
        Runnable file = () -> picker.file("class.file", Optional.empty()).ifPresent(this::check);
        Node sample = button("example.class", Feather.USERS, close, this::openSample);
        Controls.setShown(sample, exercise.isEmpty());
        Node ways = Controls.row(
                button("class.folder", Feather.FOLDER, close, folder),
                button("class.file", Feather.FILE, close, file),
                Controls.spacer(),
                sample);
        Node intro = Controls.prose(Messages.get("class.intro"));
        VBox card =
                Controls.card("class.check", close, intro, ways, Controls.prose(Messages.get("class.drop"), "muted"));
        acceptDrops(card, close);

        return Controls.styled(card, "wide");
    }

    private static Node button(String key, Feather icon, Runnable close, Runnable action) {
        return Controls.button(new MenuCommand(key, icon, () -> {
            close.run();
            action.run();
        }));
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
        if (opener.tabOn(place).orElse(null) instanceof ClassTab already) {
            exercise.ifPresent(already::setExercise);
        }
        opener.open(place, () -> new ClassTab(services, opener, place, exercise));
    }

    /** It is copied to the user's folder, where its files can be changed to see the table follow. */
    void openSample() {
        Path folder = services.settings().folder().resolve("sample-class");
        services.jobs().run("job.reading", () -> copySample(folder), this::check);
    }

    private static Path copySample(Path folder) {
        List<String> names = new ArrayList<>(List.of("input.mps"));
        for (int i = 1; i <= SAMPLE_STUDENTS; i++) {
            names.add(String.format(Locale.ROOT, "Student %02d/%s", i, History.USUAL_FILE));
        }
        for (String name : names) {
            if (!Files.exists(folder.resolve(name))) {
                String text = Bundled.read("datasets/sample-class/" + name, Source::head);
                SafeFile.writeWithFolders(folder.resolve(name), Content.text(out -> out.write(text)));
            }
        }
        return folder;
    }
}
