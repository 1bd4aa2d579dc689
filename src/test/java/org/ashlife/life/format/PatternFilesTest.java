package org.ashlife.life.format;

import static org.ashlife.Pictures.board;
import static org.ashlife.Pictures.life;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ashlife.Pictures;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFilesTest {
    @Provide
    Arbitrary<Board> boards() {
        return Pictures.boards();
    }

    @Provide
    Arbitrary<LifeLike> rules() {
        return Pictures.rules();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 3, y = 3, rule = B3/S23\nbob$2bo$3o!",
                "x=3,y=3\r\nbo$2b\r\no$3o",
                "Look at this:\n```\n  x = 3, y = 3, rule = Life\n  bo$2bo$3o\n```\nnice, no?",
                "#N g #C hi x = 3, y = 3, rule = b3/s23 bo$2bo$3o!",
                "x\u00a0=\u00a03, y = 3\nbo$2bo$3o! bob",
                "`bo$2bo$3o!`",
                "> x = 3, y = 3\n> BO$2BO$3O!",
                "x = 3, y = 3, rule = LifeHistory\nDA$.BC$AEA!",
                "!Name: g\n.O\n..O\nOOO",
                "```\n.*.\n..*\n***\n```",
                "#Life 1.05\n#N\n#P 4 4\n.*\n..*\n***",
                "#Life 1.05\n#P\n.*\n..*\n***\nThanks",
                "#P 0 0\n.*\n#P 0 1\n..*\n***",
                "Look\n> .O.\n> ..O\n> OOO\nCool",
                "[code].O.\n..O\nOOO[/code]",
                "Here: bo$2bo$3o!",
                "bo\n$2bo$3o!",
                "It sits at x=10, y=20 in my soup:\nx = 3, y = 3\nbo$2bo$3o!",
                "#N Glider x = 3, y = 3, rule = B3/S23 bo$2bo$3o",
                "#Life 1.06\n0 1\n0 -1\n1 0\n-1 1\n1 1",
                "[M2]\n.*$..*$***$\n4 0 1 0 0\n5 0 0 2 0"
            })
    void aGliderIsAGliderHoweverItIsPasted(String text) {
        assertThat(life(text).edges()).isEqualTo(Edges.UNBOUNDED);
        assertThat(Marks.removed(life(text)).withEdges(Edges.WALLED)).isEqualTo(board(".O.\n..O\nOOO"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 3, y = 2~3o$o!|0|0",
                "#CXRLE Pos=5,-9~x = 1, y = 1~o!|5|-9",
                "x = 0, y = 0, rule = B3/S23:T10,7~o!|-5|-3",
                "[M2]~*$~4 0 0 0 1|0|1",
                "#Life 1.06~70 -300|70|-300"
            })
    void patternsLieWhereGollyPutsThem(String text, long x, long y) {
        assertThat(life(text.replace('~', '\n')).liveBounds().corner()).isEqualTo(new Cell(x, y));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 3, y = 3~bo$2b?$3o!|line 2: \"?\"",
                "x = 3, y = 3~bo$~see below~3o!|line 3",
                "x = 1, y = 1~99999999999999999999o!|2^60",
                "x = 3, y = 1~o2|cut off",
                "x = 3, y = 1~AC!|only the states 0 to 1",
                "x = 5, y = 1, rule = B3/S23:P4,4~5o!|outside its board",
                "[M2]~*$~4 0 0 0 2|line 3: This node refers ahead",
                "[M2]~*$~5 1 0 0 0|wrong size",
                "#CXRLE Gen=1000000000000000001~x = 1, y = 1~o!|10^18",
                "#Life 1.06 0 -1 1 0|on one line",
                "[M2] #R B3/S23 .*$ 4 0 0 0 1|on one line",
                "!Name: g .O. ..O OOO|on one line",
                "!c~ O.~  O~OOO|indented",
                "Glider: .O.~..O~OOO|line 1: This row is damaged",
                "!c~.O.~.2O|line 3: This row is damaged"
            })
    void damageIsRefused(String text, String message) {
        assertThatThrownBy(() -> life(text.replace('~', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void gzipIsReadWholeOrRefused() throws IOException {
        var bytes = new ByteArrayOutputStream();
        World soup = Board.blank(60, 60).random(0.5, 1);
        Format.RLE.content(LifeFile.of(soup)).forFile(Path.of("a.rle.gz")).writeTo(bytes);
        IntFunction<World> first = length -> Source.read(
                        "a", new ByteArrayInputStream(bytes.toByteArray(), 0, length), warning -> {}, LifeFile::read)
                .world();

        assertThat(first.apply(bytes.size())).isEqualTo(soup);
        assertThatThrownBy(() -> first.apply(bytes.size() - 3)).hasMessageContaining("cut off");
    }

    @Property(seed = "1")
    void everythingSurvivesRleAndMacrocell(
            @ForAll("boards") Board cells,
            @ForAll("rules") LifeLike rule,
            @ForAll Edges edges,
            @ForAll boolean macrocell) {
        World world = cells.withEdges(edges)
                .withRule(new LifeLike(rule.birth() & (edges == Edges.UNBOUNDED ? ~1 : -1), rule.survival()));
        var file = new LifeFile(
                world,
                new Notes("x = 1, y = 1", "Ashlife", "#R B2/S\n\n  3o!"),
                12,
                macrocell ? Format.MC : Format.RLE);
        String text = file.format().content(file).asText();

        assertThat(Pictures.<LifeFile>read(text, LifeFile::read)).isEqualTo(file);
        assertThat(text.lines()).allMatch(line -> macrocell || line.length() <= 70);
    }

    @Test
    void cellsKeepsNotesAndEmptyRows() {
        String text = "!Name: pair\n!Author: Ashlife\n! far apart\nO.\n..\n.O\n";

        assertThat(Format.CELLS.content(Pictures.read(text, LifeFile::read)).asText())
                .isEqualTo(text);
    }
}
