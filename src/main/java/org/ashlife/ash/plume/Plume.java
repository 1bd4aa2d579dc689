package org.ashlife.ash.plume;

import java.util.OptionalLong;
import org.ashlife.world.timeline.Simulation;
import org.jspecify.annotations.Nullable;

/** An eruption at one tick, as a timeline holds it. The start of a run has no particles yet, so undo costs little. */
public final class Plume {
    public static final Simulation<Plume> SIMULATION = new Simulation<>() {
        @Override
        public Plume advance(Plume from, long steps) {
            if (from.cloud != null && steps == 0) {
                return from;
            }
            Cloud cloud =
                    (from.cloud == null ? new Drift(from.eruption) : new Drift(from.cloud)).to(from.tick() + steps);
            // Made here, so that drawing never waits for it.
            cloud.chart();
            return new Plume(from.eruption, cloud);
        }

        @Override
        public double measure(Plume plume) {
            return plume.cloud == null ? 0 : plume.cloud.underAsh().size();
        }

        @Override
        public long bytes(Plume plume) {
            return 100_000 + (plume.cloud == null ? 0 : (long) Float.BYTES * plume.cloud.state.length);
        }

        @Override
        public OptionalLong end(Plume start) {
            return OptionalLong.of(start.eruption.lastTick());
        }

        @Override
        public boolean editsStart() {
            return true;
        }

        @Override
        public Plume compact(Plume plume) {
            return of(plume.eruption);
        }
    };

    private final Eruption eruption;
    private final @Nullable Cloud cloud;

    private Plume(Eruption eruption, @Nullable Cloud cloud) {
        this.eruption = eruption;
        this.cloud = cloud;
    }

    public static Plume of(Eruption eruption) {
        return new Plume(eruption, null);
    }

    public Eruption eruption() {
        return eruption;
    }

    public int tick() {
        return cloud == null ? 0 : cloud.tick();
    }

    public double hour() {
        return (double) tick() / Eruption.TICKS_AN_HOUR;
    }

    /** At hand in any frame that a timeline shows. */
    public Cloud cloud() {
        return cloud == null ? new Drift(eruption).to(0) : cloud;
    }

    public Plume with(Eruption edited) {
        return edited.equals(eruption) ? this : of(edited);
    }
}
