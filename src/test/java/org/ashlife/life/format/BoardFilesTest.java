package org.ashlife.life.format;

import static org.ashlife.Pictures.board;
import static org.ashlife.Pictures.life;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.Pictures;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.history.History;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFilesTest {
    private static final Board GLIDER = board("""
            .O.
            ..O
            OOO""");

    @Provide
    Arbitrary<Board> boards() {
        return Pictures.boards();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n0 1 0\n0 0 1\n1 1 1\n",
                "010\n001\n111",
                "3x3\r\n0,1,0\r\n0,0,1\r\n1,1,1\r\n",
                "3;;\r0;1;0\r0;0;1\r1;1;1\r",
                "[3][3]\n[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
                "N = 3\n\n  0\t1\t0\n\n  0\t0\t1\n\n  1\t1\t1\n\nfim",
                "3\n3\n010\n001\n111",
                "Tabuleiro\n+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+\n| 1 | 1 | 1 |\n+---+---+---+",
                "\ufeff3\n0\u00a01\u00a00\n0 0 1\n1 1 1\n\u001a",
                "0 1 0\n0 0 1\n\n1 1 1",
                "0 1 0\n\n0 0 1\n1 1 1",
                "*****\n010\n001\n111\n*****",
                "3 3 0 .O. ..O OOO",
                "3 3\n0\n.o.\n..o\nooo",
                "3 3\n. O .\n. . O\nO O O",
                "**********\n0 1 0\n0 0 1\n1 1 1",
                "#0\n010\n001\n111",
                "1/12\n010\n001\n111",
                "0: 0 1 0\n1: 0 0 1\n2: 1 1 1",
                "0 | 0 1 0\n1 | 0 0 1\n2 | 1 1 1",
                "Geração 0\nPopulation size: 5\n010\n001\n111",
                "Geração 0\n5\n010\n001\n111",
                "Geração 0\n5 4\n0 1 0\n0 0 1\n1 1 1",
                "n = 0\n010\n001\n111",
                "Gen 000\n010\n001\n111",
                "-X-\n--X\nXXX",
                "8\n3 3\n010\n001\n111",
                " _ _ _\n|_|X|_|\n|_|_|X|\n|X|X|X|",
                "|   | X |   |\n|   |   | X |\n| X | X | X |",
                "*-*-*-*-*-*\nLife\n*-*-*-*-*-*\n0 1 0\n0 0 1\n1 1 1",
                "== 0 ==\n0 1 0\n0 0 1\n1 1 1",
                "010\n001\n111\nusing two gliders\nimport into Golly",
                "1\n_*_\n__*\n***",
                "oxo\noox\nxxx",
                " * \n  *\n***",
                "  #  \n    #\n# # #",
                "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
                ",x,\n,,x\nx,x,x",
                "⬜️⬛️⬜️\n⬜️⬜️⬛️\n⬛️⬛️⬛️",
                "3 3\n.o.\n..*\nO*o",
                "------------\n-X-\n--X\nXXX\n------------",
                "Geração 0:\n0 1 0\n0 0 1\n1 1 1\n\nGeração 1:\n0 0 0\n1 0 1\n0 1 1\n"
            })
    void aBoardIsTheSameHoweverItIsTyped(String text) {
        assertThat(life(text)).isEqualTo(GLIDER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void editorsEncodingsDoNoHarm(String encoding) {
        var bytes = new ByteArrayInputStream("Geração 0:\n010\n001\n111".getBytes(Charset.forName(encoding)));

        assertThat(Source.read("test", bytes, warning -> {}, LifeFile::read).world())
                .isEqualTo(GLIDER);
    }

    @Test
    void tenIsASizeOrARowByWhatFollows() {
        assertThat(life("10\n" + "0000000000\n".repeat(10))).isEqualTo(Board.blank(10, 10));
        assertThat(life("10 10\n" + "..........\n".repeat(10))).isEqualTo(Board.blank(10, 10));
        assertThat(life("10\n01")).isEqualTo(board("O.\n.O"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 1 0/0 2 1/1 1 1|line 2: This row is damaged: \"2\"",
                "0120/0010/1110/0000|line 1: This row is damaged",
                "0 1 0/0 0 1/1 1 x|line 3: This row is damaged",
                "0 1 0/0 0/1 1 1|line 2: This row has 2 cells",
                "010/001/11|line 3: This row has 2 cells",
                "0 1/0 0 1/1 1 1|line 1: This row has 2 cells",
                "4/010/001/111|line 1: The size line says 4 by 4, but the rows make 3 by 3",
                "3/010/001/111/000|line 1: The size line says 3 by 3, but the rows make 4 by 3",
                "Tamanho: 4x4/010/001/111|line 1: The size line",
                "0;1;0;0/0;;1;0;1|line 2: This row has an empty cell",
                "Gen 0: 0 1 0/0 0 1/1 1 1|line 1: This row is damaged",
                "a/010/001/111/b/010/001/c/010/001/111|line 6: The grid that starts here has 2 rows",
                "40000/0 1|line 1: A finite board has from 1 to 32,768",
                "2 2 9999999999999999999 .. ..|10^18",
                "3 3 1/.O./.O/.O.|line 3: This row has 2 cells",
                "just words|no board",
                "0 1 0/0 1 0/0 1 2|line 3: This row is damaged",
                "0 0 0 0/0 1 1 0/0 0 2|line 3: This row is damaged",
                "0 0 0 0/0 1 1 0/O O O O|line 3: This row is damaged",
                "0 0 0 0/32767 0 4196 21|line 2: This row is damaged",
                "0000/0110/0ll0|line 3: This row is damaged",
                "Matriz: 0110/0110/0000|line 1: This row is damaged",
                "00000/01100/00000Fim|line 3: This row is damaged",
                "[[0, 1], [1, 0]]|on one line",
                ".O. ..O OOO|on one line",
                "Linhas: 4/Colunas: 3/010/001/111|line 1: The size line says 4 by 3",
                "Tamanho (N): 4/010/001/111|The size line",
                "NAME x/ROWS/ N cost|linear programming",
                "(3, 4)/(3, 5)/(12, 6)|list of coordinates",
                "[(1, 2), (2, 3), (3, 1)]|list of coordinates",
                "010  000/010  111/010  000|line 1: These seem to be 2 boards",
                "import golly as g/def main():/  g.putcells('bo$o!')|a script",
                "012/120/201|more than two symbols",
                "20/20/39/1 2/2 3/3 1|list of coordinates",
                "-X--/-XX-/--*-|line 3: This row is damaged",
                "0 1 0 0/0 1 1 0/next/-X--/-XX-|line 4: This row is damaged",
                "#####/#...#/#OOO#/#...#|line 3: This row is damaged",
                "3 3/.O./.X./.O.|line 3: This row is damaged",
                "MVM/MVV/VVM|--cells \"MV\"",
                "010000/010000/010000/000000//000000/111000/000000|one board of 7 rows"
            })
    void damageIsRefusedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> life(text.replace('/', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBinaryFileIsNamedAsOne() {
        assertThatThrownBy(() -> life("\177ELF\0\0")).hasMessageContaining("binary");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "01/10//01/10//01/10|3",
                "G9/010/001/111/G10/010/001/111/G11/010/001/111|3",
                "0/0 1/1 0/1/0 1/1 0/2/0 1/1 0|3",
                "2/01/10/01/10/01/10|3",
                "Inicial/01/10/x/01/10/Matriz original/01/10|2 1",
                "Geração 0/01/10/Geração 10/01/10/GENERATION [0]/01/10|2 1",
                "01/10//010/001/111//010/001/111|1 2",
                "a/01/10/Vivos: 0/01/10|2",
                "Geração 0/0 1/1 0/Geração 1/0 1/1 0|2",
                "0/3/010/001/111/1/3/010/001/111|2",
                "Gen 0/01/10/Gen 1/0 mortes/01/10/Gen 2 (população inicial: 2)/01/10|3",
                "t=0/010/101/t=1/010/101/t=0/010/101|2 1",
                "Round 1/01/10/Round 2/01/10/Round 1/01/10|2 1",
                "0110/0110/0/0110/0110/1/0110/0110/2|3",
                "[[0 1]/ [1 0]]/[[0 1]/ [1 0]]|2",
                "0110/0110/Live cells in this generation: 4/0000/0000/Live cells in this generation: 0/0000/0000|3",
                "Gen 0/0110/0110/Press 1 for next generation, 0 to quit/Gen 1/0110/0110|2",
                "010/101/step 0/010/101/step 1/010/101/step 0|2 1",
                "Title/0110/0110/4/0110/0110/3/0110/0110/0/0000/0000|4",
                "Gen left: 3/01/10/Gen left: 2/01/10/Gen left: 1/01/10|3",
                "01//10///01//10///01//10|3"
            })
    void historiesFallIntoRuns(String text, String lengths) {
        assertThat(Pictures.read(text.replace('/', '\n'), source -> Recording.read(source, Optional.empty())).stream()
                        .map(run -> Integer.toString(run.length())))
                .containsExactly(lengths.split(" ", -1));
    }

    @Property(seed = "1")
    void aBoardSurvivesWriting(@ForAll("boards") Board board) {
        assertThat(life(Format.MPS.content(LifeFile.of(board)).asText())).isEqualTo(board);
    }

    @Property(seed = "2", tries = 60)
    void aHistorySurvivesWriting(@ForAll("boards") Board start, @ForAll @IntRange(max = 12) int last) {
        List<Recording> runs = Pictures.read(
                History.content(start, last, (number, board) -> {}).asText(),
                source -> Recording.read(source, Optional.empty()));

        assertThat(runs).hasSize(1);
        assertThat(IntStream.range(0, runs.get(0).length())
                        .mapToObj(i -> runs.get(0).board(i)))
                .isEqualTo(
                        IntStream.rangeClosed(0, last).mapToObj(start::advance).toList());
    }

    @Test
    void aSizeThatFitsOnlyWithItsWidthFirstIsPointedOut() {
        List<String> notices = new ArrayList<>();
        assertThat(Source.<LifeFile>read("a", "3,2\n010\n110", notices::add, LifeFile::read)
                        .world())
                .isEqualTo(board(".O.\nOO."));
        assertThat(notices).singleElement().asString().contains("3 columns and 2 rows");
    }

    @Test
    void aZipIsNamedAsOne() {
        assertThatThrownBy(() -> life("PK\3\4\0\0")).hasMessageContaining("This is a zip");
    }

    @Test
    void aRowOfOneSymbolIsARow() {
        assertThat(life("0 0 0\n* * *\n0 0 0")).isEqualTo(board("...\nOOO\n..."));
        assertThat(life("1\n0")).isEqualTo(board("."));
    }

    @Test
    void aCellMayBeDrawnTwice() {
        assertThat(life("░░██░░░░██\n████░░░░░░")).isEqualTo(board(".O..O\nOO..."));
    }

    @Test
    void anEmptyLinePartsBoardsOnlyWhereDeadRowsAreDrawn() {
        assertThat(life(".O.\nO.O\n.O.\n\n.O.\nO.O\n.O.").population()).isEqualTo(8);
        assertThat(life("...\nOOO\n...\n\n.O.\n.O.\n.O.")).isEqualTo(board("...\nOOO\n..."));
    }

    @Test
    void aLiveSymbolMayFirstComeLongAfterTheStart() {
        assertThat(life("600 600\n" + (".".repeat(600) + "\n").repeat(599) + "#".repeat(600))
                        .population())
                .isEqualTo(600);
    }
}
