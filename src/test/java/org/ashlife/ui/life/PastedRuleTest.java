package org.ashlife.ui.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ashlife.Pictures;
import org.ashlife.base.UserFolder;
import org.ashlife.life.World;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.session.Sitting;
import org.ashlife.world.Cell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedRuleTest {
    private static final String RULE =
            "@RULE Pasted\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n000011\n";
    private static final String PATTERN = "x = 2, y = 1, rule = Pasted\nBA!\n";
    private static final Path INSTALLED = UserFolder.rules().resolve("Pasted.rule");

    private Sitting user;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        user = new Sitting(folder);
        user.open("dot.rle", "x = 1, y = 1\no!\n");
    }

    @AfterEach
    void uninstall() throws IOException {
        Files.deleteIfExists(INSTALLED);
    }

    @Test
    void aRuleAloneIsInstalledAndBecomesTheDocuments() {
        paste(RULE);
        user.step(4);

        assertThat(INSTALLED).hasContent(RULE);
        assertThat(world().population()).isEqualTo(5);
        assertThat(Pictures.life(PATTERN).rule()).isEqualTo(world().rule());
    }

    @Test
    void anotherVersionIsReplacedOnlyIfTheUserSaysSo() {
        String other = RULE.replace("000011", "000012");
        paste(RULE);

        paste(other);
        user.answer("Keep mine");
        assertThat(INSTALLED).hasContent(RULE);

        paste(other);
        user.answer("Replace");
        user.step(1);
        assertThat(INSTALLED).hasContent(other);
        assertThat(world().state(new Cell(1, 0))).isEqualTo(2);
    }

    @Test
    void aPatternBelowTheRuleIsHeldForPasting() {
        paste(RULE + PATTERN);

        assertThat(INSTALLED).hasContent(RULE);
        assertThat(user.document().selection().hasPiece()).isTrue();
        assertThat(user.answers()).containsKey("Switch to its rule");
    }

    @Test
    void aRuleIsInstalledFromBelowItsPatternUnlessItIsTheDocumentsOwn() throws IOException {
        Document<?> life = user.document();
        user.open("own.rle", PATTERN + RULE);
        paste(PATTERN + RULE);
        assertThat(INSTALLED).doesNotExist();

        user.session.tabs().select(life);
        paste(PATTERN + RULE);
        assertThat(INSTALLED).hasContent(RULE);
    }

    @Test
    void aFaultyRuleIsNotInstalled() {
        paste(RULE.replace("000011", "000017"));

        assertThat(user.told(Notice.Tone.TROUBLE)).contains("line 6");
        assertThat(INSTALLED).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void openingTheClipboardInstallsItToo(boolean withPattern) {
        user.put(RULE + (withPattern ? PATTERN : ""));
        user.session.opener().openClipboard();
        user.settle();

        assertThat(INSTALLED).hasContent(RULE);
        assertThat(world().rule()).hasToString("Pasted");
        assertThat(world().population()).isEqualTo(withPattern ? 2 : 0);
    }

    private void paste(String text) {
        user.put(text);
        user.document().selection().clippings().paste();
        user.settle();
    }

    private World world() {
        return (World) user.document().world();
    }
}
