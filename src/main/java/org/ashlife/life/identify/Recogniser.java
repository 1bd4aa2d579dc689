package org.ashlife.life.identify;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;

/** Tells whether shapes are objects by themselves. A pattern has many of a kind, so it remembers. */
final class Recogniser {
    private final TwoState rule;
    private final int longestPeriod;
    private final Map<Shape, Optional<Periodic>> known = new HashMap<>();

    Recogniser(TwoState rule, int longestPeriod) {
        this.rule = rule;
        this.longestPeriod = longestPeriod;
    }

    Optional<Periodic> object(Shape shape) {
        Region box = shape.bounds();
        return known.computeIfAbsent(shape.atOrigin(), alone -> Periodic.of(alone, rule, longestPeriod))
                .map(object -> object.moved(box.x(), box.y()));
    }
}
