package org.ashlife.life.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.ashlife.world.Region;
import org.ashlife.world.SpanSink;
import org.ashlife.world.Tiles;

/** One bit for every cell of a world: an immutable value. */
public interface Layer<L extends Layer<L>> {
    /** Gathers runs of set cells into a layer. */
    interface Builder<L> extends SpanSink {
        L build();
    }

    /** A builder for another layer of the same world. */
    Builder<L> builder();

    boolean isEmpty();

    /** The smallest region that holds every set cell. */
    Region bounds();

    BigInteger population();

    /** The 16 cells from this one rightwards, the first in the lowest bit. */
    int sixteen(long x, long y);

    /** Reports the set cells inside the region, in reading order. No two runs of a row touch. */
    void forEachRun(Region region, SpanSink runs);

    /** Sets each tile to the share of its cells that are set. The array arrives all zero. */
    void density(Tiles tiles, float[] shares);

    L painted(List<Region> regions, boolean set);

    L inverted(Region region);

    /** The two layers joined word by word. The logic must make 0 of two zeros. */
    L combined(L other, LongBinaryOperator logic);

    long bytes();
}
