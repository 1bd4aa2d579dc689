package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;

/**
 * An airport in the table. Its hours are infinite for what does not happen within the run.
 *
 * @param baseline its arrival when the baseline was pinned; not a number if it was not there, or nothing is pinned
 */
public record AirportRow(Site airport, Optional<Visit> visit, double baseline) {
    /** Those that are reached, then those that were at the pin and the user's own.  */
    public static List<AirportRow> of(Outlook now, Optional<Outlook> pinned) {
        Map<Position, Double> before = new HashMap<>();
        pinned.ifPresent(old -> {
            old.eruption().edits().airports().forEach(site -> before.put(site.position(), Double.POSITIVE_INFINITY));
            old.visits().forEach(visit -> before.put(visit.airport().position(), visit.arrives()));
        });
        Map<Site, Optional<Visit>> listed = new LinkedHashMap<>();
        now.visits().forEach(visit -> listed.put(visit.airport(), Optional.of(visit)));
        now.eruption().edits().airports().stream()
                .filter(site ->
                        site.type().isEmpty() || Double.isFinite(before.getOrDefault(site.position(), Double.NaN)))
                .forEach(site -> listed.putIfAbsent(site, Optional.empty()));
        List<AirportRow> rows = new ArrayList<>();
        listed.forEach((site, visit) ->
                rows.add(new AirportRow(site, visit, before.getOrDefault(site.position(), Double.NaN))));
        return rows;
    }

    public double arrives() {
        return visit.map(Visit::arrives).orElse(Double.POSITIVE_INFINITY);
    }

    public double clears() {
        return visit.map(Visit::clears).orElse(OptionalDouble.empty()).orElse(Double.POSITIVE_INFINITY);
    }

    public double lasts() {
        return visit.map(Visit::lasts).orElse(0.0);
    }

    /** Hours later than at the pin. Infinite when it is now spared, or now reached. */
    public double change() {
        return arrives() == baseline ? 0 : arrives() - baseline;
    }
}
