package org.ashlife.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.ashlife.base.Messages;
import org.ashlife.homework.ExerciseFile;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.LifeHomework;
import org.ashlife.homework.exercise.Sources;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is marked is what was asked. */
class ExerciseTest {

    private static final String START = "{\"format\": \"ashlife-exercise\", \"version\": 1,\n";
    private static final String MAP = "1 4\n*A.A\n";

    @TempDir
    Path folder;

    private Classroom room;

    @BeforeEach
    void enter() {
        room = new Classroom(folder);
    }

    @AfterEach
    void backToEnglish() {
        Messages.use(Locale.ENGLISH);
    }

    @Test
    void anInputsRuleAndEdgesCountUnlessAnOptionOverridesThem() throws IOException {
        room.write(
                "class/input.rle",
                "x = 10, y = 10, rule = B36/S23:T10,10\no8bo$o$3b3o$3bobo$4bo$8bo$o7b2o$2b2o$2bo$o4b2o2bo!");
        room.run("history @class/input.rle -n 6 -o @class/new.mps");
        room.run("history @class/input.rle -n 6 --rule B3/S23 --edges walled -o @class/old.mps");

        assertThat(room.rows("history @class")).containsExactly("new ok 10", "old wrong plain-life 0");
        assertThat(room.run("grade history @class").err())
                .contains("input.rle; B36/S23 on a torus; 6 generations, as most");
        assertThat(room.rows("history @class --rule B3/S23 --edges walled"))
                .containsExactly("new wrong 0", "old ok 10");
    }

    @Test
    void theClassTellsTheInputAndTheCountAndALateMistakeEarnsPart() throws IOException {
        room.write("class/input.mps", Classes.INPUT);
        room.write("class/a.txt", Classes.history(""));
        room.write(
                "class/late.txt",
                LifeHomework.RIGHT.history(Classes.INPUT, 9) + "Geração 10:\n"
                        + Classes.INPUT.substring(2).replace('1', '0'));
        room.write("class/nostart.txt", Classes.history("no-start"));
        room.write("class/two.txt", LifeHomework.RIGHT.history(Classes.INPUT, 1));

        assertThat(room.rows("history @class"))
                .containsExactly("a ok 10", "late wrong 9", "nostart wrong no-start 9.09", "two wrong too-short 1");
    }

    @Test
    void aHistoryInLettersIsReadByItsFirstBoard() throws IOException {
        UnaryOperator<String> letters =
                text -> text.replaceAll("(?m)(?<=^|[01] )0(?= |$)", "M").replaceAll("(?m)(?<=^|[M1] )1(?= |$)", "V");
        room.write("class/a/geracoes.mps", letters.apply(Classes.history("")));
        room.write("class/b/geracoes.mps", letters.apply(Classes.history("in-place")));
        room.write("class/b/input.mps", Classes.INPUT);
        room.write("input.mps", Classes.INPUT);

        assertThat(room.rows("history @class"))
                .isEqualTo(room.rows("history @class --input @input.mps"))
                .containsExactly("a ok 10", "b wrong in-place 0");
    }

    @Test
    void rightMapsUnderWrongDaysAreWrong() throws IOException {
        String maps = "Day %d\n*A.A\n\nDay %d\n**.A\n\nDay %d\n***A\n\nDay %d\n****\n";
        room.write("class/input.txt", MAP);
        room.write("class/a.txt", "1 3\n" + maps.formatted(0, 1, 2, 3));
        room.write("class/b.txt", "2 9\n" + maps.formatted(0, 1, 2, 3));
        room.write("class/c.txt", maps.formatted(0, 2, 4, 6));
        room.write("class/f.txt", maps.replace("Day", "Mapa do dia").formatted(0, 1, 2, 3));
        room.write("class/g.txt", maps.formatted(0, 1, 2, 3).replace("Day 3", "Todos os aeroportos: dia 2\nDay 3"));
        room.write("class/d.txt", maps.formatted(1, 2, 3, 4));
        room.write("class/e.txt", maps.formatted(0, 1, 2, 3) + "First of 2 airports: day 2\nLast: day 4\n");

        assertThat(room.rows("ash @class"))
                .containsExactly(
                        "a ok 10",
                        "b wrong 0",
                        "c wrong wrong-days 0",
                        "d ok 10",
                        "e wrong day-one 0",
                        "f ok 10",
                        "g wrong 0");
    }

    @Test
    void aWindCountsAndMayKeepTheCloudAway() throws IOException {
        room.write(
                "wind.json",
                START
                        + "\"task\": \"ash\", \"points\": 20, \"winds\": [{\"day\": 0, \"east\": 2, \"south\": 0}], \"input\": \"1 9\\nA.*.....A\"}");
        room.write("class/a.txt", "2 never\n");
        room.write("class/b.txt", "2 6\n");

        assertThat(room.rows("@wind.json @class")).containsExactly("a ok 20", "b wrong no-wind 0");
        room.run("cases @wind.json -o @tests --count 1");
        assertThat(room.read("tests/01.out"))
                .isEqualTo(room.run("ash @tests/01.in --wind 2,0").out())
                .matches("(\\d+) (?!\\1)\\d+\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"task\": \"essay\"|line 2: The task is history, judge or ash",
                "\"task\": \"ash\", \"rule\": \"B3/S23\"|line 2: \"rule\" has no meaning",
                "\"task\": \"judge\", \"edges\": \"torus\"|line 2: The edges of an exercise",
                "\"task\": \"judge\", \"tests\": 1000|limit of 999",
                "\"task\": \"judge\", \"test\": 10|line 2",
                "\"task\": \"history\", \"inputFile\": \"../../x\"|no path inside",
                "\"task\": \"judge\", \"input\": \"no board\"|\"input\""
            })
    void aFaultInTheFileIsNamed(String fields, String message) throws IOException {
        room.write("e.json", START + fields + "}");
        CliTest.Result result = room.run("handout @e.json -o @out");

        assertThat(result.err()).contains("e.json", message);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aHandoutHasTheStatementAndARightSampleButNoSeed() throws IOException {
        room.write("e.json", Sources.EXERCISE.replace("on a torus", "<b>"));
        room.run("handout @e.json -o @out --language pt");

        assertThat(room.read("out/statement.html"))
                .contains("HighLife &lt;b&gt;", "B36/S23", "toro", "<svg")
                .doesNotContain("<b>");
        assertThat(ExerciseFile.read(folder.resolve("out/exercise.json")))
                .isEqualTo(ExerciseFile.read(folder.resolve("e.json")).with(Exercise.Field.SEED, ""));
        assertThat(room.read("out/sample.out"))
                .isEqualTo(room.run("life @out/sample.in --rule B36/S23 --edges wrapped")
                        .out()
                        .replace('O', '#'));
        assertThat(room.run("handout @e.json -o @out").status()).isZero();

        room.write("out/exercise.json", Sources.EXERCISE);
        assertThat(room.run("handout @e.json -o @out").status()).isEqualTo(2);
        assertThat(room.read("out/exercise.json")).isEqualTo(Sources.EXERCISE);
    }

    @Test
    void casesFollowTheExerciseAndFitTheJudge() throws IOException {
        room.write("e.json", Sources.EXERCISE);
        room.run("cases @e.json -o @boca --layout boca");
        room.run("cases @e.json -o @vpl --layout vpl");

        assertThat(room.read("boca/output/04"))
                .isEqualTo(room.run("life @boca/input/04 --rule B36/S23 --edges wrapped")
                        .out()
                        .replace('O', '#'))
                .hasLineCount(100);
        assertThat(room.read("vpl/vpl_evaluate.cases")).contains("case=04").doesNotContain("input=100 100");
        assertThat(room.run("cases history -o @h --layout vpl").err()).contains("standard input");
    }

    @Test
    void aWorksheetsAnswersCanGoInAFileOfTheirOwn() throws IOException {
        room.write("map.mps", MAP);
        room.run("worksheet @map.mps -o @sheet.html --answers @key.html");

        assertThat(room.read("sheet.html")).contains("covered? ___").doesNotContain("covered? 3", "<section");
        assertThat(room.read("key.html")).contains("covered? 3").doesNotContain("___");
    }
}
