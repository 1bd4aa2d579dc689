package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.LifeHomework;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeTest {
    private static final String MAP = "3 6\n*....A\n..A...\n......\n";

    @TempDir
    Path folder;

    @AfterEach
    void backToEnglish() {
        Messages.use(Locale.ENGLISH);
    }

    @Test
    void everyListedMistakeOfAHistoryIsNamed() throws IOException {
        for (String mistake : LifeHomework.HISTORY_MISTAKES) {
            write("class/" + mistake + ".txt", Classes.history(mistake));
        }
        assertThat(rows("history", "class", "--input", write("input.mps", Classes.INPUT), "-n", "10"))
                .containsExactlyInAnyOrderElementsOf(LifeHomework.HISTORY_MISTAKES.stream()
                        .map(name -> name + ",wrong," + name + "," + name + ".txt")
                        .toList());
    }

    @Test
    void everyStudentOfAMoodleZipGetsARow() throws IOException {
        Files.write(
                folder.resolve("class.zip"),
                Classes.zip(
                        Charset.forName("IBM850"),
                        "Inês_11_assignsubmission_file_/work.zip",
                        Classes.zip(UTF_8, "p/main.c", "int main;", "p/a/b/notes", Classes.history("")),
                        "João_12_assignsubmission_file_/geracoes.mps",
                        "",
                        "João_13_assignsubmission_file_/report.pdf",
                        "%PDF\0",
                        "Rui_14_assignsubmission_file_/work.zip",
                        "PK\3\4 cut off",
                        "Sara_15_assignsubmission_file_geracoes.mps",
                        Classes.history("torus"),
                        "__MACOSX/x",
                        "\0"));
        assertThat(rows("history", "class.zip"))
                .map(row -> row.replaceFirst(",[^,]*$", ""))
                .containsExactly("Inês,ok,", "João,missing,", "João,missing,", "Rui,unreadable,", "Sara,wrong,torus");
        assertThat(folder.toFile().list()).containsExactly("class.zip");
    }

    @Test
    void aHugeOrDamagedSubmissionStopsNobodyElse() throws IOException {
        Files.write(
                Files.createDirectory(folder.resolve("class")).resolve("a.zip"),
                Classes.zip(UTF_8, "geracoes.mps", "0 1 0\n".repeat(4_000_000)));
        write("class/b/geracoes.mps", Classes.history("").replaceFirst("0 0 0 0 0 1 1 0 0", "0 0 0 0 1 1 0 0"));
        write("class/c/geracoes.mps", Classes.history(""));
        CliTest.Result result = grade("history", "class", "--csv");
        assertThat(result.out().lines().skip(1))
                .map(row -> row.split(",", -1)[1])
                .containsExactly("unreadable", "unreadable", "ok");
        assertThat(result.err()).contains("limit of 16 MB", "b/geracoes.mps, line 5");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void emptyBoardsAndLoneBoardsAreNotRight() throws IOException {
        write("class/dead/datasets/input.mps", Classes.INPUT);
        write("class/dead/geracoes.mps", Classes.history("").replaceAll("(?m)(?<=^|[01] )1(?= |$)", "0"));
        write("class/lone/geracoes.mps", LifeHomework.RIGHT.history(Classes.INPUT, 0));
        assertThat(rows("history", "class"))
                .containsExactly("dead,wrong,other-input,dead/geracoes.mps", "lone,wrong,too-short,lone/geracoes.mps");
    }

    @Test
    void theLastRunThatHasAStepIsJudged() throws IOException {
        write(
                "geracoes.mps",
                Classes.history("torus") + Classes.history("") + LifeHomework.RIGHT.history(Classes.INPUT, 0));
        assertThat(grade("history", "geracoes.mps").status()).isZero();
    }

    @Test
    void judgeAndAshAnswersAreMarkedAgainstTheInput() throws IOException {
        String judge = "4 5 1\n.O...\n..O..\nOOO..\n....O\n";
        write("judge/a.txt", LifeHomework.RIGHT.judge(judge));
        write("judge/b.txt", "...\n...\n");
        write("ash/a.txt", "3 5\r\n");
        write("ash/b.txt", "4 6\n");
        write("ash/c.txt", CliTest.run(MAP, "ash", "--days", "--first-day", "1").out());
        assertThat(rows("judge", "judge", "--input", write("j.in", judge)))
                .containsExactly("a,ok,,a.txt", "b,wrong,,b.txt");
        assertThat(rows("ash", "ash", "--input", write("a.in", MAP)))
                .containsExactly("a,ok,,a.txt", "b,wrong,day-one,b.txt", "c,ok,,c.txt");
        assertThat(grade("ash", "ash").err()).contains("--input");
    }

    @Test
    void namesStayTextInTheTableAndInThePages() throws IOException {
        Files.write(
                folder.resolve("class.zip"),
                Classes.zip(UTF_8, "=1+1 <b>&/out", Classes.history("torus"), "CON/out", ""));
        CliTest.Result result = grade(
                "history",
                "class.zip",
                "--csv",
                "--language",
                "pt",
                "--feedback",
                folder.resolve("pages").toString());
        assertThat(result.out()).contains("\n'=1+1 <b>&,wrong,torus,'=1+1");
        assertThat(folder.resolve("pages").toFile().list()).containsExactlyInAnyOrder("_1_1 _b__.html", "CON_.html");
        String page = Files.readString(folder.resolve("pages/_1_1 _b__.html"));
        assertThat(page)
                .contains("<h1>&#61;1+1 &lt;b&gt;&amp;</h1>", "as bordas dão a volta", "linha 1, coluna 7")
                .doesNotContain("<b>", "src=", "href=");
        assertThat(page.split("<svg", -1)).hasSize(4);
    }

    @Test
    void resultsNeverReplaceASubmissionButMayReplaceOlderResults() throws IOException {
        String handed = write("class/ana/out", Classes.history(""));
        String table = folder.resolve("class/marks.csv").toString();
        assertThat(grade("history", "class", "-o", handed).status()).isEqualTo(2);
        assertThat(grade(
                                "history",
                                "class",
                                "--feedback",
                                folder.resolve("class/ana").toString())
                        .status())
                .isEqualTo(2);
        assertThat(List.of(
                        grade("history", "class", "--csv", "-o", table).status(),
                        grade("history", "class", "-o", table).status(),
                        grade("history", "class", "-o", table).status()))
                .containsOnly(0);
        assertThat(Path.of(handed)).content(UTF_8).isEqualTo(Classes.history(""));
    }

    @Test
    void givenSymbolsServeTheInputTooUnlessItHasTheUsualOnes() throws IOException {
        UnaryOperator<String> letters =
                text -> text.replaceAll("(?m)(?<=^|[01] )0(?= |$)", "a").replaceAll("(?m)(?<=^|[a1] )1(?= |$)", "b");
        write("out", letters.apply(Classes.history("")));
        for (String input : List.of(Classes.INPUT, letters.apply(Classes.INPUT))) {
            assertThat(rows("history", "out", "--cells", "ab", "--input", write("in", input)))
                    .containsExactly("out,ok,,out");
        }
    }

    @Test
    void theSampleClassHasOneOfEachResult() {
        assertThat(CliTest.run(
                                "",
                                "grade",
                                "history",
                                "datasets/sample-class",
                                "--input",
                                "datasets/sample-class/input.mps")
                        .out())
                .endsWith("5 right · 5 wrong · 1 missing · 1 unreadable\n");
    }

    @Test
    void aWorksheetKeepsItsAnswersForTheSecondPage() {
        String[] pages = CliTest.run(MAP, "worksheet", "-n", "2", "--first-day", "1", "--title", "<i>")
                .out()
                .split("<section", -1);
        assertThat(pages[0])
                .contains("<h1>&lt;i&gt;</h1>", "Day 1", "Day 3", "first airport covered? ___")
                .doesNotContain("Day 0");
        assertThat(pages[1]).contains("first airport covered? 3", "airports covered? 5");
        // One square of cloud is given; the answers have 1, 3 and 6.
        assertThat(Stream.of(pages).map(page -> page.split("#a4502f", -1).length - 1))
                .containsExactly(1, 10);
    }

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private List<String> rows(String exercise, String place, String... more) {
        List<String> lines = grade(
                        exercise,
                        place,
                        Stream.concat(Stream.of(more), Stream.of("--csv")).toArray(String[]::new))
                .out()
                .lines()
                .toList();
        assertThat(lines.get(0)).endsWith("student,verdict,causes,file,id,score");
        return lines.stream()
                .skip(1)
                .map(row -> row.replaceFirst(",[^,]*,[^,]*$", ""))
                .toList();
    }

    private CliTest.Result grade(String exercise, String place, String... more) {
        return CliTest.run(
                "",
                Stream.concat(Stream.of("grade", exercise, folder.resolve(place).toString()), Stream.of(more))
                        .toArray(String[]::new));
    }
}
