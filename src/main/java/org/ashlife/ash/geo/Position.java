package org.ashlife.ash.geo;

import org.ashlife.base.Refusal;
import org.ashlife.base.Table;
import org.ashlife.base.Words;

/** A point on Earth, in degrees north and east. */
public record Position(double latitude, double longitude) {
    public Position {
        if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) {
            throw Refusal.of("limit.position");
        }
    }

    /** Reads "37.7,15", "37.7 N 15 E" or "37,7; 15,0". */
    public static Position parse(String text) {
        String typed = text.strip();
        String[] parts = typed.split(
                typed.contains(";")
                        ? ";"
                        : typed.matches(".*[NSns].*") ? "(?<=[NSns])[ ,]*" : typed.contains(" ") ? " *, +| +,? *" : ",",
                -1);
        if (parts.length != 2) {
            throw Refusal.of("position.unreadable", text);
        }
        return new Position(SiteTable.degrees(parts[0]), SiteTable.degrees(parts[1]));
    }

    public Vector vector() {
        double north = Math.toRadians(latitude);
        double east = Math.toRadians(longitude);
        // Every machine must start a particle from the very same point.
        return new Vector(
                StrictMath.cos(north) * StrictMath.cos(east),
                StrictMath.cos(north) * StrictMath.sin(east),
                StrictMath.sin(north));
    }

    public double kilometresTo(Position other) {
        return Vector.EARTH_RADIUS * Math.acos(Math.max(-1, Math.min(1, vector().dot(other.vector()))));
    }

    /** To about ten metres. */
    public Position rounded() {
        return new Position(Math.round(latitude * 1e4) / 1e4, Math.round(longitude * 1e4) / 1e4);
    }

    /** As in "46.20° N, 122.18° W". */
    public Words inWords() {
        return Words.of(
                "position.words", Math.abs(latitude), latitude < 0 ? 1 : 0, Math.abs(longitude), longitude < 0 ? 1 : 0);
    }

    /** As {@link #parse} reads it, in every locale. */
    public String plainText() {
        return Table.number(latitude, 4) + "," + Table.number(longitude, 4);
    }
}
