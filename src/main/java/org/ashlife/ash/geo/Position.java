package org.ashlife.ash.geo;

import org.ashlife.io.Refusal;

/** A point on Earth, in degrees north and east. */
public record Position(double latitude, double longitude) {
    public Position {
        if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) {
            throw Refusal.of("limit.position");
        }
    }
}
