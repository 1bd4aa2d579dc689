package org.ashlife.ui.session;

import static org.ashlife.Pictures.board;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ashlife.base.Content;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Notice;
import org.ashlife.world.timeline.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private static final String BLANK = "3\n0 0 0\n0 0 0\n0 0 0\n";

    private Sitting user;

    @BeforeEach
    void start(@TempDir Path folder) {
        user = new Sitting(folder);
    }

    @Test
    void anEditWithdrawsTheQuestionOfWhichGenerationToSave() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.step(1);
        user.click(document, 0, 0);
        user.save();
        Runnable stale = user.answers().get("Generation 1");
        user.click(document, 2, 2);
        assertThat(user.question()).isEmpty();

        stale.run();
        user.pass(1);
        assertThat(user.folder.resolve("a.mps")).hasContent(BLANK);
        assertThat(document.isUnsaved()).isTrue();
        assertThat(user.recoveryFiles()).hasSize(1);

        user.save();
        user.answer("Generation 1");
        user.pass(1);
        assertThat(user.folder.resolve("a.mps")).hasContent("3\n1 0 0\n0 0 0\n0 0 1\n");
        assertThat(document.isUnsaved()).isFalse();
        assertThat(user.recoveryFiles()).isEmpty();
    }

    @Test
    void anEditWithdrawsTheQuestionAboutAnotherProgram() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.click(document, 0, 0);
        user.write("a.mps", "1\n1\n");
        user.save();
        assertThat(user.question()).contains("Another program has changed a.mps");
        user.click(document, 1, 1);
        assertThat(user.question()).isEmpty();

        user.save();
        user.answer("Replace it");
        assertThat(user.folder.resolve("a.mps")).hasContent("3\n1 0 0\n0 1 0\n0 0 0\n");
    }

    @Test
    void aChangeByAnotherProgramIsToldOnce() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.write("a.mps", "1\n1\n");
        user.click(document, 0, 0);

        user.save();
        user.pass(2);

        assertThat(user.question()).contains("Another program has changed a.mps");
        assertThat(user.told(Notice.Tone.TROUBLE)).isEmpty();
    }

    @Test
    void anEditMadeDuringTheWritingStaysUnsaved() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.click(document, 0, 0);
        Saver.save(document);
        Runnable writing = user.threads.holdBack();
        user.click(document, 1, 1);
        writing.run();
        user.settle();

        assertThat(user.folder.resolve("a.mps")).hasContent("3\n1 0 0\n0 0 0\n0 0 0\n");
        assertThat(document.isUnsaved()).isTrue();
    }

    @Test
    void aFailedSaveStaysOnScreenWhileTheUserPaintsOn() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.pick("missing/a.mps");
        Saver.saveAs(document);
        user.click(document, 0, 0);
        user.click(document, 1, 1);

        assertThat(user.told(Notice.Tone.TROUBLE)).contains("Could not save");
    }

    @Test
    void aSaveThatLeavesSomethingOutDoesNotCountAsSaved() throws IOException {
        Document<?> document = user.open("a.rle", "x = 3, y = 1, rule = B36/S23:P3,1\n3o!");
        user.pick("a.mps");
        Saver.saveAs(document);
        user.settle();
        user.answer("Save anyway");

        assertThat(user.folder.resolve("a.mps")).hasContent("1 3\n1 1 1\n");
        assertThat(document.isUnsaved()).isTrue();
    }

    @Test
    void quittingAsksAgainAboutATabThatWasEditedMeanwhile() throws IOException {
        Document<?> first = user.open("a.mps", BLANK);
        Document<?> second = user.open("b.mps", BLANK);
        user.click(second, 0, 0);
        user.session.quit();
        assertThat(user.question()).isEqualTo("Ashlife is about to quit, and b.mps has edits that are not saved.");

        user.session.tabs().select(first);
        user.click(first, 1, 1);
        user.session.tabs().select(second);
        user.answer("Quit without saving");
        assertThat(user.session.ended().getValue()).isFalse();
        assertThat(user.question()).contains("a.mps has edits");

        user.answer("Save and quit");
        assertThat(user.session.ended().getValue()).isTrue();
        assertThat(user.folder.resolve("a.mps")).hasContent("3\n0 0 0\n0 1 0\n0 0 0\n");
        assertThat(user.folder.resolve("b.mps")).hasContent(BLANK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Day 0:\nA*.\n\nDay 1:\nA.*\n", "Homework 3\n000\n010\n000\n", "2 3 5\n...\n.O.\n"})
    void aFileThatWasReadInPartIsNotReplacedUnasked(String text) throws IOException {
        user.open("a.mps", text).playback().reset();
        user.settle();
        user.click(user.document(), 0, 2);
        user.save();

        assertThat(user.question())
                .isEqualTo("a.mps holds more than this tab shows. Saving over it would drop the rest.");
        assertThat(user.folder.resolve("a.mps")).hasContent(text);
    }

    @Test
    void theDaysOfACloudOpenAsAHistoryThatIsNeverWrittenOver() throws IOException {
        String days = "Day 0:\n*..A\n\nDay 1:\n***A\n\nDay 2:\n****\n\n";
        Document<?> document = user.open("days.mps", days);
        assertThat(List.of(document.isReadOnly(), document.now().length())).containsExactly(true, 2L);

        user.pick("days.mps");
        user.save();
        assertThat(user.told(Notice.Tone.TROUBLE)).contains("the document’s own file");
        assertThat(user.folder.resolve("days.mps")).hasContent(days);

        user.step(1);
        Path day = user.pick("day.mps");
        user.save();
        assertThat(day).hasContent("1 4\n***A\n");
    }

    @Test
    void anExportStartsInTheDocumentsFolderAndSparesItsFile() throws IOException {
        Document<?> document = user.open("class/geracoes.mps", BLANK);
        user.open("elsewhere/b.mps", BLANK);
        user.session.tabs().select(document);
        Path own = user.pick("class/../class/geracoes.mps");
        Exports.write(document, "geracoes.mps", job -> Content.text(out -> out.write("a history")));
        user.settle();

        assertThat(user.dialogFolder).contains(user.folder.resolve("class"));
        assertThat(user.told(Notice.Tone.TROUBLE)).contains("the document’s own file");
        assertThat(own).hasContent(BLANK);
    }

    @Test
    void aSlowRecoveryCopyHoldsUpNoOther() throws IOException {
        user.click(user.open("large.mps", BLANK), 0, 0);
        user.click(user.open("small.mps", BLANK), 1, 1);
        user.threads.moveClock(1);
        user.session.pulse();
        // Before the large document's copy, each file is looked at.
        List<Runnable> slow = List.of(user.threads.holdBack(), user.threads.holdBack(), user.threads.holdBack());
        user.settle();

        Sitting next = user.afterCrash();
        next.settle();
        next.answer("Restore");
        assertThat(next.session.tabs().documents())
                .filteredOn(Document::isUnsaved)
                .extracting(Tab::name)
                .containsExactly("small.mps");
        slow.forEach(Runnable::run);
        assertThat(user.recoveryFiles()).hasSize(2);
    }

    @Test
    void recoveryKeepsEveryEditedGenerationAndTheNotes() throws IOException {
        Document<?> document = user.open("a.rle", "#CXRLE Gen=7\n#N Kept\nx = 3, y = 3, rule = B3/S23:T3,3\n3o!");
        user.click(document, 1, 1);
        user.step(1);
        user.click(document, 2, 2);
        user.pass(1);

        Sitting next = user.afterCrash();
        next.settle();
        next.answer("Restore");
        Run<?> restored = next.document().version();
        assertThat(restored.edits()).hasSize(2).isEqualTo(document.version().edits());
        assertThat(List.of(
                        restored.notes().name(),
                        restored.origin(),
                        next.session.tabs().labels()))
                .containsExactly("Kept", 7L, List.of("a.rle"));
    }

    @Test
    void aFormatWithNoGenerationNumberRestartsTheCount() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.step(3);
        user.click(document, 0, 0);
        user.save();
        user.answer("Generation 3");

        assertThat(user.told(Notice.Tone.NEWS)).contains("generation 3 is now generation 0");
        assertThat(List.of(document.ticks().text(document.now().tick()), document.isUnsaved(), document.world()))
                .containsExactly("0", false, board("O..\n...\n..."));
    }

    @Test
    void aWriteThatFailsCallsOffTheQuitThatWaitedForIt() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.pick("missing/a.csv");
        Exports.writeGraph(document);
        user.session.quit();
        user.settle();

        assertThat(user.session.ended().getValue()).isFalse();
        assertThat(user.told(Notice.Tone.TROUBLE)).contains("Could not save");
    }

    @Test
    void aQuitThatWaitsForAnExportSaysSoAndCanBeCalledOff() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        Path table = user.pick("a.csv");
        Exports.writeGraph(document);
        user.session.quit();
        assertThat(user.question()).startsWith("Ashlife will quit");

        user.answer("Don’t quit");
        assertThat(table).exists();
        assertThat(user.session.ended().getValue()).isFalse();
    }

    @Test
    void theEndOfASaveLetsAStrokeGoOn() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.step(1);
        user.click(document, 0, 0);
        user.save();
        user.answers().get("Generation 1").run();
        Sitting.press(document, 2, 0);
        user.settle();
        document.painter().dragTo(document.look().extent().corner().moved(2, 2), false);
        document.painter().finish();
        user.settle();

        assertThat(document.world()).isEqualTo(board("O..\n...\nOOO"));
    }

    @Test
    void theFirstAnswerSavesTheGenerationThatWasEdited() throws IOException {
        Document<?> document = user.open("a.mps", BLANK);
        user.step(1);
        user.click(document, 0, 0);
        user.step(3);
        user.save();

        assertThat(document.notices()
                        .of(Notice.Tone.QUESTION)
                        .getValue()
                        .orElseThrow()
                        .answers())
                .map(Notice.Answer::label)
                .containsExactly("Generation 1", "Generation 4", "Generation 0");
    }

    @Test
    void anotherTabsFileIsNeverWrittenOver() throws IOException {
        user.open("a.mps", BLANK);
        Document<?> second = user.open("b.mps", "1\n1\n");
        Path first = user.pick("a.mps");
        Saver.saveAs(second);
        user.settle();

        assertThat(user.told(Notice.Tone.TROUBLE)).contains("open in another tab");
        assertThat(first).hasContent(BLANK);
    }

    @Test
    void theGraphsTableHasTheStepsThatASeekLeaptOver() throws IOException {
        Document<?> document = user.open("a.rle", "x = 4, y = 4\n2o$2o$2b2o$2b2o!");
        user.step(101);
        Path table = user.pick("a.csv");
        Exports.writeGraph(document);
        user.settle();

        assertThat(Files.readAllLines(table)).hasSize(103).contains("0,8", "49,6", "50,8", "101,6");
    }
}
