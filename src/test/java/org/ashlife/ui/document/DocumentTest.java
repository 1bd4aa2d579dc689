package org.ashlife.ui.document;

import static org.ashlife.Pictures.board;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.base.Notes;
import org.ashlife.life.World;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.session.Sitting;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
    private Sitting user;

    @BeforeEach
    void start(@TempDir Path folder) {
        user = new Sitting(folder);
    }

    @Test
    void aClickOnCellsTooSmallToSeePaintsNothingAndItsNewsFades() throws IOException {
        Document<?> document = user.open("a.rle", "x = 0, y = 0, rule = B3/S23:P20000,20000\n!");
        document.viewport().resize(400, 400);
        document.viewport().fit();
        user.click(document, 5, 5);

        assertThat(document.isUnsaved()).isFalse();
        assertThat(user.told(Notice.Tone.NEWS)).startsWith("Zoom in to paint");
        user.pass(9);
        assertThat(user.told(Notice.Tone.NEWS)).isEmpty();
    }

    @Test
    void aDragFarOffTheBoardIsClipped() throws IOException {
        Document<?> document = user.open("a.mps", "000\n000\n000");
        Sitting.press(document, 0, 0);
        document.painter().dragTo(document.look().extent().corner().moved(1L << 40, 1L << 40), false);
        assertThat(document.painter().stroke().getValue().orElseThrow().sketch())
                .hasSizeLessThan(10);

        document.painter().finish();
        user.settle();
        assertThat(document.world()).isEqualTo(board("O..\n.O.\n..O"));
    }

    @Test
    void paintingOnALaterDaySaysThatItChangesTheFirst() throws IOException {
        Document<?> document = user.open("map.mps", "*....A");
        user.click(document, 0, 1);
        assertThat(user.told(Notice.Tone.NEWS)).isEmpty();

        user.step(1);
        user.click(document, 0, 4);
        assertThat(user.told(Notice.Tone.NEWS)).startsWith("This changes the map of day 0");
    }

    @Test
    void notesAreUndoneLikeAnyEdit() throws IOException {
        Document<?> document = user.open("a.rle", "#N Old\nx = 1, y = 1\no!");
        document.setNotes(new Notes("New", "", ""));
        user.settle();
        assertThat(document.isUnsaved()).isTrue();

        document.undo();
        user.settle();
        assertThat(List.of(document.version().notes().name(), document.isUnsaved()))
                .containsExactly("Old", false);
    }

    @Test
    void closingATabStopsItsWork() throws IOException {
        Document<?> document = user.open("a.mps", "10\n01");
        List<String> happened = new ArrayList<>();
        new Lifetime(document.jobs()).jobs().quietly(() -> happened.add("preview"), done -> happened.add("shown"));
        user.session.close(document);
        user.settle();

        assertThat(happened).isEmpty();
    }

    @Test
    void anErrorInAJobIsShownWithItsLogAndLaterJobsStillRun() throws IOException {
        Document<?> document = user.open("a.mps", "10\n01");
        document.saves()
                .commit(
                        "job.saving",
                        job -> {
                            throw new StackOverflowError("deep");
                        },
                        done -> {});
        user.settle();

        assertThat(user.told(Notice.Tone.TROUBLE))
                .contains("StackOverflowError: deep")
                .endsWith("errors.log");
        assertThat(document.saves().isCommitting()).isFalse();
        assertThat(document.jobs().oldest()).isEmpty();
    }

    @Test
    void aSelectionMovesTheCellsOfAnEditThatIsStillBeingComputed() throws IOException {
        Document<?> document = user.open("a.mps", "00\n00");
        document.selection().select(Region.of(document.look().extent().corner()));
        document.selection().invert();
        document.selection().grab();
        document.selection().nudge(1, 1);
        document.selection().land(false);
        user.settle();

        assertThat(document.world()).isEqualTo(board("..\n.O"));
    }

    @Test
    void aCutSparesCellsPaintedSinceItsCopy() throws IOException {
        Document<?> document = user.open("a.mps", "10\n00");
        document.selection().selectAll();
        document.selection().clippings().cut();
        while (document.jobs().oldest().isEmpty()) {
            user.threads.step(count -> 0);
        }
        Runnable copying = user.threads.holdBack();
        user.click(document, 1, 1);
        copying.run();
        user.settle();

        assertThat(user.text()).endsWith("o!\n");
        assertThat(document.world()).isEqualTo(board("O.\n.O"));
    }

    @Test
    void aResizeIsCheckedAgainAfterAnEdit() throws IOException {
        Document<?> document = user.open("a.mps", "00\n00");
        resizeUnlessEmpty(document);
        while (document.jobs().oldest().isEmpty()) {
            user.threads.step(count -> 0);
        }
        Runnable checking = user.threads.holdBack();
        user.click(document, 1, 1);
        checking.run();
        user.settle();

        assertThat(user.told(Notice.Tone.QUESTION)).isEqualTo("1 cut off");
    }

    private static <S> void resizeUnlessEmpty(Document<S> document) {
        new LossyEdit<>(
                        document,
                        world -> world,
                        world -> Optional.of(((World) world).population())
                                .filter(count -> count.signum() > 0)
                                .map(count -> count + " cut off"))
                .start();
    }

    @Test
    void rowsAreCopiedAsTextAndAnyGridIsPasted() throws IOException {
        Document<?> document = user.open("a.mps", "000\n010\n001");
        document.selection().clippings().copyRows(true);
        user.settle();
        assertThat(user.text()).isEqualTo("0 0 0\n0 1 0\n0 0 1\n");

        document.selection().select(new Region(-1, 0, 3, 1));
        document.selection().clippings().copyRows(false);
        user.settle();
        assertThat(user.text()).isEqualTo(".O.\n");

        user.put("□■■■\n□□□□\n");
        document.painter().pointAt(new Cell(0, -1));
        document.selection().clippings().paste();
        user.settle();
        assertThat(user.told(Notice.Tone.HINT)).contains("\"■\" as alive");
        document.selection().land(false);
        user.settle();
        assertThat(document.world()).isEqualTo(board("OOO\n.O.\n..O"));
    }
}
