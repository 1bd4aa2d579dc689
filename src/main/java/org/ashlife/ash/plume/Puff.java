package org.ashlife.ash.plume;

import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;

/**
 * A dab of cloud that the user has painted.
 *
 * @param hour after the eruption's start
 * @param height km above sea level
 */
public record Puff(Position position, double hour, double height) {
    public Puff {
        if (!(hour >= 0 && hour <= Eruption.MOST_HOURS && height > 0 && height <= Vent.HIGHEST)) {
            throw Refusal.of("limit.puff", Eruption.MOST_HOURS, Vent.HIGHEST);
        }
    }
}
