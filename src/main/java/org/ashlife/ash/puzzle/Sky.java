package org.ashlife.ash.puzzle;

import java.util.Objects;
import java.util.OptionalLong;
import org.ashlife.base.Content;
import org.ashlife.world.timeline.Simulation;
import org.jspecify.annotations.Nullable;

/** A scenario at one step. The frames that a run advances to share one forecast. */
public final class Sky {
    public static final Simulation<Sky> SIMULATION = new Simulation<>() {
        @Override
        public Sky advance(Sky from, long steps) {
            return new Sky(from.scenario, from.forecast(), from.step + steps);
        }

        @Override
        public double measure(Sky sky) {
            return sky.forecast().airportsCoveredBy(sky.step);
        }

        @Override
        public long bytes(Sky sky) {
            return sky.forecast == null
                    ? (long) sky.scenario.extent().area() / 8
                            + 8L * sky.scenario.airports().size()
                    : 32;
        }

        @Override
        public OptionalLong end(Sky start) {
            return OptionalLong.of(Math.max(start.forecast().lastChange(), start.scenario.lastEvent()));
        }

        @Override
        public boolean goesOnAfterEnd() {
            return true;
        }

        @Override
        public boolean seeksFreely() {
            return true;
        }

        @Override
        public boolean editsStart() {
            return true;
        }

        @Override
        public Sky compact(Sky sky) {
            return of(sky.scenario);
        }
    };

    private final Scenario scenario;
    private final @Nullable Forecast forecast;
    private final long step;

    private Sky(Scenario scenario, @Nullable Forecast forecast, long step) {
        this.scenario = scenario;
        this.forecast = forecast;
        this.step = step;
    }

    public static Sky of(Scenario scenario) {
        return new Sky(scenario, null, 0);
    }

    public static Sky of(Forecast forecast) {
        return new Sky(forecast.scenario(), forecast, 0);
    }

    public Scenario scenario() {
        return scenario;
    }

    public long step() {
        return step;
    }

    /** At hand in any frame that a timeline shows. A scenario kept for undo does not hold one, and spreads its cloud at each call. */
    public Forecast forecast() {
        return forecast == null ? new Forecast(scenario) : forecast;
    }

    public Sky with(Scenario edited) {
        return new Sky(edited, null, step);
    }

    public boolean covers(int arrival) {
        return arrival != Forecast.NEVER && arrival <= step;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sky sky && step == sky.step && scenario.equals(sky.scenario);
    }

    @Override
    public int hashCode() {
        return Objects.hash(scenario, step);
    }

    @Override
    public String toString() {
        Sky spread = SIMULATION.advance(this, 0);
        return Content.text(out -> MapFile.writeRows(spread, out)).asText().stripTrailing();
    }
}
