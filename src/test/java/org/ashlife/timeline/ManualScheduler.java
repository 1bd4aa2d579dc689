package org.ashlife.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs tasks on the test's own thread, by a clock that only the test moves. */
public final class ManualScheduler implements Scheduler {
    private record Due(long time, FutureTask<?> task) {}

    private final List<Due> queue = new ArrayList<>();
    private long now;

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public Future<?> after(long nanos, Runnable work) {
        var task = new FutureTask<>(work, true);
        queue.add(new Due(now + nanos, task));
        queue.sort(Comparator.comparingLong(Due::time));
        return task;
    }

    /** Runs all that falls due in so many seconds. */
    public void pass(double seconds) {
        long end = now + (long) (seconds * 1e9);
        while (!queue.isEmpty() && queue.get(0).time() <= end) {
            Due due = queue.remove(0);
            now = due.time();
            due.task().run();
        }
        now = end;
    }

    @Override
    public void close() {
        queue.clear();
    }
}
