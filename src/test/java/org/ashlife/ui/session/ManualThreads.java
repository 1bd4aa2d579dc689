package org.ashlife.ui.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ashlife.ui.services.Threads;
import org.ashlife.world.timeline.ManualScheduler;
import org.ashlife.world.timeline.Scheduler;

/** Every thread of a session, as queues that run on the test's own thread in whatever order it chooses. */
public final class ManualThreads implements Threads {
    private final Deque<Runnable> fx = new ArrayDeque<>();
    private final List<Runnable> background = new ArrayList<>();
    private final List<ManualScheduler> workers = new ArrayList<>();
    private long now;

    @Override
    public void onFx(Runnable task) {
        fx.add(task);
    }

    @Override
    public void inBackground(Runnable task) {
        background.add(task);
    }

    @Override
    public Scheduler newWorker() {
        var worker = new ManualScheduler();
        workers.add(worker);
        return worker;
    }

    @Override
    public long nanos() {
        return now;
    }

    public void moveClock(double seconds) {
        now += (long) (seconds * 1e9);
    }

    /** Takes away the oldest background task that has not run, as if it were slow. Running it lets it finish. */
    public Runnable holdBack() {
        return background.remove(0);
    }

    /** Runs one of the tasks that could run now, if there is any. */
    public boolean step(IntUnaryOperator choiceAmong) {
        List<Runnable> ready = new ArrayList<>();
        if (!fx.isEmpty()) {
            ready.add(() -> fx.remove().run());
        }
        workers.stream().filter(ManualScheduler::isDue).forEach(worker -> ready.add(worker::step));
        IntStream.range(0, background.size())
                .forEach(i -> ready.add(() -> background.remove(i).run()));
        if (!ready.isEmpty()) {
            ready.get(choiceAmong.applyAsInt(ready.size())).run();
        }
        return !ready.isEmpty();
    }

    public void drain() {
        while (step(count -> 0)) {}
    }
}
