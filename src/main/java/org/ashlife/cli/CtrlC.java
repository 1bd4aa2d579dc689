package org.ashlife.cli;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C into an interruption of the command, and holds Java's exit until the command has closed this. */
final class CtrlC implements AutoCloseable {
    /** What shells report for a program that Ctrl+C has ended. */
    static final int STATUS = 130;

    private final Thread command = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop);
    private boolean working = true;

    CtrlC() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Does the work, or as much as there is time for. What follows is not interrupted, so it can write files. */
    void during(Runnable work) {
        try {
            work.run();
        } catch (CancellationException stopped) {
            // The caller sees how far it got.
        } finally {
            synchronized (this) {
                working = false;
                Thread.interrupted();
            }
        }
    }

    private void stop() {
        synchronized (this) {
            if (working) {
                command.interrupt();
            }
        }
        try {
            closed.await(10, TimeUnit.SECONDS);
        } catch (InterruptedException again) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // It is running, and has just been let go.
        }
    }
}
