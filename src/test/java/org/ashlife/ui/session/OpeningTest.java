package org.ashlife.ui.session;

import static org.ashlife.Pictures.board;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Notice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    private static final String DOT = "2\n1 0\n0 0\n";

    private Sitting user;

    @BeforeEach
    void start(@TempDir Path folder) {
        user = new Sitting(folder);
    }

    @Test
    void aNewUserIsShownExamplesByTheirTitles() {
        user.start().settle();
        assertThat(user.session.tabs().labels()).containsExactly("Life playground", "The exercise’s map");
        assertThat(user.front().name()).isEqualTo("Life playground");
    }

    @Test
    void everyExampleOpensAndHasATitle() {
        for (DocumentType type : user.session.opener().types()) {
            type.examples().forEach(example -> user.session.opener().openExample(type, example));
        }
        user.settle();
        assertThat(user.session.tabs().documents())
                .hasSize(10)
                .noneMatch(document -> document.name().matches(".*\\.\\w+"));
    }

    @Test
    void cancellingOneRememberedFileKeepsTheOthersAndTheOfferOfRecovery() throws IOException {
        user.open("slow.mps", DOT);
        user.click(user.open("quick.mps", DOT), 1, 1);
        user.pass(1);

        Sitting next = user.afterCrash();
        Runnable reading = next.threads.holdBack();
        next.settle();
        Tab slow = next.session.tabs().all().get(0);
        assertThat(slow).isInstanceOf(PendingTab.class);
        next.session.close(slow);
        reading.run();
        next.settle();

        assertThat(next.session.tabs().documents()).extracting(Tab::name).containsExactly("quick.mps");
        assertThat(next.question()).isEqualTo("Ashlife stopped with unsaved edits in one document.");
    }

    @Test
    void aFileThatIsOpenGoesToItsTab() throws IOException {
        Document<?> first = user.open("a.mps", DOT);
        user.open("b.mps", DOT);
        user.session.opener().open(List.of(user.folder.resolve("./a.mps")));
        user.settle();

        assertThat(user.front()).isSameAs(first);
        assertThat(user.session.tabs().all()).hasSize(2);
    }

    @Test
    void tabsOfOneNameAreToldApartByFolder() throws IOException {
        for (String name : List.of("ana/week1/g.mps", "rui/week1/g.mps", "rui/week2/g.mps", "h.mps")) {
            user.open(name, DOT);
        }
        assertThat(user.session.tabs().labels())
                .map(label -> label.replace('\\', '/'))
                .containsExactly("g.mps · ana/week1", "g.mps · rui/week1", "g.mps · week2", "h.mps");
    }

    @Test
    void closingTheOthersAsksOnlyAboutEdits() throws IOException {
        user.open("a.mps", DOT);
        user.click(user.open("b.mps", DOT), 1, 1);
        user.session.closeOthers(user.open("c.mps", DOT));
        assertThat(user.question()).isEqualTo("b.mps has edits that are not saved.");

        user.answer("Close without saving");
        assertThat(user.session.tabs().labels()).containsExactly("c.mps");
    }

    @Test
    void aChangedFileIsReloadedUnlessItsTabHasEdits() throws IOException {
        user.open("a.mps", DOT);
        user.write("a.mps", "2\n0 1\n0 0\n");
        user.pass(2);
        assertThat(user.document().world()).isEqualTo(board(".O\n.."));

        user.click(user.document(), 1, 1);
        user.write("a.mps", DOT);
        user.pass(2);
        assertThat(user.document().world()).isEqualTo(board(".O\n.O"));

        user.answer("Reload, and drop my edits");
        assertThat(user.document().world()).isEqualTo(board("O.\n.."));
    }

    @Test
    void aTabWhoseFileIsDeletedCountsAsUnsaved() throws IOException {
        Document<?> document = user.open("a.mps", DOT);
        Files.delete(user.folder.resolve("a.mps"));
        user.pass(1);
        assertThat(document.isUnsaved()).isTrue();

        user.save();
        assertThat(user.folder.resolve("a.mps")).hasContent(DOT);
    }

    @Test
    void aPastedPatternTakesItsNameAndClosesUnasked() throws IOException {
        user.open("a.mps", DOT);
        user.put("#N Flier\nx = 3, y = 3\nbo$2bo$3o!");
        user.session.opener().openClipboard();
        user.settle();
        assertThat(user.front().name()).isEqualTo("Flier");

        user.session.close(user.front());
        assertThat(user.session.tabs().labels()).containsExactly("a.mps");
    }

    @Test
    void manyBadFilesMakeOneNotice() throws IOException {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            files.add(user.write(i + ".mps", "010\n020\n"));
        }
        user.session.opener().open(files);
        user.settle();

        assertThat(user.told(Notice.Tone.TROUBLE))
                .hasLineCount(4)
                .contains("0.mps, line 2")
                .endsWith("2 more files could not be opened.");
    }

    @Test
    void reloadingAsksBeforeItDropsEdits() throws IOException {
        user.click(user.open("a.mps", DOT), 1, 1);
        user.session.reload(user.document());
        user.answer("Reload, and drop my edits");

        assertThat(user.document().world()).isEqualTo(board("O.\n.."));
    }

    @Test
    void theWarningThatNothingCanBeRecoveredOutlastsOpeningAFile() throws IOException {
        user.write("home/recovery", "a file where the folder should be");
        user.click(user.open("a.mps", DOT), 1, 1);
        user.pass(1);
        user.open("b.mps", DOT);

        assertThat(user.told(Notice.Tone.TROUBLE)).contains("save often");
    }

    @Test
    void inferredSymbolsAreSaidAndCanBeSwappedForGood() throws IOException {
        user.open("a.txt", "-X-\n-XX\n");
        assertThat(user.told(Notice.Tone.HINT)).isEqualTo("Took \"X\" as alive and \"-\" as dead.");
        assertThat(user.told(Notice.Tone.TROUBLE)).isEmpty();

        user.answer("Swap alive and dead");
        assertThat(user.document().world()).isEqualTo(board("O.O\nO.."));

        user.write("a.txt", "XX-\n-XX\n");
        user.pass(2);
        assertThat(user.document().world()).isEqualTo(board("..O\nO.."));
    }

    @Test
    void unknownSymbolsAreAskedAbout() throws IOException {
        user.session.opener().open(List.of(user.write("a.txt", "MVM\nMVV\n")));
        user.settle();
        var tab = (PendingTab) user.front();
        Notice question = tab.question().getValue().orElseThrow();
        assertThat(question.answers()).map(Notice.Answer::label).containsExactly("\"V\" is alive", "\"M\" is alive");

        tab.answer(question.answers().get(1));
        user.settle();
        assertThat(user.document().world()).isEqualTo(board("O.O\nO.."));
    }

    @Test
    void aDeadSpaceCanBeSwappedToo() throws IOException {
        user.open("a.txt", " ** \n*  *\n ** \n");
        user.answer("Swap alive and dead");

        assertThat(user.document().world()).isEqualTo(board("O..O\n.OO.\nO..O"));
        assertThat(user.told(Notice.Tone.HINT)).startsWith("Took \" \" as alive");
    }

    @Test
    void aRecoveredFileIsReloadedWithItsOwnSymbols() throws IOException {
        user.open("a.txt", "-X-\n-XX\n");
        user.answer("Swap alive and dead");
        user.click(user.document(), 0, 1);
        user.pass(1);

        Sitting next = user.afterCrash();
        next.settle();
        next.answer("Restore");

        assertThat(next.document().file().map(BackingFile::cells)).contains("X-");
    }

    @Test
    void saveAsSaysThatItWroteTheStart() throws IOException {
        user.open("a.mps", "3\n0 0 0\n1 1 1\n0 0 0\n");
        user.step(1);
        user.pick("b.rle");
        Saver.saveAs(user.document());
        user.settle();

        assertThat(user.told(Notice.Tone.NEWS)).startsWith("Saved generation 0.");
    }
}
