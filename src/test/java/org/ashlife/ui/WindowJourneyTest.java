package org.ashlife.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.ashlife.grid.Theme;
import org.ashlife.io.SafeFile;
import org.ashlife.life.World;
import org.ashlife.timeline.Frame;
import org.junit.jupiter.api.Test;

class WindowJourneyTest extends Journey {
    @Test
    void theLanguageTheThemeAndTheOpenFilesAreRemembered() throws IOException {
        open("a.mps", "10\n01");
        click("_View");
        click("Language / Idioma");
        interact(() -> {
            desk.settings.language.set("pt");
            desk.settings.appearance.set("dark");
        });
        assertThat(text("#action-play")).isEqualTo("Iniciar");

        closeWindow();
        start();
        assertThat(text("#action-play")).isEqualTo("Iniciar");
        assertThat(desk.settings.theme.get()).isEqualTo(Theme.DARK);
        assertThat(onFx(() -> document().name())).isEqualTo("a.mps");
    }

    @Test
    void damagedSettingsFallBackToTheDefaults() throws IOException {
        Files.writeString(
                folder.resolve("settings.properties"), "theme=mauve\nwidth=-3\nlanguage=pt\nrecent.0=\\u0000");
        var settings = new Settings(folder);

        assertThat(List.of(settings.appearance.get(), settings.language.get(), settings.width, settings.recent))
                .containsExactly("system", "pt", 1360.0, List.of());
    }

    @Test
    void editsLeftByACrashAreOfferedAgain() throws IOException {
        open("a.rle", "#N Kept\nx = 3, y = 1\n3o!");
        clickCell(4, 4);
        key(KeyCode.SPACE);
        clickCell(-4, -4);
        List<Frame<?>> edits =
                onFx(() -> List.copyOf(document().playhead.get().run().edits()));
        Path left = Files.createDirectories(folder.resolve("home/recovery/crashed"));
        Files.createFile(left.resolve("lock"));
        SafeFile.write(left.resolve("1.zip"), onFx(() -> RecoveryFile.content(document())));

        closeWindow();
        start();
        click("Restore");
        assertThat(onFx(() ->
                        List.<Frame<?>>copyOf(document().playhead.get().run().edits())))
                .hasSize(2)
                .isEqualTo(edits);
        assertThat(text("#notes")).isEqualTo("Kept");
        assertThat(onFx(() -> document().unsaved.get())).isTrue();
    }

    @Test
    void badFilesAndUnexpectedFailuresLeaveTheDocumentWhole() throws IOException {
        World before = life();
        open("bad.mps", "010\n020\n");
        assertThat(notices()).contains("bad.mps, line 2");

        interact(() -> document().edit(world -> {
            throw new IllegalStateException("broken");
        }));
        settle();
        assertThat(notices()).contains("Something unexpected");
        assertThat(life()).isEqualTo(before);
    }

    @Test
    void everyControlHasAName() {
        for (int tab = 0; tab < 2; tab++) {
            assertThat(onFx(() -> lookup(Node::isFocusTraversable).queryAll().stream()
                            .filter(node -> node.getAccessibleText() == null
                                    && node.isVisible()
                                    && !(node instanceof Labeled label
                                            && !label.getText().isEmpty())
                                    && !(node.getParent() instanceof ComboBox<?>))
                            .toList()))
                    .isEmpty();
            shortcut(KeyCode.PAGE_DOWN);
        }
    }
}
