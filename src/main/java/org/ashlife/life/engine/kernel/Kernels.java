package org.ashlife.life.engine.kernel;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.ashlife.life.engine.Circuit;
import org.ashlife.life.engine.Law;

/**
 * The kernels of one law. Each is several times faster than the one before and takes longer to get ready, so it is made
 * once the work would pay for it. The vector kernel is hundreds of times slower until Java has compiled it. A thread of
 * its own therefore exercises it, and hands it out when it has seen it win.
 */
public final class Kernels {
    /** In rows. */
    private static final long WORTH_WRITING = 10_000;

    private static final long WORTH_WARMING_UP = 150_000_000;

    private static final long LONGEST_WAIT_MILLIS = 500;
    private static final long LONGEST_WARM_UP_NANOS = 20_000_000_000L;
    private static final int BUSY_ROUNDS = 35;
    private static final int MOST_LAWS = 64;
    private static final Map<Law, Kernels> BY_LAW = new ConcurrentHashMap<>();

    private final Circuit circuit;
    private final CompletableFuture<Kernel> warm = new CompletableFuture<>();
    private volatile Kernel best;

    // Threads that race here only make the next kernel a moment later.
    private long rowsDone;
    private long nextAt = WORTH_WRITING;

    private Kernels(Law law) {
        circuit = law.circuit();
        best = new PlainKernel(circuit);
    }

    /** The law must have a circuit. */
    public static Kernels of(Law law) {
        if (BY_LAW.size() > MOST_LAWS) {
            BY_LAW.clear();
        }
        return BY_LAW.computeIfAbsent(law, Kernels::new);
    }

    /** The kernel to use for the next so many rows. */
    public Kernel forRows(long rows) {
        if (nextAt != Long.MAX_VALUE) {
            rowsDone += rows;
            improve((double) rowsDone);
        }
        return best;
    }

    /**
     * Gets ready for work that is still to come. Before long work it waits a moment for the vector kernel, which Java would
     * otherwise compile only after everything else that the work makes hot.
     */
    public void expect(double rows) {
        improve(rowsDone + rows);
        try {
            if (rows >= WORTH_WARMING_UP) {
                warm.get(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException notYet) {
            warm.complete(best);
        }
    }

    private void improve(double rows) {
        if (rows < nextAt) {
            return;
        }
        synchronized (this) {
            if (nextAt == WORTH_WRITING) {
                best = KernelWriter.scalar(circuit);
                nextAt = WORTH_WARMING_UP;
            }
            if (nextAt == WORTH_WARMING_UP && rows >= nextAt) {
                nextAt = Long.MAX_VALUE;
                var thread = new Thread(this::warmUp, "ashlife-warm-up");
                thread.setDaemon(true);
                thread.start();
            }
        }
    }

    private void warmUp() {
        KernelWriter.vector(circuit).ifPresent(this::exercise);
        warm.complete(best);
    }

    private void exercise(Kernel vector) {
        long[] from = new long[circuit.outputs().size() * Kernel.LAYER];
        long[] to = from.clone();
        long deadline = System.nanoTime() + LONGEST_WARM_UP_NANOS;
        for (int round = 0, wins = 0; System.nanoTime() < deadline; round++) {
            // Java compiles a method after some thousands of calls, however short. Each vector makes garbage
            // until then, so most calls do nothing. Were it far more, Java would leave the loop cold and slow.
            for (int call = 0; call < (round < BUSY_ROUNDS ? 200 : 20); call++) {
                vector.step(from, to, 1, call % 4 == 0 ? 2 : 1);
                // Or it might win against a kernel that has not been compiled either.
                best.step(from, to, 1, 2);
            }
            wins = time(vector, from, to, wins) < time(best, from, to, wins) ? wins + 1 : 0;
            if (wins == 3) {
                best = vector;
                return;
            }
            // Once the compiler has been called, it needs the processor more than this loop does.
            LockSupport.parkNanos(round < BUSY_ROUNDS || wins > 0 ? 0 : 3_000_000);
        }
    }

    private static long time(Kernel kernel, long[] from, long[] to, int wins) {
        long started = System.nanoTime();
        kernel.step(from, to, 1, wins == 0 ? 48 : 500);
        return System.nanoTime() - started;
    }
}
