package org.ashlife.homework.life;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;

/** From a cell to each of its neighbours. */
enum Direction {
    UP_LEFT(-1, -1),
    UP(-1, 0),
    UP_RIGHT(-1, 1),
    LEFT(0, -1),
    RIGHT(0, 1),
    DOWN_LEFT(1, -1),
    DOWN(1, 0),
    DOWN_RIGHT(1, 1);

    static final List<Direction> ALL = List.of(values());

    final int down;
    final int right;

    Direction(int down, int right) {
        this.down = down;
        this.right = right;
    }

    /** Its bit in {@link Board#neighbourhood}. */
    int bit() {
        return 1 << (3 * (down + 1) + right + 1);
    }

    static Words words(Stream<Direction> some) {
        return Words.joined(
                ", ", some.map(one -> Words.of(Messages.key("direction", one))).toList());
    }
}
