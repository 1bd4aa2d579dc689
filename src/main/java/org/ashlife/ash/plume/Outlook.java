package org.ashlife.ash.plume;

import java.util.List;
import java.util.function.IntConsumer;
import org.ashlife.base.Words;
import org.ashlife.world.timeline.Graph;

/**
 * How a whole run turns out.
 *
 * @param graph the airports under ash at each tick
 */
public record Outlook(Eruption eruption, List<Visit> visits, Graph graph, List<Words> notices) {
    /** Runs it, and tells of each tick. */
    public static Outlook of(Eruption eruption, IntConsumer progress) {
        return of(new Drift(eruption).to(0), progress);
    }

    /** Runs it on from a cloud that is at hand. */
    public static Outlook of(Cloud known, IntConsumer progress) {
        var drift = new Drift(known);
        Cloud cloud = known;
        while (cloud.tick() < known.eruption().lastTick()) {
            cloud = drift.to(cloud.tick() + 1L);
            progress.accept(cloud.tick());
        }
        return new Outlook(known.eruption(), cloud.visits(), cloud.visits.graph(), cloud.notices());
    }
}
