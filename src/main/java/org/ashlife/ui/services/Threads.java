package org.ashlife.ui.services;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import org.ashlife.world.timeline.Scheduler;

/** Where work runs. A test brings its own, and so decides what happens in which order. */
public interface Threads {
    void onFx(Runnable task);

    /** Starts the task at once, on a thread that it shares with no other. */
    void inBackground(Runnable task);

    /** A thread for one document's player. */
    Scheduler newWorker();

    long nanos();

    static Threads real() {
        ExecutorService pool = Executors.newCachedThreadPool(task -> {
            var thread = new Thread(task, "ashlife-job");
            thread.setDaemon(true);
            return thread;
        });
        return new Threads() {
            @Override
            public void onFx(Runnable task) {
                Platform.runLater(task);
            }

            @Override
            public void inBackground(Runnable task) {
                pool.execute(task);
            }

            @Override
            public Scheduler newWorker() {
                return Scheduler.onNewThread();
            }

            @Override
            public long nanos() {
                return System.nanoTime();
            }
        };
    }
}
