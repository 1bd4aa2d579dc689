package org.ashlife.homework.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;

class MiscountTest {
    @Property(tries = 60, seed = "13")
    void aLeapAgreesWithStepsTakenCellByCell(@ForAll long seed) {
        var random = new Random(seed);
        Miscount program = Miscount.ALL.get(random.nextInt(Miscount.ALL.size()));
        Cells soup = (row, column) -> random.nextInt(3) == 0;
        Board start = soup.toBoard(1 + random.nextInt(9), 1 + random.nextInt(70));
        Board expected = start;
        for (int step = 0; step < 3; step++) {
            Board before = expected;
            Cells next = (row, column) -> program.lives((LifeLike) before.rule(), before.neighbourhood(row, column));
            expected = next.toBoard(start.height(), start.width());
        }
        assertThat(program.after(start, 3)).isEqualTo(expected);
    }
}
