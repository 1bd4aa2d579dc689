package org.ashlife.ash.advisory;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.locationtech.jts.geom.Geometry;

/**
 * Ash between two flight levels, which are hundreds of feet. The surface is 0. Both are 0 if it states none.
 *
 * @param vertices as written, less any that repeat; a line's ends and bends
 * @param width of a line, in km; 0 for a polygon
 */
public record Layer(int base, int top, List<Position> vertices, double width) {
    /** In metres. */
    static final double FOOT = 0.3048;

    /** From the points as they are written. It is refused if it encloses nothing. */
    static Layer checked(int base, int top, List<Position> points, double width) {
        List<Position> vertices = new ArrayList<>();
        for (Position next : points) {
            if (vertices.isEmpty() || !next.equals(vertices.get(vertices.size() - 1))) {
                vertices.add(next);
            }
        }
        if (width == 0 && vertices.size() > 1 && vertices.get(0).equals(vertices.get(vertices.size() - 1))) {
            vertices.remove(vertices.size() - 1);
        }
        var layer = new Layer(base, top, vertices, width);
        if (layer.hasLevels() && base >= top) {
            throw Refusal.of("advisory.badLevels", layer.levels());
        }
        if (vertices.size() < (width > 0 ? 2 : 3) || layer.area().isEmpty()) {
            throw Refusal.of("advisory.noArea", layer.levels());
        }
        return layer;
    }

    /** False for an outline alone, whose base and top then mean nothing. */
    public boolean hasLevels() {
        return base != 0 || top != 0;
    }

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

    public double baseKilometres() {
        return kilometres(base);
    }

    public double topKilometres() {
        return kilometres(top);
    }

    static double kilometres(int level) {
        return level * 3048 / 100_000.0;
    }

    public List<Site> beneath(List<Site> airports) {
        Geometry area = area();
        return airports.stream()
                .filter(airport -> Areas.covers(area, airport.position()))
                .toList();
    }

    /** As an advisory writes them: "SFC/FL240". If it has none, words that say so. */
    public String levels() {
        if (!hasLevels()) {
            return Words.of("advisory.noLevels").toString();
        }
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
