package org.ashlife.life;

import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.world.Region;

/** A rule as people and Golly write it, with the edges that its suffix asks for. */
public record RuleSpec(Rule rule, Optional<Topology> topology) {
    public static RuleSpec parse(String text) {
        return parse(text, RuleFinder.USUAL);
    }

    public static RuleSpec parse(String text, RuleFinder finder) {
        Optional<Topology> topology = topologyIn(text);
        return new RuleSpec(finder.find(nameIn(text)), topology);
    }

    /** The text before any suffix. */
    public static String nameIn(String text) {
        return text.split(":", 2)[0].strip();
    }

    public static Optional<Topology> topologyIn(String text) {
        int colon = text.indexOf(':');
        return colon < 0
                ? Optional.empty()
                : Optional.of(Suffix.parse(text.substring(colon + 1).strip()));
    }

    /** A world's rule with Golly's suffix for its edges. */
    public static String of(World world) {
        return world.rule() + Suffix.of(world.topology());
    }

    /** The rule in the user's words, and the edges too unless they are everyday ones. */
    public Words sentence() {
        return rule.sentence().then(topology.map(Suffix::words).orElse(Words.NONE));
    }

    /** The world under this rule, and within these edges if there are any. */
    public World applyTo(World world) {
        return frame(world, topology).withRule(rule, Conversion.between(world.rule(), rule));
    }

    /** The cells within other edges, if any are given. It refuses to lose one. The rule must be set afterwards. */
    public static World frame(World world, Optional<Topology> edges) {
        if (edges.isEmpty() || edges.equals(Optional.of(world.topology()))) {
            return world;
        }
        Region extent = edges.get().extent();
        Region live = world.liveBounds();
        if (live.width() > extent.width() || live.height() > extent.height()) {
            throw edges.get().isFinite()
                    ? Refusal.of("pattern.outside", live.width(), live.height(), extent.width(), extent.height())
                    : Refusal.of("pattern.offStrip", Math.min(extent.width(), extent.height()));
        }
        return World.blank(edges.get()).holding(world);
    }
}
