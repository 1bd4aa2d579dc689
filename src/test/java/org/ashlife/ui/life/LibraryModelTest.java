package org.ashlife.ui.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.ashlife.life.identify.Library;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.session.Sitting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryModelTest {
    private static final Map<String, String> FILES = Map.of(
            "a.rle", "#N Zebra\n#O João Ninguém\nx = 3, y = 1\n3o!\nStriped like a blinker.",
            "deep/b.cells", "!Name: Okapi\n!A cousin of the zebra\nOO\nOO",
            "broken.rle", "#N Yak\nx = 3, y = 1\nbo$3?!",
            ".hidden/c.rle", "3o!",
            "readme.txt", "zebra");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"herd", "herd.zip"})
    void aCollectionIsSearchedByNameAuthorAndComment(String name) throws IOException {
        var user = new Sitting(folder);
        LibraryModel library = library(user);

        library.add(collection(user, name));
        user.settle();

        assertThat(found(library, "")).containsExactly("Zebra", "Yak", "Okapi");
        assertThat(found(library, "zebra")).containsExactly("Zebra", "Okapi");
        assertThat(found(library, "ninguem STRIPED")).containsExactly("Zebra");
        assertThat(found(library, "b.cells")).containsExactly("Okapi");
        assertThat(library.shown.get(0).read(warning -> {}).world().population())
                .isEqualTo(4);
        found(library, "yak");
        assertThatThrownBy(() -> library.shown.get(0).read(warning -> {}))
                .hasMessageContainingAll("broken.rle", "line 3", "?");
    }

    @Test
    void aCollectionIsRememberedUntilItIsTakenOffAndAMissingOneSaysSo() throws IOException {
        var user = new Sitting(folder);
        Path herd = collection(user, "herd");
        library(user).add(herd);
        Settings settings = user.session.services().settings();
        settings.write(settings.snapshot());
        FileUtils.deleteDirectory(herd.toFile());

        var later = new Sitting(folder);
        LibraryModel library = library(later);
        later.settle();
        assertThat(library.status.get()).contains(herd.toString());

        library.shelf.set(LibraryItem.Shelf.of(herd));
        library.forgetShelf();
        assertThat(library.status.get()).isEqualTo(Library.entries().size() + " patterns");
        assertThat(later.session.services().settings().collections()).isEmpty();
    }

    private static LibraryModel library(Sitting user) {
        return new LibraryModel(
                user.session.services(), new Lifetime(user.session.services().jobs()), new HashMap<>());
    }

    private static List<String> found(LibraryModel library, String search) {
        library.search.set(search);
        return library.shown.stream().map(LibraryItem::name).toList();
    }

    private Path collection(Sitting user, String name) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("herd.zip")))) {
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                Files.copy(user.write("herd/" + file.getKey(), file.getValue()), zip);
            }
        }
        return folder.resolve(name);
    }
}
