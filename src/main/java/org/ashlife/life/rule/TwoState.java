package org.ashlife.life.rule;

import java.util.stream.IntStream;
import org.ashlife.base.Words;
import org.ashlife.life.engine.TruthTable;

/** A rule in which the 3×3 cells around one decide whether it is alive or dead. */
public sealed interface TwoState extends Rule permits LifeLike, MapRule {
    /** For nine bits, as in a {@link TruthTable}. */
    boolean lives(int block);

    /** Why the middle one of those nine lives or dies. */
    Words explain(int block);

    /** How a rule that is built on this one writes it. */
    default String asBase() {
        return toString();
    }

    /** Whether it runs the same when turned or mirrored on the square grid. */
    default boolean isIsotropic() {
        return IntStream.range(0, TruthTable.SIZE)
                .allMatch(block -> lives(block) == lives(Hensel.transposed(block))
                        && lives(block) == lives(Hensel.upsideDown(block)));
    }

    @Override
    default int states() {
        return 2;
    }

    @Override
    default int next(byte[] cells, int at, int stride) {
        return lives(TruthTable.block(cells, at, stride, 1 << 1)) ? 1 : 0;
    }

    @Override
    default Words explain(byte[] cells, int at, int stride) {
        return explain(TruthTable.block(cells, at, stride, 1 << 1));
    }
}
