package org.ashlife.ash.plume;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.world.timeline.Simulation;

/**
 * An advisory at one of its stated times, on a map around its volcano.
 *
 * @param beneathEach the airports under the layers of each time
 */
public record Bulletin(Advisory advisory, Chart chart, List<Set<Site>> beneathEach, int index) {
    static final Simulation<Bulletin> SIMULATION = new Simulation<>() {
        @Override
        public Bulletin advance(Bulletin from, long steps) {
            return new Bulletin(from.advisory, from.chart, from.beneathEach, (int)
                    Math.min(from.index + steps, from.beneathEach.size() - 1));
        }

        @Override
        public double measure(Bulletin bulletin) {
            return bulletin.beneath().size();
        }

        @Override
        public OptionalLong end(Bulletin start) {
            return OptionalLong.of(start.beneathEach.size() - 1);
        }

        @Override
        public boolean seeksFreely() {
            return true;
        }
    };

    static Bulletin of(Advisory advisory) {
        Chart chart = Chart.around(advisory.where(), WorldAirports.ALL);
        List<Set<Site>> beneathEach =
                advisory.moments().stream().map(Moment::beneath).toList();
        return new Bulletin(advisory, chart, beneathEach, 0);
    }

    public Moment moment() {
        return advisory.moments().get(index);
    }

    public Set<Site> beneath() {
        return beneathEach.get(index);
    }
}
