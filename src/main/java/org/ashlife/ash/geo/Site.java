package org.ashlife.ash.geo;

/** A named point on Earth, such as an airport. {@code type} is OurAirports' word, or empty. */
public record Site(String name, String code, String type, Position position) {
    /** The short text beside its marker. */
    public String label() {
        return code.isEmpty() ? name : code;
    }

    public boolean isLarge() {
        return type.equals("large_airport");
    }
}
