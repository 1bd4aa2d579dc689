package org.ashlife.ui;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.ashlife.io.Content;
import org.ashlife.io.SafeFile;
import org.jspecify.annotations.Nullable;

/** Work done away from the FX thread, with its result handed back there. */
public final class Jobs {
    /** Work that the status line shows and can cancel. */
    public static final class Job {
        private final String key;
        private volatile double progress = -1;
        private @Nullable Future<?> future;
        private boolean cancelled;

        private Job(String key) {
            this.key = key;
        }

        String key() {
            return key;
        }

        double progress() {
            return progress;
        }

        public void report(double share) {
            progress = share;
        }

        public void cancel() {
            cancelled = true;
            requireNonNull(future).cancel(true);
        }
    }

    private final ExecutorService threads = new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            10,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            task -> {
                var thread = new Thread(task, "ashlife-job");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());
    private final List<Job> shown = new ArrayList<>();
    private final Consumer<Throwable> onFailure;

    Jobs(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    public <T> void run(String key, Supplier<T> work, Consumer<T> done) {
        runReporting(key, job -> work.get(), done);
    }

    public <T> void runReporting(String key, Function<Job, T> work, Consumer<T> done) {
        shown.add(start(key, work, done));
    }

    /** Work that the user did not ask for, and so never sees. A cancelled job hands nothing back. */
    public <T> Job quietly(Supplier<T> work, Consumer<T> done) {
        return start("", job -> work.get(), done);
    }

    /** Writes a file that the user has chosen, and says so. */
    public void export(Document<?> document, Path file, Function<Job, Content> content) {
        runReporting(
                "job.saving",
                job -> {
                    SafeFile.write(file, content.apply(job));
                    return file;
                },
                written -> document.tell(Notice.news("save.done", written)));
    }

    private <T> Job start(String key, Function<Job, T> work, Consumer<T> done) {
        var job = new Job(key);
        job.future = threads.submit(() -> {
            try {
                T result = work.apply(job);
                finish(job, () -> done.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                finish(job, () -> onFailure.accept(failure));
            }
        });
        return job;
    }

    private void finish(Job job, Runnable outcome) {
        Platform.runLater(() -> {
            shown.remove(job);
            if (!job.cancelled && !threads.isShutdown()) {
                outcome.run();
            }
        });
    }

    Optional<Job> oldest() {
        return shown.stream().findFirst();
    }

    void cancelAll() {
        shown.forEach(Job::cancel);
        shown.clear();
    }

    void close() {
        threads.shutdownNow();
    }
}
