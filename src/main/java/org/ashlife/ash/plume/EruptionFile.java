package org.ashlife.ash.plume;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.AdvisoryReader;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.base.Content;
import org.ashlife.base.Json;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.jspecify.annotations.Nullable;

/** An eruption as JSON, with its winds. The records here are the file's layout. */
public final class EruptionFile {
    private static final int VERSION = 1;
    private static final String FORMAT = "ashlife-eruption";

    record Stored(
            String format,
            int version,
            StoredVolcano volcano,
            String start,
            double topKm,
            double durationHours,
            double hours,
            int particles,
            long seed,
            @Nullable List<StoredPuff> puffs,
            @Nullable List<StoredAirport> airports,
            @Nullable List<String> erasedAirports,
            @Nullable String advisory,
            StoredWinds winds) {}

    record StoredVolcano(String name, double latitude, double longitude, double ventKm) {}

    record StoredPuff(double latitude, double longitude, double hour, double heightKm) {}

    record StoredAirport(String name, double latitude, double longitude) {}

    private EruptionFile() {}

    public static boolean isSaved(Source source) {
        return source.head().contains("\"" + FORMAT + "\"") && !source.head().contains("\"ashlife-scenario\"");
    }

    /** An advisory gives the eruption that would be run beside it. */
    public static Eruption read(Source source) {
        if (isSaved(source)) {
            Stored stored = Json.read(source, Stored.class, VERSION);
            return source.whole(() -> eruption(stored));
        }
        if (!AdvisoryReader.isOne(source)) {
            throw source.refusal("eruption.notOne");
        }
        Advisory advisory = AdvisoryReader.read(source);
        return source.whole(() -> Eruption.beside(advisory));
    }

    public static Content content(Eruption eruption) {
        Volcano volcano = eruption.vent().volcano();
        Position vent = volcano.position();
        Edits edits = eruption.edits();
        return out -> Json.of(new Stored(
                        FORMAT,
                        VERSION,
                        new StoredVolcano(volcano.name(), vent.latitude(), vent.longitude(), volcano.vent()),
                        eruption.start().toString(),
                        eruption.vent().top(),
                        eruption.vent().duration(),
                        eruption.hours(),
                        eruption.particles(),
                        eruption.seed(),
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
                                        site.position().latitude(),
                                        site.position().longitude()))
                                .toList(),
                        edits.erased().stream().sorted().toList(),
                        eruption.advisory().map(Advisory::text).orElse(null),
                        StoredWinds.of(eruption.winds())))
                .writeTo(out);
    }

    private static Eruption eruption(Stored stored) {
        if (!FORMAT.equals(stored.format) || stored.version < 1) {
            throw Refusal.of("eruption.notOne");
        }
        var position = new Position(stored.volcano.latitude, stored.volcano.longitude);
        var volcano = new Volcano(
                stored.volcano.name, "", position, stored.volcano.ventKm, stored.topKm, stored.durationHours);
        return new Eruption(
                Vent.usual(volcano),
                Typed.time(stored.start),
                stored.hours,
                stored.winds.winds(),
                stored.particles,
                stored.seed,
                new Edits(
                        Json.listed(stored.puffs)
                                .map(puff ->
                                        new Puff(new Position(puff.latitude, puff.longitude), puff.hour, puff.heightKm))
                                .toList(),
                        Json.listed(stored.airports)
                                .map(site -> new Site(site.name, "", "", new Position(site.latitude, site.longitude)))
                                .toList(),
                        Json.listed(stored.erasedAirports)
                                .map(code -> code.strip().toUpperCase(Locale.ROOT))
                                .collect(Collectors.toSet())),
                Optional.ofNullable(stored.advisory)
                        .map(text -> Source.read("advisory", text, notice -> {}, AdvisoryReader::read)),
                position);
    }
}
