package org.ashlife.world.timeline;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A clock, and one thread that runs tasks in the order in which they fall due. Tests bring their own. */
public interface Scheduler extends AutoCloseable {
    long nanos();

    Future<?> after(long nanos, Runnable task);

    @Override
    void close();

    static Scheduler onNewThread() {
        var executor = new ScheduledThreadPoolExecutor(
                1,
                task -> {
                    var thread = new Thread(task, "ashlife-player");
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
        executor.setRemoveOnCancelPolicy(true);
        // An idle scheduler holds no thread, so one that is dropped unclosed costs nothing.
        executor.setKeepAliveTime(10, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
        return new Scheduler() {
            @Override
            public long nanos() {
                return System.nanoTime();
            }

            @Override
            public Future<?> after(long nanos, Runnable task) {
                return executor.schedule(task, nanos, TimeUnit.NANOSECONDS);
            }

            @Override
            public void close() {
                executor.shutdownNow();
            }
        };
    }
}
