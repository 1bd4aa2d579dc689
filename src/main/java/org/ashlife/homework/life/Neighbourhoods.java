package org.ashlife.homework.life;

import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;

/** What became of each of the 512 blocks of 3×3 cells that a program has met. */
final class Neighbourhoods {
    private final BitSet lived = new BitSet();
    private final BitSet died = new BitSet();

    void learn(Board before, Board given) {
        for (int row = 0; row < before.height(); row++) {
            for (int column = 0; column < before.width(); column++) {
                (given.isAliveAt(row, column) ? lived : died).set(before.neighbourhood(row, column));
            }
        }
    }

    boolean gaveBoth(int neighbourhood) {
        return lived.get(neighbourhood) && died.get(neighbourhood);
    }

    /** Whether each gave one result, as it must if the program looks at nothing else. */
    boolean decideAlone() {
        return !lived.intersects(died);
    }

    Stream<Miscount> miscounts(LifeLike rule) {
        int[] met = IntStream.concat(lived.stream(), died.stream()).toArray();
        return !decideAlone()
                ? Stream.of()
                : Miscount.ALL.stream().filter(miscount -> {
                    for (int neighbourhood : met) {
                        if (miscount.lives(rule, neighbourhood) != lived.get(neighbourhood)) {
                            return false;
                        }
                    }
                    return true;
                });
    }
}
