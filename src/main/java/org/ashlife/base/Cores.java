package org.ashlife.base;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Shares out work between the calling thread and helpers. Any number of threads may call it at once. */
public final class Cores {
    private static final int ALL = Runtime.getRuntime().availableProcessors();

    public static final int MOST = 1024;

    private static final ThreadPoolExecutor HELPERS =
            new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                var thread = new Thread(work, "ashlife-helper");
                thread.setDaemon(true);
                return thread;
            });

    private static volatile int chosen;
    private static volatile int keptForDrawing;

    private Cores() {}

    /** How many may work for a moment. */
    public static int all() {
        return chosen > 0 ? chosen : ALL;
    }

    /** How many may work without end, as Life does at full speed. */
    public static int spare() {
        return chosen > 0 ? chosen : Math.max(1, ALL - keptForDrawing);
    }

    public static void keepOneForDrawing() {
        keptForDrawing = 1;
    }

    /** The user's own number, or 0 for none. */
    public static void choose(int threads) {
        chosen = threads;
    }

    /**
     * Runs the task for each index below the count, on up to so many threads. Each takes the next index when it is free.
     * The caller waits only for indices that have been taken, and so never for a helper that is busy elsewhere.
     */
    public static void share(int threads, int count, IntConsumer task) {
        var next = new AtomicInteger();
        var left = new AtomicInteger(count);
        Thread caller = Thread.currentThread();

        var failure = new AtomicReference<@Nullable Throwable>();
        Runnable work = () -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    task.accept(i);
                } catch (RuntimeException | Error thrown) {
                    failure.set(thrown);
                } finally {
                    if (left.decrementAndGet() == 0) {
                        LockSupport.unpark(caller);
                    }
                }
            }
        };
        try {
            for (int i = 1; i < Math.min(count, threads); i++) {
                hire(i);
                HELPERS.execute(work);
            }
        } finally {
            work.run();
            // Helpers may be in another caller's long leap, and what waits for them holds on to its board.
            HELPERS.getQueue().removeIf(work::equals);
            // Parking leaves an interruption visible, so that the helpers' tasks can see it and give up.
            // It then returns at once, and this spins for the moment that they need.
            while (left.get() > 0) {
                LockSupport.park();
            }
        }

        if (failure.get() instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure.get() instanceof Error thrown) {
            throw thrown;
        }
    }

    private static synchronized void hire(int helpers) {
        if (HELPERS.getCorePoolSize() < helpers) {
            HELPERS.setMaximumPoolSize(helpers);
            HELPERS.setCorePoolSize(helpers);
        }
    }
}
