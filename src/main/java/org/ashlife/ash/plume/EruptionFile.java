package org.ashlife.ash.plume;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.AdvisoryReader;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Content;
import org.ashlife.base.Json;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.jspecify.annotations.Nullable;

/** An eruption as JSON, with its winds. The records here are the file's layout. */
public final class EruptionFile {
    private static final int VERSION = 2;
    private static final String FORMAT = "ashlife-eruption";

    /** Version 1 had no pulses, threshold, baseline, codes or cloud from its advisory. */
    record Stored(
            String format,
            int version,
            StoredVolcano volcano,
            String start,
            @Nullable Double topKm,
            @Nullable Double durationHours,
            @Nullable List<StoredPulse> pulses,
            double hours,
            int particles,
            long seed,
            @Nullable Double thresholdMg,
            @Nullable List<StoredPuff> puffs,
            @Nullable List<StoredAirport> airports,
            @Nullable List<String> erasedAirports,
            @Nullable List<StoredArrival> baseline,
            @Nullable String advisory,
            @Nullable Boolean startsFromAdvisory,
            StoredWinds winds) {}

    record StoredPulse(
            double hour,
            double hours,
            double topKm,
            @Nullable Double denseRockKm3) {}

    /** One that was not reached has no hour. */
    record StoredArrival(
            double latitude, double longitude, @Nullable Double hour) {}

    record StoredVolcano(String name, double latitude, double longitude, double ventKm) {}

    record StoredPuff(double latitude, double longitude, double hour, double heightKm) {}

    record StoredAirport(String name, @Nullable String code, double latitude, double longitude) {}

    private EruptionFile() {}

    public static boolean isSaved(Source source) {
        return source.head().contains("\"" + FORMAT + "\"") && !source.head().contains("\"ashlife-scenario\"");
    }

    /** An advisory gives the eruption that would be run beside it. */
    public static Eruption read(Source source) {
        if (isSaved(source)) {
            Stored stored = Json.read(source, Stored.class, VERSION);
            Eruption eruption = source.whole(() -> eruption(stored));
            Set<String> unknown = new TreeSet<>(eruption.edits().erased());
            WorldAirports.ALL.forEach(site -> unknown.remove(site.code()));
            if (!unknown.isEmpty()) {
                source.remark("eruption.unknownCodes", String.join(", ", unknown));
            }
            return eruption;
        }
        if (!AdvisoryReader.isOne(source)) {
            throw source.refusal("eruption.notOne");
        }
        Advisory advisory = AdvisoryReader.read(source);
        return source.whole(() -> Eruption.beside(advisory));
    }

    public static Content content(Eruption eruption) {
        Vent vent = eruption.vent();
        Edits edits = eruption.edits();
        return out -> Json.of(new Stored(
                        FORMAT,
                        VERSION,
                        new StoredVolcano(
                                vent.volcano().name(),
                                vent.position().latitude(),
                                vent.position().longitude(),
                                vent.volcano().vent()),
                        eruption.start().toString(),
                        vent.isSteady() ? vent.top() : null,
                        vent.isSteady() ? vent.duration() : null,
                        vent.isSteady()
                                ? null
                                : vent.pulses().stream()
                                        .map(EruptionFile::stored)
                                        .toList(),
                        eruption.hours(),
                        eruption.particles(),
                        eruption.seed(),
                        eruption.threshold(),
                        edits.puffs().stream()
                                .map(puff -> new StoredPuff(
                                        puff.position().latitude(),
                                        puff.position().longitude(),
                                        puff.hour(),
                                        puff.height()))
                                .toList(),
                        edits.placed().stream()
                                .map(site -> new StoredAirport(
                                        site.name(),
                                        site.code().isEmpty() ? null : site.code(),
                                        site.position().latitude(),
                                        site.position().longitude()))
                                .toList(),
                        edits.erased().stream().sorted().toList(),
                        edits.baseline().map(EruptionFile::stored).orElse(null),
                        eruption.advisory().map(Advisory::text).orElse(null),
                        eruption.beside().map(Eruption.Beside::givesCloud).orElse(null),
                        StoredWinds.of(eruption.winds())))
                .writeTo(out);
    }

    private static StoredPulse stored(Pulse pulse) {
        return new StoredPulse(
                pulse.hour(),
                pulse.hours(),
                pulse.top(),
                pulse.rock().isPresent() ? pulse.rock().getAsDouble() : null);
    }

    private static List<StoredArrival> stored(Map<Position, Double> baseline) {
        return baseline.entrySet().stream()
                .sorted(Map.Entry.<Position, Double>comparingByValue()
                        .thenComparing(pinned -> pinned.getKey().plainText()))
                .map(pinned -> new StoredArrival(
                        pinned.getKey().latitude(),
                        pinned.getKey().longitude(),
                        pinned.getValue().isInfinite() ? null : pinned.getValue()))
                .toList();
    }

    private static List<Pulse> pulses(Stored stored) {
        if (stored.pulses == null && stored.topKm != null && stored.durationHours != null) {
            return List.of(new Pulse(0, stored.durationHours, stored.topKm));
        }
        if (stored.pulses == null || stored.topKm != null || stored.durationHours != null) {
            throw Refusal.of("eruption.pulsesOrTop");
        }
        return stored.pulses.stream()
                .map(pulse -> new Pulse(
                        pulse.hour,
                        pulse.hours,
                        pulse.topKm,
                        pulse.denseRockKm3 == null ? OptionalDouble.empty() : OptionalDouble.of(pulse.denseRockKm3)))
                .toList();
    }

    private static Eruption eruption(Stored stored) {
        if (!FORMAT.equals(stored.format) || stored.version < 1) {
            throw Refusal.of("eruption.notOne");
        }
        var position = new Position(stored.volcano.latitude, stored.volcano.longitude);
        var anywhere = new Vent(new Volcano("", "", position, stored.volcano.ventKm, 0, 0), pulses(stored));
        var volcano = new Volcano(
                stored.volcano.name, "", position, stored.volcano.ventKm, anywhere.top(), anywhere.duration());
        var edits = new Edits(
                Json.listed(stored.puffs)
                        .map(puff -> new Puff(new Position(puff.latitude, puff.longitude), puff.hour, puff.heightKm))
                        .toList(),
                Json.listed(stored.airports)
                        .map(site -> new Site(
                                site.name,
                                Objects.toString(site.code, ""),
                                "",
                                new Position(site.latitude, site.longitude)))
                        .toList(),
                Json.listed(stored.erasedAirports)
                        .map(code -> code.strip().toUpperCase(Locale.ROOT))
                        .collect(Collectors.toSet()),
                Optional.ofNullable(stored.baseline)
                        .map(arrivals -> arrivals.stream()
                                .collect(Collectors.toMap(
                                        arrival -> new Position(arrival.latitude, arrival.longitude),
                                        arrival -> Objects.requireNonNullElse(arrival.hour, Double.POSITIVE_INFINITY),
                                        Math::min))));
        return new Eruption(
                new Vent(volcano, anywhere.pulses()),
                Typed.time(stored.start),
                stored.winds.winds(),
                new Eruption.Model(
                        stored.hours,
                        stored.particles,
                        stored.seed,
                        Objects.requireNonNullElse(stored.thresholdMg, Eruption.Model.USUAL.threshold())),
                edits,
                Optional.ofNullable(stored.advisory)
                        .map(text -> new Eruption.Beside(
                                Source.read("advisory", text, notice -> {}, AdvisoryReader::read),
                                Boolean.TRUE.equals(stored.startsFromAdvisory))),
                position);
    }
}
