package org.ashlife.life.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.ashlife.Pictures;
import org.ashlife.base.Refusal;
import org.ashlife.homework.history.Recording;

class AnyLayoutTest {
    @Property(seed = "1", tries = 1500, shrinking = ShrinkingMode.OFF)
    void boardsInAnyLayoutReadBackTheSame(@ForAll long seed) {
        var writing = new Writing(new Random(seed));
        assertThat(outcome(writing)).as(writing.text()).isEqualTo(writing.runs);
    }

    @Property(seed = "2", tries = 1500, shrinking = ShrinkingMode.OFF)
    void aDamagedLineIsRefusedOrHarmless(@ForAll long seed) {
        var random = new Random(seed);
        var writing = new Writing(random);
        int at = writing.rows.get(random.nextInt(writing.rows.size()));
        writing.lines.set(at, damaged(writing.lines.get(at), writing, random));

        assertThat(outcome(writing))
                .as("line %d of%n%s", at + 1, writing.text())
                .satisfiesAnyOf(
                        read -> assertThat(read).isEqualTo(writing.runs),
                        read -> assertThat(read).asString().startsWith("test, line " + (at + 1) + ":"));
    }

    /** One cell becomes a stray symbol, is lost or is doubled, or the next message is glued to the row. */
    private static String damaged(String row, Writing writing, Random random) {
        List<MatchResult> cells = Pattern.compile(
                        Pattern.quote(writing.symbols.get(0)) + "|" + Pattern.quote(writing.symbols.get(1)))
                .matcher(row)
                .results()
                .toList();
        MatchResult cell = cells.get(random.nextInt(cells.size()));
        String before = row.substring(0, cell.start());
        String after = row.substring(cell.end());
        return switch (random.nextInt(4)) {
            case 0 -> before + "2?zé@".charAt(random.nextInt(5)) + after;
            case 1 -> before + after;
            case 2 -> before + cell.group() + writing.separator + cell.group() + after;
            default -> row + "Fim";
        };
    }

    private static Object outcome(Writing writing) {
        try {
            return Pictures.read(writing.text(), source -> Recording.read(source, Optional.empty())).stream()
                    .map(run -> IntStream.range(0, run.length())
                            .mapToObj(run::board)
                            .toList())
                    .toList();
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }
}
