package org.ashlife.life.engine.packed;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.ashlife.life.engine.Transition;

/**
 * {@link ScalarKernel} and {@link Transition} again, on as many words at once as the processor's vectors hold. A
 * vector stays in a register only inside one compiled method, so the loop is written out in full.
 *
 * <p>{@link Kernels} loads a copy of this class for each rule. The rule is then a constant, and the compiler
 * keeps only the terms that it uses.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Long> WORDS = LongVector.SPECIES_PREFERRED;
    private static final boolean LIFE = rule().isLife;
    private static final int TERMS = rule().usedTerms();

    @Override
    public int lanes() {
        return WORDS.length();
    }

    @Override
    public void step(long[] from, long[] to, int start, int end, long[] mask) {
        for (int column = 0; column < mask.length; column += WORDS.length()) {
            walk(from, to, start + column, end + column, mask, column);
        }
    }

    private static void walk(long[] from, long[] to, int start, int end, long[] masks, int column) {
        int stride = masks.length;
        LongVector mask = LongVector.fromArray(WORDS, masks, column);
        LongVector none = LongVector.zero(WORDS);
        LongVector above1 = mask;
        LongVector above2 = mask;
        LongVector beside1 = mask;
        LongVector beside2 = mask;
        LongVector cells = mask;
        for (int i = start - stride; i <= end; i += stride) {
            LongVector below = LongVector.fromArray(WORDS, from, i);
            LongVector west = below.lanewise(LSHL, 1)
                    .or(LongVector.fromArray(WORDS, from, i - 1).lanewise(LSHR, 63));
            LongVector east = below.lanewise(LSHR, 1)
                    .or(LongVector.fromArray(WORDS, from, i + 1).lanewise(LSHL, 63));
            LongVector sides1 = west.lanewise(XOR, east);
            LongVector sides2 = west.and(east);
            LongVector below1 = sides1.lanewise(XOR, below);
            LongVector below2 = sides2.or(sides1.and(below));
            LongVector outer = above1.lanewise(XOR, below1);
            LongVector carry = above1.and(below1).or(outer.and(beside1));
            LongVector ones = outer.lanewise(XOR, beside1);
            LongVector outer2 = above2.lanewise(XOR, below2);
            LongVector inner2 = beside2.lanewise(XOR, carry);
            LongVector twos = outer2.lanewise(XOR, inner2);
            LongVector next;
            if (LIFE) {
                next = ones.or(cells).and(twos).and(above2.or(below2).lanewise(XOR, beside2.or(carry)));
            } else {
                LongVector outerPair = above2.and(below2);
                LongVector innerPair = beside2.and(carry);
                LongVector fours = outerPair.lanewise(XOR, innerPair).lanewise(XOR, outer2.and(inner2));
                LongVector both = cells.and(ones);
                LongVector low = (TERMS >> 0 & 1) == 0 ? none : mask;
                low = (TERMS >> 1 & 1) == 0 ? low : low.lanewise(XOR, cells);
                low = (TERMS >> 2 & 1) == 0 ? low : low.lanewise(XOR, ones);
                low = (TERMS >> 3 & 1) == 0 ? low : low.lanewise(XOR, both);
                low = (TERMS >> 4 & 1) == 0 ? low : low.lanewise(XOR, twos);
                low = (TERMS >> 5 & 1) == 0 ? low : low.lanewise(XOR, twos.and(cells));
                low = (TERMS >> 6 & 1) == 0 ? low : low.lanewise(XOR, twos.and(ones));
                low = (TERMS >> 7 & 1) == 0 ? low : low.lanewise(XOR, twos.and(both));
                LongVector high = (TERMS >> 8 & 1) == 0 ? none : mask;
                high = (TERMS >> 9 & 1) == 0 ? high : high.lanewise(XOR, cells);
                high = (TERMS >> 10 & 1) == 0 ? high : high.lanewise(XOR, ones);
                high = (TERMS >> 11 & 1) == 0 ? high : high.lanewise(XOR, both);
                high = (TERMS >> 12 & 1) == 0 ? high : high.lanewise(XOR, twos);
                high = (TERMS >> 13 & 1) == 0 ? high : high.lanewise(XOR, twos.and(cells));
                high = (TERMS >> 14 & 1) == 0 ? high : high.lanewise(XOR, twos.and(ones));
                high = (TERMS >> 15 & 1) == 0 ? high : high.lanewise(XOR, twos.and(both));
                next = low.lanewise(XOR, fours.and(high));
                next = (TERMS >> 16 & 1) == 0 ? next : next.lanewise(XOR, outerPair.and(innerPair));
                next = (TERMS >> 17 & 1) == 0
                        ? next
                        : next.lanewise(XOR, outerPair.and(innerPair).and(cells));
            }
            // The first two rounds only gather sums, and what they write is overwritten.
            next.and(mask).intoArray(to, Math.max(start, i - stride));
            above1 = beside1.lanewise(XOR, cells);
            above2 = beside2.or(beside1.and(cells));
            beside1 = sides1;
            beside2 = sides2;
            cells = below;
        }
    }

    private static Transition rule() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Transition.class);
        } catch (IllegalAccessException failure) {
            throw new LinkageError("VectorKernel", failure);
        }
    }
}
