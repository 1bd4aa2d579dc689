package org.ashlife.ash.advisory;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Words;
import org.locationtech.jts.geom.Geometry;

/**
 * Ash between two flight levels, which are hundreds of feet. The surface is 0.
 *
 * @param vertices as written, less any that repeat; a line's ends and bends
 * @param width of a line, in km; 0 for a polygon
 */
public record Layer(int base, int top, List<Position> vertices, double width) {
    /** Its edge, back to where it starts, in short pieces. */
    public List<Position> outline() {
        List<Position> corners = corners();
        return Areas.traced(
                Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList());
    }

    private List<Position> corners() {
        return width > 0 ? Areas.corridor(vertices, width) : vertices;
    }

    public Geometry area() {
        return Areas.inside(corners());
    }

    public double topKilometres() {
        return top * 3048 / 100_000.0;
    }

    public List<Site> beneath(List<Site> airports) {
        Geometry area = area();
        return airports.stream()
                .filter(airport -> Areas.covers(area, airport.position()))
                .toList();
    }

    /** As an advisory writes them: "SFC/FL240". */
    public String levels() {
        return base == 0
                ? String.format(Locale.ROOT, "SFC/FL%03d", top)
                : String.format(Locale.ROOT, "FL%03d/%03d", base, top);
    }

    Words report() {
        Words shape = width > 0
                ? Words.of("advisory.line", Math.round(width))
                : Words.of("advisory.polygon", vertices.size());
        List<String> airports = beneath(WorldAirports.ALL).stream()
                .map(site -> site.code() + " " + site.name())
                .toList();
        return Words.plain(levels() + ":")
                .then(shape)
                .then(airports.isEmpty() ? Words.NONE : Words.of("advisory.over", String.join(", ", airports)));
    }
}
