package org.ashlife.ash.advisory;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;

/**
 * One advisory.
 *
 * @param text as it was read
 * @param exercise whether it says that it is an exercise or a test
 * @param moments in its own order; there is at least one
 */
public record Advisory(
        String text,
        String volcano,
        Optional<Position> position,
        String centre,
        Instant issued,
        boolean exercise,
        List<Moment> moments,
        String remark) {
    public Stream<Layer> layers() {
        return moments.stream().flatMap(moment -> moment.layers().stream());
    }

    /** The volcano, or else a corner of its ash. */
    public Position where() {
        return position.or(() -> layers().map(layer -> layer.vertices().get(0)).findFirst())
                .orElseThrow(() -> Refusal.of("advisory.nowhere"));
    }

    /** Who issued it, and when. */
    public String origin() {
        return Messages.get("advisory.origin", centre, Typed.text(issued));
    }

    /** What a table or a map of its layers has no room for, and whose absence would pass for no ash. */
    public List<String> caveats() {
        return Stream.concat(
                        exercise ? Stream.of(Messages.get("advisory.exercise")) : Stream.empty(),
                        moments.stream()
                                .filter(Moment::needsWords)
                                .map(moment -> moment.heading() + ": " + moment.summary()))
                .toList();
    }

    /** What it holds, for a person to read. */
    public String report() {
        var report = new StringBuilder(exercise ? Messages.get("advisory.exercise") + "\n" : "");
        report.append(volcano)
                .append(position.map(at -> ", " + at.inWords()).orElse(""))
                .append('\n')
                .append(origin())
                .append('\n');
        for (Moment moment : moments) {
            report.append('\n').append(moment.heading()).append('\n');
            if (moment.needsWords()) {
                report.append("  ").append(moment.summary()).append('\n');
            }
            for (Layer layer : moment.layers()) {
                List<Site> beneath = layer.beneath(WorldAirports.ALL);
                report.append("  ")
                        .append(layer.levels())
                        .append(": ")
                        .append(
                                layer.width() > 0
                                        ? Messages.get("advisory.line", Math.round(layer.width()))
                                        : Messages.get(
                                                "advisory.polygon",
                                                layer.vertices().size()))
                        .append(
                                beneath.isEmpty()
                                        ? ""
                                        : " "
                                                + Messages.get(
                                                        "advisory.over",
                                                        beneath.stream()
                                                                .map(site -> site.code() + " " + site.name())
                                                                .collect(Collectors.joining(", "))))
                        .append('\n');
            }
        }
        return report + (remark.isEmpty() ? "" : "\n" + Messages.get("advisory.remark", remark) + "\n");
    }
}
