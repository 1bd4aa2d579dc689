package org.ashlife.homework.exercise;

import org.ashlife.base.Messages;
import org.ashlife.world.Cell;

/** Words for where a cell is. */
final class Places {
    private Places() {}

    static String name(Cell cell, int countFrom) {
        return Messages.get("explain.place", Long.toString(cell.y() + countFrom), Long.toString(cell.x() + countFrom));
    }
}
