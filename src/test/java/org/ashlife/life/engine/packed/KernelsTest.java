package org.ashlife.life.engine.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ashlife.Pictures;
import org.ashlife.life.engine.Transition;
import org.ashlife.life.rule.LifeLike;

class KernelsTest {

    @Property(seed = "2", tries = 60)
    void theVectorKernelAgreesWithTheScalarOne(@ForAll("anyRules") LifeLike rule, @ForAll long seed) {
        var transition = new Transition(rule.birth(), rule.survival());
        var random = new Random(seed);
        long[] from = random.longs(16 * 12).toArray();
        long[] mask = random.longs(16).map(word -> word % 2 == 0 ? -1 : word).toArray();
        long[] scalar = new long[from.length];
        long[] vector = new long[from.length];
        new ScalarKernel(transition).step(from, scalar, 32, 160, mask);
        Kernels.vector(transition).orElseThrow().step(from, vector, 32, 160, mask);

        assertThat(vector).isEqualTo(scalar);
    }

    @Provide
    Arbitrary<LifeLike> anyRules() {
        return Pictures.rules();
    }
}
