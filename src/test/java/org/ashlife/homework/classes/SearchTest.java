package org.ashlife.homework.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ashlife.base.Words;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which file is marked, and what the teacher is told about the others. */
class SearchTest {
    private static final String RIGHT = Classes.history("");
    private static final String MAP = "1 4\n*A.A\n";
    private static final String DAYS = "*A.A\n\n**.A\n\n***A\n\n****\n";
    private static final String EMPTY = "0 0 0 0 0 0 0 0 0\n".repeat(9) + "\n";

    @Test
    void anExampleNeverStandsInForTheOutput() {
        assertThat(outcome(history("geracoes.mps", "", "exemplo.txt", RIGHT))).isEqualTo("MISSING geracoes.mps");
        assertThat(outcome(history("README.md", RIGHT, "saida_esperada.txt", RIGHT)))
                .isEqualTo("MISSING ");
        assertThat(outcome(history("01.out", RIGHT, "saida.txt", Classes.history("torus"))))
                .isEqualTo("WRONG saida.txt");
        assertThat(outcome(mark(problem(Tasks.ASH, MAP), "a.c", "int main;", "aluno.txt", "Turma 1, grupo 3")))
                .isEqualTo("MISSING ");
        assertThat(outcome(mark(
                        problem(Tasks.JUDGE, "3 3 1\n...\nOOO\n...\n"),
                        "output.txt",
                        "Resultado:\n...\nOOO\n...\n",
                        "x.txt",
                        ".O.\n.O.\n.O.\n")))
                .isEqualTo("WRONG output.txt");
    }

    @Test
    void aSurprisingChoiceIsRemarkedOn() {
        assertThat(history("geracoes.mps", "", "x.txt", RIGHT).remarks())
                .map(Words::toString)
                .containsExactly("x.txt was marked. These were not: geracoes.mps.");
        assertThat(history("main.c", "int main;", "exemplo.txt", RIGHT).remarks())
                .singleElement()
                .asString()
                .contains("for want of another output");
        assertThat(history("input.mps", Classes.INPUT.replaceFirst("0 0 1 1 0 0", "0 1 1 0 0"), "out", RIGHT)
                        .remarks())
                .singleElement()
                .asString()
                .contains("not checked", "input.mps, line 5");
        assertThat(mark(Classes.unknown(5), "out", RIGHT).remarks())
                .map(Words::toString)
                .containsExactly("out: There are more generations than were asked for.");
    }

    @Test
    void emptyBoardsAreNeitherRightNorAListedMistake() {
        assertThat(history("ana.txt", EMPTY).finding().codes()).isEqualTo("too-short");
        assertThat(outcome(history("out", EMPTY.repeat(11), "x", EMPTY))).isEqualTo("WRONG out");
        for (int seed = 1; seed <= 4; seed++) {
            Problem given = Classes.inputs(Tasks.HISTORY, seed).random(9, 9, 10, 0.3);
            assertThat(mark(given, "out", EMPTY.repeat(11)).finding().codes()).isEqualTo("other-input");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 3;OK;0",
                "First: 1, last: 3;OK;0",
                "Dia 3|1|3;OK;0",
                "First: 9 Last: 10;WRONG;0",
                "9|10;WRONG;0",
                "Dia 3;OK;0",
                "Took 7 days in all;WRONG;0",
                "Took 3 days in all;OK;0",
                "Took 7 ms;OK;1"
            })
    void theDaysAfterTheMapsAreCheckedOrRemarkedOn(String after, Mark.Result result, int remarks) {
        Mark mark = mark(problem(Tasks.ASH, MAP), "out", DAYS + after.replace('|', '\n') + "\n");
        assertThat(mark.result()).isEqualTo(result);
        assertThat(mark.remarks()).hasSize(remarks);
    }

    @Test
    void boardsWithNoSeparatorAndRunsWithNoLabelAreToldApart() {
        String unlabelled = RIGHT.replaceAll("Geração.*\n", "");
        Problem given = problem(Tasks.HISTORY, Classes.INPUT).with(10);
        assertThat(outcome(mark(given, "out", unlabelled.replace("\n\n", "\n"))))
                .isEqualTo("OK out");
        assertThat(outcome(mark(given, "out", Classes.history("torus").replaceAll("Geração.*\n", "") + unlabelled)))
                .isEqualTo("OK out");
    }

    @Test
    void aWrongSizeAndSwappedDaysAreHintedAt() {
        assertThat(mark(problem(Tasks.JUDGE, "2 3 2\n...\nOOO\n"), "out", "..\n..\n")
                        .finding()
                        .advice()
                        .toString())
                .contains("size");
        assertThat(mark(problem(Tasks.ASH, MAP), "out", "3 1\n")
                        .finding()
                        .advice()
                        .toString())
                .contains("other order");
    }

    @Test
    void anAshAnswerIsNotFlattered() {
        assertThat(outcome(mark(problem(Tasks.ASH, MAP), "out", DAYS.replace('.', 'A'))))
                .isEqualTo("WRONG out");
        assertThat(outcome(mark(problem(Tasks.ASH, MAP), "out", "1.3\n"))).isEqualTo("UNREADABLE out");
        assertThat(mark(problem(Tasks.ASH, "3 4\n**..\n*..A\n.A..\n"), "out", "0 0\n")
                        .finding()
                        .codes())
                .isEmpty();
    }

    @Test
    void aZipThatWasWrittenAsAStreamOpensInsideAnother() throws IOException {
        var bytes = new ByteArrayOutputStream();
        byte[] text = RIGHT.getBytes(UTF_8);
        try (var zip = new ZipOutputStream(bytes)) {
            var sum = new CRC32();
            sum.update(text);
            var entry = new ZipEntry("out");
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(text.length);
            entry.setCrc(sum.getValue());
            zip.putNextEntry(entry);
            zip.write(text);
        }
        byte[] zip = bytes.toByteArray();
        // This flag says that the sizes follow the data, as cloud drives write them.
        zip[6] |= 8;
        var student = new Student(
                Participant.named("a"),
                List.of(new Handed("a.zip", zip.length, 0, () -> new ByteArrayInputStream(zip))));
        assertThat(outcome(new Grader(Classes.unknown(10)).mark(student))).isEqualTo("OK a.zip/out");
    }

    @Test
    void theTeachersInputIsNoStudentButAStudentsFolderIs(@TempDir Path folder) throws IOException {
        Path zip = Files.write(
                folder.resolve("class.zip"),
                Classes.zip(
                        UTF_8,
                        "t/input.mps",
                        Classes.INPUT,
                        "t/ana_geracoes.mps",
                        RIGHT,
                        "t/bia_geracoes.mps",
                        RIGHT,
                        "t/2023/input.mps",
                        Classes.INPUT));
        try (var submissions = Submissions.open(zip, List.of())) {
            assertThat(submissions.students())
                    .map(student -> student.who().name())
                    .containsExactly("2023", "ana_geracoes", "bia_geracoes");
            assertThat(submissions.given()).map(Handed::path).containsExactly("t/input.mps");
        }
    }

    private static Problem problem(Task<?> exercise, String input) {
        return new InputFile("in", Optional.empty(), input).read(Exercise.of(exercise), warning -> {});
    }

    private static Mark history(String... files) {
        return mark(Classes.unknown(10), files);
    }

    /** Names and texts, in turn. */
    private static Mark mark(Problem problem, String... files) {
        List<Handed> handed = new ArrayList<>();
        for (int i = 0; i < files.length; i += 2) {
            byte[] bytes = files[i + 1].getBytes(UTF_8);
            handed.add(new Handed(files[i], bytes.length, 0, () -> new ByteArrayInputStream(bytes)));
        }
        return new Grader(problem).mark(new Student(Participant.named("a"), handed));
    }

    private static String outcome(Mark mark) {
        return mark.result() + " " + mark.file();
    }
}
