package org.ashlife.cli;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Vent;
import org.ashlife.ash.wind.WindSources;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe an eruption, or override a file's. */
public final class EruptionOptions {
    @Option(names = "--volcano", paramLabel = "NAME", descriptionKey = "option.plume.volcano")
    private @Nullable String name;

    @Option(names = "--at", paramLabel = "LAT,LON", descriptionKey = "option.plume.at")
    private @Nullable String at;

    @Option(names = "--start", paramLabel = "TIME", descriptionKey = "option.plume.start")
    private @Nullable String start;

    @Option(names = "--height", paramLabel = "KM", descriptionKey = "option.plume.height")
    private @Nullable String height;

    @Option(names = "--duration", paramLabel = "HOURS", descriptionKey = "option.plume.duration")
    private @Nullable String duration;

    @Option(names = "--hours", paramLabel = "H", descriptionKey = "option.plume.hours")
    private @Nullable String hours;

    @Option(names = "--winds", paramLabel = "SOURCE", descriptionKey = "option.plume.winds")
    public List<String> winds = new ArrayList<>();

    @Option(names = "--particles", paramLabel = "N", descriptionKey = "option.plume.particles")
    private @Nullable String particles;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.plume.seed")
    private @Nullable Long seed;

    public boolean namesAPlace() {
        return name != null || at != null;
    }

    public Eruption over(Optional<Eruption> saved, Consumer<String> notices) {
        Vent vent = vent(saved.map(Eruption::vent));
        double length =
                Eruption.checkHours(number(hours, saved.map(Eruption::hours).orElse((double) Eruption.USUAL_HOURS)));
        Optional<Instant> asked = Optional.ofNullable(start).map(Typed::time).or(() -> saved.map(Eruption::start));
        Optional<Winds> given =
                winds.isEmpty() ? Optional.empty() : Optional.of(new WindSources(asked, length, notices).named(winds));
        Instant time = asked.or(() -> given.flatMap(Winds::firstTime))
                .orElseGet(() -> Instant.now().truncatedTo(ChronoUnit.MINUTES));
        Eruption base = saved.orElseGet(() -> Eruption.of(vent, time));
        return base.with(vent, time, given.orElse(base.windsFrom(time)))
                .withRun(
                        length,
                        particles == null ? base.particles() : Typed.wholeNumber(particles),
                        seed == null ? base.seed() : seed)
                .centred();
    }

    /** A file's height and duration stay, since a volcano gives only defaults. */
    private Vent vent(Optional<Vent> saved) {
        if (name != null && at != null) {
            throw Refusal.of("plume.onePlace");
        }
        Volcano volcano = name != null
                ? Volcano.named(name)
                : at != null
                        ? Volcano.at(Position.parse(at))
                        : saved.orElseThrow().volcano();
        return new Vent(
                volcano,
                number(height, saved.map(Vent::top).orElse(volcano.usualTop())),
                number(duration, saved.map(Vent::duration).orElse(volcano.usualDuration())));
    }

    private static double number(@Nullable String typed, double otherwise) {
        return typed == null ? otherwise : Typed.decimal(typed);
    }
}
