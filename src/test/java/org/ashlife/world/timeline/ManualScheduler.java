package org.ashlife.world.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * Runs tasks on the test's own thread, by a clock that only the test moves. A task that is interrupted once it is due
 * counts as having just begun: it runs, with the thread's interrupt flag set.
 */
public final class ManualScheduler implements Scheduler {
    private final class Task extends CompletableFuture<Void> {
        private final long due;
        private final Runnable work;

        Task(long due, Runnable work) {
            this.due = due;
            this.work = work;
        }

        @Override
        public boolean cancel(boolean interrupt) {
            if (!interrupt || due > now) {
                queue.remove(this);
            }
            return super.cancel(interrupt);
        }
    }

    private final List<Task> queue = new ArrayList<>();
    private long now;
    private boolean closed;

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public Future<?> after(long nanos, Runnable work) {
        var task = new Task(now + nanos, work);
        if (!closed) {
            queue.add(task);
            queue.sort(Comparator.comparingLong(waiting -> waiting.due));
        }
        return task;
    }

    public boolean isDue() {
        return !queue.isEmpty() && queue.get(0).due <= now;
    }

    /** Runs the first task that is due. */
    public void step() {
        Task task = queue.remove(0);
        if (task.isCancelled()) {
            Thread.currentThread().interrupt();
        }
        try {
            task.work.run();
        } finally {
            var unused = Thread.interrupted();
        }
    }

    /** Runs all that falls due in so many seconds. */
    public void pass(double seconds) {
        long end = now + (long) (seconds * 1e9);
        while (!queue.isEmpty() && queue.get(0).due <= end) {
            now = queue.get(0).due;
            step();
        }
        now = end;
    }

    @Override
    public void close() {
        closed = true;
        queue.clear();
    }
}
