package org.ashlife.homework.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.Pictures;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final Board START = Board.blank(9, 9).random(0.4, 2);

    @Test
    void aRightHistoryHasNoMistake() {
        assertThat(check(board -> board.advance(1)))
                .isEqualTo(new Verdict(List.of(new Verdict.RunSummary(2, 6, OptionalLong.empty())), Optional.empty()));
    }

    @Test
    void aBoardWrittenTwiceIsUnchanged() {
        assertThat(cause(board -> board)).isEqualTo("unchanged");
    }

    @Test
    void wrappedEdgesAreATorus() {
        assertThat(cause(board -> board.finite(Edges.WRAPPED).advance(1))).isEqualTo("torus");
    }

    @Test
    void oneMatrixIsInPlace() {
        assertThat(cause(board -> {
                    Board now = board;
                    for (int i = 0; i < 81; i++) {
                        Cell cell = now.cell(i / 9, i % 9);
                        now = now.painted(
                                List.of(Region.of(cell)),
                                LifeLike.LIFE.next(now.isAlive(cell), now.neighbours(cell)) ? 1 : 0);
                    }
                    return now;
                }))
                .isEqualTo("in-place");
    }

    @Test
    void loopsThatSkipTheRingFreezeTheBorder() {
        assertThat(cause(board -> Pictures.board(
                        9, 9, (y, x) -> (y % 8 == 0 || x % 8 == 0 ? board : board.advance(1)).isAliveAt(y, x))))
                .isEqualTo("frozen-border");
    }

    @Test
    void anotherRuleIsNamed() {
        assertThat(cause(board ->
                        board.withRule(RuleSpec.parse("B3/S234").rule()).advance(1)))
                .isEqualTo("rule B3/S234");
    }

    @Test
    void aRuleMustFitTheRightStepsToo() {
        Board second = START.advance(1);

        assertThat(cause(board -> board.hasSameCells(second)
                        ? board.withRule(RuleSpec.parse("B23/S23").rule()).advance(1)
                        : board.withRule(LifeLike.LIFE).advance(1)))
                .isEmpty();
    }

    @Test
    void theFirstWrongCellIsExplained() {
        Verdict.Fault fault = Pictures.read(
                        "000\n111\n000\n\n010\n110\n010",
                        source -> Verdict.check(new BoardReader(source, Optional.empty()), LifeLike.LIFE, Edges.WALLED))
                .fault()
                .orElseThrow();

        assertThat(fault.line()).isEqualTo(5);
        assertThat(fault.review().shown().explain(fault.review().shown().focus(), 1))
                .isEqualTo(
                        "The cell at row 2, column 1 is alive with 1 live neighbour, so it dies. The program has it alive.");
    }

    private static String cause(UnaryOperator<Board> program) {
        return check(program).fault().orElseThrow().review().finding().firstCode();
    }

    private static Verdict check(UnaryOperator<Board> program) {
        String text = Stream.iterate(START, program)
                .limit(6)
                .map(board -> Format.MPS.content(LifeFile.of(board)).asText())
                .collect(Collectors.joining());
        return Pictures.read(
                text, source -> Verdict.check(new BoardReader(source, Optional.empty()), LifeLike.LIFE, Edges.WALLED));
    }
}
