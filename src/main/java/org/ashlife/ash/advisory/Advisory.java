package org.ashlife.ash.advisory;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/**
 * One advisory.
 *
 * @param text as it was read
 * @param summitKilometres of the summit or the source, above the sea
 * @param exercise whether it says that it is an exercise or a test
 * @param eruptionGoesOn only if it says that the eruption or the emission does
 * @param moments in its own order; there is at least one
 */
public record Advisory(
        String text,
        String volcano,
        Optional<Position> position,
        OptionalDouble summitKilometres,
        String centre,
        Instant issued,
        boolean exercise,
        Optional<ColourCode> colourCode,
        boolean eruptionGoesOn,
        List<Moment> moments,
        String remark) {
    /** Whether its text is IWXXM. */
    public boolean isXml() {
        return IwxxmReader.isOne(text);
    }

    public Stream<Layer> layers() {
        return moments.stream().flatMap(moment -> moment.layers().stream());
    }

    /** The volcano, or else a corner of its ash. */
    public Position where() {
        return position.or(() -> layers().map(layer -> layer.vertices().get(0)).findFirst())
                .orElseThrow(() -> Refusal.of("advisory.nowhere"));
    }

    /** Who issued it, and when. */
    public Words origin() {
        return Words.of("advisory.origin", centre, Typed.text(issued));
    }

    /** Its colour code, or no words. */
    public Words alert() {
        return colourCode.map(ColourCode::inWords).orElse(Words.NONE);
    }

    /** What a table or a map of its layers has no room for, and whose absence would pass for no ash. */
    public List<Words> caveats() {
        return Stream.concat(
                        exercise ? Stream.of(Words.of("advisory.exercise")) : Stream.empty(),
                        moments.stream()
                                .filter(Moment::needsWords)
                                .map(moment -> Words.joined(": ", List.of(moment.heading(), moment.summary()))))
                .toList();
    }

    /** What it holds, for a person to read. */
    public Words report() {
        Words vent = Words.joined(
                ", ", List.of(volcano, position.map(Position::inWords).orElse(Words.NONE)));
        List<Words> paragraphs = new ArrayList<>();
        paragraphs.add(Words.joined(
                "\n", List.of(exercise ? Words.of("advisory.exercise") : Words.NONE, vent, origin(), alert())));
        moments.forEach(moment -> paragraphs.add(moment.report()));
        paragraphs.add(remark.isEmpty() ? Words.NONE : Words.of("advisory.remark", remark));
        return Words.joined("\n\n", paragraphs);
    }
}
