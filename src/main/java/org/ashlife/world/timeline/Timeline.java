package org.ashlife.world.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A run, a playhead on it, and all that has been computed about it. One thread uses it. */
final class Timeline<S> {
    static final long LAST_TICK = 1_000_000_000_000_000_000L;

    private final Simulation<S> simulation;
    private final Checkpoints<S> checkpoints;
    private final Repeats<S> repeats;
    private Graph graph = new Graph();
    private Run<S> run;
    private Frame<S> head;
    private OptionalLong knownEnd = OptionalLong.empty();
    private Optional<Cycle> cycle = Optional.empty();
    private long furthest;

    Timeline(Simulation<S> simulation, Run<S> run, long memoryBudget) {
        this.simulation = simulation;
        this.run = run;
        checkpoints = new Checkpoints<>(simulation, memoryBudget);
        repeats = new Repeats<>(simulation, this::worldAt);
        head = run.editBefore(0);
        replace(run, 0);
    }

    Run<S> run() {
        return run;
    }

    Frame<S> head() {
        return head;
    }

    Graph graph() {
        return graph;
    }

    Optional<Cycle> cycle() {
        return cycle;
    }

    List<S> justBefore(long tick, int most) {
        return checkpoints.justBefore(tick, most);
    }

    /** Where the ruler ends: at the known end, else at the furthest tick reached. */
    long length() {
        return Math.max(
                head.tick(), knownEnd.orElse(Math.max(furthest, run.lastEdit().tick())));
    }

    boolean isEndKnown() {
        return knownEnd.isPresent();
    }

    /** No seek goes past this tick.  */
    long limit() {
        return simulation.goesOnAfterEnd() ? LAST_TICK : knownEnd.orElse(LAST_TICK);
    }

    /** Playing past this tick would show nothing new. */
    long lastChange() {
        return cycle.filter(found -> found.period() == 1).map(Cycle::start).orElse(knownEnd.orElse(LAST_TICK));
    }

    /** Takes another run, with the playhead on the nearest frame at hand. Nothing changes if it is cancelled. */
    void replace(Run<S> next, long tick) {
        long parting = run.partsFrom(next);
        Frame<S> edit = next.editBefore(tick);
        Frame<S> known = checkpoints
                .before(Math.min(tick, parting - 1))
                .filter(kept -> kept.tick() > edit.tick() && !simulation.seeksFreely())
                .orElse(edit);
        S world = simulation.advance(known.world(), 0);
        OptionalLong end = simulation.end(world);
        // Where an edit changes the start, the playhead would otherwise jump back there at each one.
        long caughtUp =
                simulation.editsStart() && !simulation.seeksFreely() ? Math.min(tick, end.orElse(tick)) : known.tick();
        S shown = caughtUp > known.tick() ? simulation.advance(world, caughtUp - known.tick()) : world;
        knownEnd = end;
        run = next;
        checkpoints.dropFrom(parting);
        graph.dropFrom(parting);
        furthest = Math.min(furthest, parting);
        cycle = Optional.empty();
        repeats.forget();
        arrive(new Frame<>(known.tick(), world));
        if (simulation.seeksFreely()) {
            end.ifPresent(last -> graph = wholeGraph(world, last));
            head = new Frame<>(tick, simulation.advance(world, tick - known.tick()));
        } else if (parting == 0) {
            graph.add(0, simulation.measure(next.start()));
        }
        if (caughtUp > known.tick()) {
            arrive(new Frame<>(caughtUp, shown));
        }
    }

    /** How many steps must be computed to reach this tick. */
    long distanceTo(long tick) {
        return tick - nearest(tick).tick();
    }

    /** Moves the playhead to the tick, or so many steps towards it from the nearest frame at hand. */
    void approach(long tick, long mostSteps) {
        Frame<S> from = nearest(tick);
        long steps = simulation.seeksFreely() ? tick - from.tick() : Math.min(mostSteps, tick - from.tick());
        arrive(new Frame<>(from.tick() + steps, simulation.advance(from.world(), steps, tick - from.tick() - steps)));
    }

    /** Takes the ruler back to the last edit, if leaps have stretched it until single steps cannot be seen. */
    void forgetLeaps() {
        if (furthest > 2 * Graph.POINTS) {
            furthest = run.lastEdit().tick();
            graph.dropFrom(furthest + 1);
        }
    }

    void forgetCheckpoints() {
        checkpoints.dropFrom(0);
    }

    private void arrive(Frame<S> frame) {
        head = frame;
        checkpoints.add(frame);
        if (simulation.seeksFreely()) {
            return;
        }
        furthest = Math.max(furthest, frame.tick());
        checkpoints.release();
        graph.add(frame.tick(), simulation.measure(frame.world()));
        long lastEdit = run.lastEdit().tick();
        if (knownEnd.isEmpty() && cycle.isEmpty() && frame.tick() >= lastEdit) {
            cycle = repeats.see(frame, lastEdit);
        }
    }

    private Frame<S> nearest(long tick) {
        Frame<S> edit = run.editBefore(tick);
        Frame<S> known = checkpoints
                .before(tick)
                .filter(kept -> kept.tick() >= edit.tick())
                .orElse(edit);
        Frame<S> best = head.tick() <= tick && head.tick() >= known.tick() ? head : known;
        if (cycle.isEmpty() || best.tick() < cycle.get().start()) {
            return best;
        }
        // Inside a cycle, a frame stands for all those a whole number of periods later.
        return new Frame<>(tick - (tick - best.tick()) % cycle.get().period(), best.world());
    }

    private S worldAt(long tick) {
        Frame<S> from = nearest(tick);
        return simulation.advance(from.world(), tick - from.tick());
    }

    private Graph wholeGraph(S start, long end) {
        var whole = new Graph();
        for (long tick = 0; tick < end; tick += end / Graph.POINTS + 1) {
            whole.add(tick, simulation.measure(simulation.advance(start, tick)));
        }
        whole.add(end, simulation.measure(simulation.advance(start, end)));
        return whole;
    }
}
