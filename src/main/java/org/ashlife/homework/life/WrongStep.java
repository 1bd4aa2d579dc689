package org.ashlife.homework.life;

import java.util.Optional;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.ashlife.life.Board;
import org.ashlife.world.Cell;

/**
 * A board that does not follow from the one before it.
 *
 * @param wrong alive where the given board differs from the right one
 */
public record WrongStep(Board before, Board given, Board right, Board wrong) {
    static Optional<WrongStep> between(Board before, Board given) {
        Board right = before.advance(1);
        return right.hasSameCells(given)
                ? Optional.empty()
                : Optional.of(new WrongStep(before, given, right, right.differences(given)));
    }

    public boolean isWrong(int row, int column) {
        return wrong.isAliveAt(row, column);
    }

    /** The first wrong cell in reading order, by column and row from 0. */
    public Cell firstWrongCell() {
        int row = (int) (wrong.liveBounds().y() - wrong.extent().y());
        return new Cell(
                IntStream.range(0, wrong.width())
                        .filter(column -> isWrong(row, column))
                        .findFirst()
                        .orElseThrow(),
                row);
    }

    /** Says what a wrong cell should have done, and why. */
    public String explain(Cell place) {
        Cell cell = before.cell((int) place.y(), (int) place.x());
        String fate = before.isAlive(cell)
                ? right.isAlive(cell) ? "survive" : "die"
                : right.isAlive(cell) ? "beBorn" : "stayDead";
        return Messages.get("check.should." + fate, place.y() + 1, place.x() + 1, before.neighbours(cell));
    }
}
