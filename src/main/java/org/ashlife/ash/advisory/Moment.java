package org.ashlife.ash.advisory;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/**
 * What an advisory says about one time.
 *
 * @param when the stated time, or else the one that the field's name implies
 * @param bareTop the highest flight level of ash that has no outline, or 0
 * @param silence why there is no layer, or none at some heights
 */
public record Moment(Kind kind, Instant when, boolean stated, List<Layer> layers, int bareTop, Silence silence) {
    public enum Kind {
        OBSERVED,
        ESTIMATED,
        FORECAST
    }

    /** Only the first means that there is no ash. */
    enum Silence {
        NO_ASH_EXPECTED,
        NOT_IDENTIFIABLE,
        NOT_AVAILABLE,
        NOT_PROVIDED,
        CUT_OFF,
        LEFT_BLANK;

        boolean leavesDoubt() {
            return this != NO_ASH_EXPECTED && this != LEFT_BLANK;
        }

        /** That one part has no ash says nothing of a part that is not known. */
        Silence and(Silence next) {
            return leavesDoubt() || next == LEFT_BLANK ? this : next;
        }
    }

    /** The highest top that it states, with or without an outline. */
    public OptionalDouble topKilometres() {
        return IntStream.concat(IntStream.of(bareTop), layers.stream().mapToInt(Layer::top))
                .filter(top -> top > 0)
                .mapToDouble(Layer::kilometres)
                .max();
    }

    /** As in "2026-09-02 09:04 UTC, forecast". */
    public Words heading() {
        return Words.of(
                stated ? "advisory.moment" : "advisory.momentImplied",
                Typed.text(when),
                Words.of(Messages.key("advisory", kind)));
    }

    /** Whether its layers, or the lack of any, would give a wrong idea with no words beside them. */
    public boolean needsWords() {
        return layers.isEmpty() || bareTop > 0 || silence.leavesDoubt();
    }

    /** The layers' levels, and why there are none or no more. */
    public Words summary() {
        Words why = Words.of(Messages.key("advisory", silence));
        List<Object> parts = new ArrayList<>(layers.stream().map(Layer::levels).toList());
        if (bareTop > 0) {
            parts.add(Words.of("advisory.bareTop", String.format(Locale.ROOT, "FL%03d", bareTop)));
        }
        Words levels = Words.joined(", ", parts);
        return parts.isEmpty() ? why : silence.leavesDoubt() ? Words.of("advisory.inPart", levels, why) : levels;
    }

    /** The heading, and an indented line for each layer. */
    Words report() {
        List<Words> lines = new ArrayList<>(List.of(heading(), needsWords() ? summary() : Words.NONE));
        layers.forEach(layer -> lines.add(layer.report()));
        return Words.joined("\n  ", lines);
    }

    /** The built-in airports under any of its layers. */
    public Set<Site> beneath() {
        return layers.stream()
                .flatMap(layer -> layer.beneath(WorldAirports.ALL).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
