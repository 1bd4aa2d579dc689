package org.ashlife.life.engine.packed;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.locks.LockSupport;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Transition;
import org.ashlife.life.engine.TruthTable;

/**
 * Chooses the kernel for a job. For a rule that only counts its neighbours, the vector kernel is several times faster than the scalar one once it has been
 * compiled, and hundreds of times slower until then. So a rule's first large job starts a thread that exercises
 * it, and jobs switch to it when that thread has seen it win.
 */
final class Kernels {
    private static final double WORTH_WARMING_UP = 2e9;
    private static final long LONGEST_WARM_UP = 8_000_000_000L;
    private static final int MOST_LAWS = 64;
    private static final Map<Law, Kernels> BY_LAW = new ConcurrentHashMap<>();

    private final DoubleAdder workDone = new DoubleAdder();
    private final AtomicBoolean warming = new AtomicBoolean();
    private volatile Kernel best;

    private Kernels(Law law) {
        best = law.isTwoStateOnNine()
                ? onNine(TruthTable.of(law))
                : new SquareKernel(law.asSquare().orElseThrow());
    }

    private static Kernel onNine(TruthTable table) {
        return table.totalistic().<Kernel>map(ScalarKernel::new).orElseGet(() -> new CircuitKernel(table));
    }

    /** The kernel of a two-state law for a pass of so many cell steps, with so many more to come. */
    static Kernel forWork(Law law, double now, double later) {
        // A rule file is a new law after each edit, and may be large.
        if (BY_LAW.size() > MOST_LAWS) {
            BY_LAW.clear();
        }
        Kernels kernels = BY_LAW.computeIfAbsent(law, Kernels::new);
        kernels.workDone.add(now);
        if (kernels.best instanceof ScalarKernel scalar
                && kernels.workDone.sum() + later > WORTH_WARMING_UP
                && kernels.warming.compareAndSet(false, true)) {
            var thread = new Thread(() -> vector(scalar.rule()).ifPresent(kernels::warmUp), "ashlife-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
        return kernels.best;
    }

    private void warmUp(Kernel vector) {
        long deadline = System.nanoTime() + LONGEST_WARM_UP;
        for (int round = 0, wins = 0; System.nanoTime() < deadline; round++) {
            wins = time(vector, round) < time(best, round) ? wins + 1 : 0;
            if (wins == 3) {
                best = vector;
                return;
            }
            // Once the compiler has been called, it needs the processor more than this loop does.
            LockSupport.parkNanos(round < 800 ? 0 : 2_000_000);
        }
    }

    private static long time(Kernel kernel, int round) {
        long[] mask = new long[16];
        Arrays.fill(mask, -1);
        long[] from = new long[64 * mask.length];
        long[] to = new long[from.length];
        long started = System.nanoTime();
        kernel.step(from, to, 2 * mask.length, (20 + round % 8) * mask.length, mask);
        return System.nanoTime() - started;
    }

    /** A vector kernel for this rule alone, unless this Java will not have it. Asking for the Vector API on the command line prints a warning at every start, and a jar's manifest cannot ask for it at all, so this goes through an internal class that the manifest exports. */
    static Optional<Kernel> vector(Transition rule) {
        try (InputStream code = requireNonNull(Kernels.class.getResourceAsStream("VectorKernel.class"))) {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(code.readAllBytes(), rule, true)
                    .lookupClass();
            return Optional.of((Kernel) copy.getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException | IOException | LinkageError unavailable) {
            return Optional.empty();
        }
    }
}
