package org.ashlife.ui.services;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts work away from the FX thread, and hands its result back there. Each tab, and each of its views, has jobs of
 * its own within the window's, so that closing it stops what it started.
 */
public final class Jobs {
    private final Threads threads;
    private final @Nullable Jobs parent;
    private final Consumer<Throwable> onFailure;
    private final List<Job> running;
    private final List<Runnable> waiting;
    private boolean closed;
    private int failedCommits;

    public Jobs(Threads threads, Consumer<Throwable> onFailure) {
        this(threads, null, onFailure);
    }

    private Jobs(Threads threads, @Nullable Jobs parent, Consumer<Throwable> onFailure) {
        this.threads = threads;
        this.parent = parent;
        this.onFailure = onFailure;
        running = parent == null ? new ArrayList<>() : parent.running;
        waiting = parent == null ? new ArrayList<>() : parent.waiting;
    }

    public Jobs within(Consumer<Throwable> failureHandler) {
        return new Jobs(threads, this, failureHandler);
    }

    public Jobs within() {
        return within(onFailure);
    }

    /** Work that the status line shows and can cancel. A cancelled job hands nothing back. */
    public <T> Job run(String key, Supplier<T> work, Consumer<T> done) {
        return track(key, job -> work.get(), done);
    }

    /** As {@link #run}, for work that tells its job how far it has come. */
    public <T> Job track(String key, Function<Job, T> work, Consumer<T> done) {
        return start(new Job(this, key, false), work, done);
    }

    /** Work that the user did not ask for, and so never sees. */
    public <T> Job quietly(Supplier<T> work, Consumer<T> done) {
        return run("", work, done);
    }

    /** Work that must not be lost, such as writing a file. It outlives its tab, and quitting waits for it. */
    public <T> Job commit(String key, Function<Job, T> work, Consumer<T> done) {
        return start(new Job(this, key, true), work, done);
    }

    /** A commit that nobody sees, and that hands nothing back. */
    public Job commitQuietly(Runnable work) {
        Function<Job, Boolean> task = job -> {
            work.run();
            return true;
        };
        return commit("", task, done -> {});
    }

    public boolean isCommitting() {
        return running.stream().anyMatch(job -> job.commits && owns(job));
    }

    /** How many of these jobs' commits have failed or been cancelled so far. */
    public int failedCommits() {
        return failedCommits;
    }

    /** Runs the action as soon as none of these jobs is committing, which may be now. */
    public void whenCommitted(Runnable action) {
        if (isCommitting()) {
            waiting.add(() -> whenCommitted(action));
        } else {
            action.run();
        }
    }

    /** The job that has kept the user waiting longest. */
    public Optional<Job> oldest() {
        return running.stream()
                .filter(job -> !job.key().isEmpty() && !job.isCancelled())
                .findFirst();
    }

    /** Cancels these jobs, but for those that commit. */
    public void close() {
        closed = true;
        running.stream().filter(job -> !job.commits && owns(job)).forEach(Job::cancel);
    }

    /** A failure that comes after its tab has closed is still shown, by the window. */
    void report(Throwable failure) {
        if (parent != null && isClosed()) {
            parent.report(failure);
        } else {
            onFailure.accept(failure);
        }
    }

    private <T> Job start(Job job, Function<Job, T> work, Consumer<T> done) {
        running.add(job);
        if (isClosed() && !job.commits) {
            job.cancel();
        }
        threads.inBackground(() -> {
            Runnable outcome = job.perform(work, done);
            threads.onFx(() -> finish(job, outcome));
        });
        return job;
    }

    private void finish(Job job, Runnable outcome) {
        running.remove(job);
        try {
            outcome.run();
        } finally {
            if (job.commits && job.hasFailed()) {
                lineage().forEach(jobs -> jobs.failedCommits++);
            }
            List<Runnable> woken = List.copyOf(waiting);
            waiting.clear();
            woken.forEach(Runnable::run);
        }
    }

    private boolean owns(Job job) {
        return job.owner.lineage().anyMatch(this::equals);
    }

    private boolean isClosed() {
        return lineage().anyMatch(jobs -> jobs.closed);
    }

    private Stream<Jobs> lineage() {
        return parent == null ? Stream.of(this) : Stream.concat(Stream.of(this), parent.lineage());
    }
}
