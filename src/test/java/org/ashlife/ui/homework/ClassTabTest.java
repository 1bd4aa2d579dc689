package org.ashlife.ui.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.session.Sitting;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassTabTest {
    private static final String JUDGE = "3 3 1\n...\nOOO\n...\n";

    @TempDir
    Path folder;

    private Sitting sitting;
    private ClassTab tab;

    @BeforeEach
    void sitDown() {
        sitting = new Sitting(folder);
    }

    @Test
    void theExerciseAndItsInputAreGuessed() throws IOException {
        sitting.write("judge/entrada.txt", JUDGE);
        sitting.write("judge/a.txt", ".O.\n.O.\n.O.\n");
        open("judge");
        assertThat(table()).containsExactly("a Right");
        assertThat(tab.exercise().task()).isEqualTo(Tasks.JUDGE);

        sitting.write("ash/a/input.txt", "1 3\n*AA\n");
        sitting.write("ash/a/x", "1 2\n");
        sitting.write("ash/b/x", "2 3\n");
        open("ash");
        assertThat(tab.lacksInput()).as("one student's input may be private").isTrue();
        sitting.write("ash/b/input.txt", "1 3\n*AA\n");
        sitting.session.close(tab);
        open("ash");
        assertThat(table()).containsExactly("a Right", "b Wrong");
    }

    @Test
    void anInputThatCannotBeGuessedIsAskedFor() throws IOException {
        sitting.write("class/1.in", JUDGE);
        sitting.write("class/2.in", JUDGE.replace("3 3 1", "3 3 2"));
        sitting.write("class/a.txt", ".O.\n.O.\n.O.\n");
        open("class");
        assertThat(tab.roll.get().trouble()).get().asString().contains("against the input");
        tab.setInput(Optional.of(tab.inputs().get(1)));
        look();
        assertThat(table()).containsExactly("a Wrong");
        tab.setGenerations("1");
        tab.setExercise(Chosen.of(Tasks.ASH));
        tab.setExercise(Chosen.of(Tasks.JUDGE));
        look();
        assertThat(table()).containsExactly("a Right");
    }

    @Test
    void theTableFollowsTheFilesAndKeepsItsPlace() throws IOException {
        sitting.write("class/input.mps", Classes.INPUT);
        sitting.write("class/b/geracoes.mps", Classes.history(""));
        sitting.write("class/c/geracoes.mps", Classes.history("torus"));
        open("class");
        tab.choose(Optional.of(tab.roll.get().rows().get(1)));
        tab.inspection.goTo(4);
        sitting.write("class/a/geracoes.mps", "");
        look();
        assertThat(table()).containsExactly("a Missing", "b Right", "c Wrong");
        assertThat(tab.inspection.spot.get().map(Inspection.Spot::index)).contains(4);

        sitting.write("class/c/geracoes.mps", Classes.history(""));
        look();
        assertThat(tab.chosen
                        .get()
                        .map(row -> row.mark().student().name() + row.mark().result()))
                .contains("cOK");
        sitting.write("class/input.mps", Classes.INPUT.replaceFirst("0", "1"));
        look();
        assertThat(table()).containsExactly("a Missing", "b Wrong", "c Wrong");
    }

    @Test
    void oneFileIsCheckedAgainstTheInputBesideIt() throws IOException {
        sitting.write("01.in", JUDGE.replace("3 3 1", "3 3 2"));
        sitting.write("02.in", JUDGE);
        new Homework(sitting.session.services(), sitting.session.opener(), Optional.empty())
                .check(sitting.write("02.out", ".O.\n.O.\n.O.\n"));
        look();
        assertThat(table()).containsExactly("02 Right");
        Files.delete(folder.resolve("02.out"));
        look();
        assertThat(List.of(tab.hasMarks(), tab.chosen.get().isPresent())).containsOnly(false);
    }

    @Test
    void aCancelledMarkingLeavesNoMarksOfAnotherExercise() throws IOException {
        sitting.write("class/a.mps", Classes.history(""));
        open("class");
        tab.setGenerations("20");
        assertThat(tab.hasMarks()).isFalse();
        tab.jobs().close();
        sitting.settle();
        assertThat(table()).isEmpty();
    }

    @Test
    void exportsAreNoStudentsAndReplaceNoInput() throws IOException {
        sitting.write("class/a.mps", Classes.history("torus"));
        open("class");
        var files = new ClassFiles(tab);
        Path table = sitting.pick("class/marks.csv");
        files.exportTable();
        sitting.pick("class");
        files.writePages();
        look();
        look();
        assertThat(table).content(UTF_8).contains("a,wrong,torus,a.mps");
        assertThat(folder.resolve("class/class-feedback/a.html")).content(UTF_8).contains("the edges wrap around");
        assertThat(table()).containsExactly("a Wrong");

        Path input = sitting.write("board.csv", Classes.INPUT);
        tab.setInput(Optional.of(InputFile.of(input)));
        look();
        sitting.pick("board.csv");
        files.exportTable();
        look();
        assertThat(input).hasContent(Classes.INPUT);
    }

    @Test
    void aJudgeFileOpensAtItsOwnGeneration() throws IOException {
        Document<?> document = sitting.open("a.in", "3 3 7\n...\nOOO\n...\n");
        assertThat(List.of(document.now().tick(), document.isUnsaved())).containsExactly(7L, false);
    }

    private void open(String name) {
        sitting.session.opener().open(List.of(folder.resolve(name)));
        look();
    }

    private void look() {
        sitting.settle();
        tab = (ClassTab) sitting.front();
        sitting.threads.moveClock(1);
        tab.follow();
        sitting.settle();
    }

    private List<String> table() {
        return tab.roll.get().marks().stream()
                .map(mark -> mark.student() + " " + mark.result().word())
                .toList();
    }

    @Test
    void feedbackIsNamedAfterTheWholeNameOfAFolder() throws IOException {
        sitting.write("7.A/input.mps", Classes.INPUT);
        sitting.write("7.A/b/geracoes.mps", Classes.history(""));
        open("7.A");

        sitting.pick(".");
        new ClassFiles(tab).writePages();
        sitting.settle();

        assertThat(folder.resolve("7.A-feedback/b.html")).exists();
    }

    @Test
    void theTeachersChoicesOutlastARestart() throws IOException {
        sitting.write("class/input.mps", Classes.INPUT);
        sitting.write("class/a/geracoes.mps", Classes.history(""));
        open("class");
        tab.setGenerations("12");
        look();
        Assignment chosen = tab.assignment.get();
        sitting.pass(1);

        sitting = sitting.afterCrash();
        sitting.settle();
        open("class");

        assertThat(tab.assignment.get()).isEqualTo(chosen);
        assertThat(table()).containsExactly("a Wrong");
        assertThat(tab.chosen
                        .get()
                        .flatMap(row -> row.mark().review())
                        .orElseThrow()
                        .summary())
                .doesNotStartWith("All");
    }
}
