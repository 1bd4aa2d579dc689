package org.ashlife.world.timeline;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a document's commands in order, and slices of background work between them. A command cuts the running
 * slice short, so the answer to a click never waits for a long computation.
 */
final class Worker {
    static final long IDLE = -1;

    private final Scheduler scheduler;
    private final LongSupplier slice;
    private final Consumer<Throwable> onFailure;
    private @Nullable Future<?> nextSlice;
    private @Nullable Thread runningCommand;
    private int waiting;

    /** The slice does a little work, and returns the nanoseconds until it wants to run again, or {@link #IDLE}. */
    Worker(Scheduler scheduler, LongSupplier slice, Consumer<Throwable> onFailure) {
        this.scheduler = scheduler;
        this.slice = slice;
        this.onFailure = onFailure;
    }

    synchronized void post(Runnable command) {
        waiting++;
        if (nextSlice != null) {
            nextSlice.cancel(true);
        }
        var unused = scheduler.after(0, () -> {
            setRunningCommand(Thread.currentThread());
            try {
                guarded(command);
            } finally {
                finishCommand();
            }
        });
    }

    synchronized boolean hasCommands() {
        return waiting > 0;
    }

    synchronized void cancelCommand() {
        if (runningCommand != null) {
            runningCommand.interrupt();
        }
    }

    private synchronized void setRunningCommand(Thread thread) {
        runningCommand = thread;
    }

    private synchronized void finishCommand() {
        runningCommand = null;
        waiting--;
        scheduleSlice(0);
    }

    private synchronized void scheduleSlice(long delay) {
        if (waiting == 0 && delay != IDLE) {
            nextSlice = scheduler.after(delay, () -> guarded(() -> scheduleSlice(slice.getAsLong())));
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (CancellationException cancelled) {
            // Whoever cancelled has posted a command that says what happens next.
        } catch (RuntimeException | Error failure) {
            onFailure.accept(failure);
        }
    }
}
