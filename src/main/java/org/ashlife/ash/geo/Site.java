package org.ashlife.ash.geo;

import java.util.List;
import org.ashlife.io.Bundled;

/** A named point on Earth: an airport or a volcano. {@code type} is OurAirports' word, or empty. */
public record Site(String name, String code, String type, Position position) {
    public static List<Site> volcanoes() {
        return Bundled.read("assets/geo/volcanoes.csv", SiteTable::read);
    }

    public static List<Site> airports(boolean mediumToo) {
        return Bundled.read("assets/geo/airports.csv", SiteTable::read).stream()
                .filter(site -> mediumToo || site.type.equals("large_airport"))
                .toList();
    }
}
