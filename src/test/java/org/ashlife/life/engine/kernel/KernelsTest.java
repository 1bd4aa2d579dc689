package org.ashlife.life.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ashlife.RandomWorlds;
import org.ashlife.life.engine.Circuit;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Rule;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private static final int ROWS = 20;

    @Property(seed = "1", tries = 60)
    void eachKernelOfACircuitGivesWhatItsLawDoes(
            @ForAll("withCircuits") RandomWorlds.Family family, @ForAll long seed) {
        Rule rule = new RandomWorlds(seed).rule(family);
        byte[] cells = new byte[64 * ROWS];
        var random = new Random(seed);
        long[] from = new long[rule.layers() * Kernel.LAYER];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) random.nextInt(random.nextInt(4) == 0 ? rule.states() : 2);
            put(cells[i] & 0xff, i, from);
        }
        long[] expected = new long[from.length];
        IntStream.range(64, cells.length - 64)
                .filter(i -> i % 64 != 0 && i % 64 != 63)
                .forEach(i -> put(rule.next(cells, i, 64), i, expected));
        Circuit circuit = rule.circuit();
        for (Kernel kernel : List.of(
                new PlainKernel(circuit),
                KernelWriter.scalar(circuit),
                KernelWriter.vector(circuit).orElseThrow())) {
            long[] to = new long[from.length];
            kernel.step(from, to, 1, ROWS - 1);
            // The two outer columns lack neighbours, and rows past the end may be spoilt.
            Arrays.setAll(to, i -> i % Kernel.LAYER < ROWS - 1 ? to[i] & ((-1L >>> 2) << 1) : 0);
            assertThat(to).as("%s", rule).isEqualTo(expected);
        }
    }

    @Test
    void lifeTakesThirtyWires() {
        assertThat(LifeLike.LIFE.circuit().usedWires()).hasSize(30);
    }

    @Provide
    Arbitrary<RandomWorlds.Family> withCircuits() {
        return Arbitraries.of(
                RandomWorlds.Family.TWO_STATE, RandomWorlds.Family.GENERATIONS, RandomWorlds.Family.HISTORY);
    }

    private static void put(int state, int cell, long[] layers) {
        for (int layer = 0; state >> layer != 0; layer++) {
            layers[layer * Kernel.LAYER + cell / 64] |= (long) (state >> layer & 1) << cell;
        }
    }
}
