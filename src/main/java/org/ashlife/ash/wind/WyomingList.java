package org.ashlife.ash.wind;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.jspecify.annotations.Nullable;

/** Gathers soundings from the University of Wyoming's CSV and text lists, saved as a page or as text, one or many to a file. */
final class WyomingList {
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(.*)Observations (?:for Station (\\S+) )?at (\\d\\d)(?:Z| UTC) (\\d\\d? \\w{3} \\d{4})");
    private static final Pattern POSITION = Pattern.compile("(?i)(latitude|longitude): *(-?\\d+\\.?\\d*)");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern ROW = Pattern.compile(" *\\d+\\.\\d( .*|)");
    private static final Pattern TAG = Pattern.compile("<[^>]*>");
    private static final int SAME_STATION_KM = 20;
    private static final DateTimeFormatter DAY = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("d MMM uuuu")
            .toFormatter(Locale.ENGLISH);

    private final Map<String, NavigableMap<Double, List<Level>>> profiles = new TreeMap<>();
    private final Map<String, Position> positions = new TreeMap<>();
    private final List<WyomingTable.Flight> unplaced = new ArrayList<>();

    static boolean isOne(Source source) {
        return WyomingTable.isOne(source)
                || (source.head().contains("Observations")
                        && source.headLines()
                                .anyMatch(line -> HEADING.matcher(line).find()));
    }

    void read(Source source) {
        if (WyomingTable.isOne(source)) {
            WyomingTable.read(source).forEach(flight -> keep(flight, source));
            return;
        }
        Ascent ascent = null;
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = TAG.matcher(line).replaceAll("");
            Matcher heading = HEADING.matcher(text);
            if (text.contains("bservations") && heading.find()) {
                keep(ascent, source);
                ascent = new Ascent(heading, source.line());
            } else if (ascent != null) {
                ascent.read(text);
            }
        }
        keep(ascent, source);
    }

    /** A lone sounding from nowhere still makes a profile. */
    Optional<Winds> winds() {
        if (profiles.isEmpty()) {
            return unplaced.size() == 1
                    ? Optional.of(Profile.steady(unplaced.get(0).levels()))
                    : Optional.empty();
        }
        List<Soundings.Station> stations = new ArrayList<>();
        profiles.forEach((name, byTime) -> {
            Position position = positions.get(name);
            if (position == null) {
                throw Refusal.of("sounding.noPosition", name);
            }
            stations.add(new Soundings.Station(name, position, byTime));
        });
        return Optional.of(new Soundings(List.copyOf(stations)));
    }

    /** A CSV names no station, so its place does. */
    private void keep(WyomingTable.Flight flight, Source source) {
        if (flight.positions().isEmpty()) {
            unplaced.add(flight);
            source.remark("sounding.unplaced");
            return;
        }
        Position launch = flight.positions().get(0);
        String station = positions.keySet().stream()
                .filter(name -> launch.kilometresTo(positions.getOrDefault(name, launch)) < SAME_STATION_KM)
                .findFirst()
                .orElse(launch.plainText());
        positions.putIfAbsent(station, launch);
        keep(station, flight.time(), flight.levels(), source, 1);
    }

    private void keep(@Nullable Ascent ascent, Source source) {
        if (ascent == null) {
            return;
        }
        if (ascent.levels.isEmpty()) {
            source.remark(ascent.line, "sounding.empty");
            return;
        }
        keep(ascent.station, ascent.time, ascent.levels, source, ascent.line);
        if (!Double.isNaN(ascent.latitude + ascent.longitude)) {
            positions.put(
                    ascent.station, source.at(ascent.line, () -> new Position(ascent.latitude, ascent.longitude)));
        }
    }

    private void keep(String station, double time, List<Level> levels, Source source, long line) {
        List<Level> earlier =
                profiles.computeIfAbsent(station, unused -> new TreeMap<>()).put(time, levels);
        if (earlier != null && !earlier.equals(levels)) {
            throw source.refusal(line, "sounding.twice", station);
        }
    }

    /** One balloon's table. A value that was not measured is blank, so columns are told by where they end. */
    private static final class Ascent {
        final String station;
        final double time;
        final long line;
        final List<Level> levels = new ArrayList<>();
        double latitude = Double.NaN;
        double longitude = Double.NaN;
        private List<MatchResult> columns = List.of();
        private double knotsAUnit;

        Ascent(Matcher heading, long line) {
            this.line = line;
            station = heading.group(2) != null
                    ? heading.group(2)
                    : heading.group(1).strip().replaceFirst("\\D*(\\d{4,}).*", "$1");
            try {
                time = LocalDate.parse(heading.group(4), DAY)
                        .atTime(Integer.parseInt(heading.group(3)), 0)
                        .toEpochSecond(ZoneOffset.UTC);
            } catch (DateTimeException noSuchDay) {
                throw Refusal.of("scenario.notTime", heading.group(4));
            }
        }

        void read(String text) {
            if (text.contains("HGHT") && text.contains("DRCT")) {
                columns = WORD.matcher(text).results().toList();
                knotsAUnit = text.contains("SKNT") ? 1 : 1 / Level.KNOT;
            } else if (text.contains("hPa") && text.contains("deg") && text.contains("knot")) {
                knotsAUnit = 1;
            } else if (ROW.matcher(text).matches()) {
                row(WORD.matcher(text).results().toList());
            } else if (text.contains("itude")) {
                POSITION.matcher(text).results().forEach(found -> {
                    if (found.group(1).equalsIgnoreCase("latitude")) {
                        latitude = Double.parseDouble(found.group(2));
                    } else {
                        longitude = Double.parseDouble(found.group(2));
                    }
                });
            }
        }

        private void row(List<MatchResult> words) {
            Map<String, String> values = new HashMap<>();
            for (int i = 0; i < words.size(); i++) {
                // Counted from the pressure, in case the spaces before it were trimmed.
                int end = words.get(i).end() - words.get(0).end();
                MatchResult column = words.size() == columns.size()
                        ? columns.get(i)
                        : columns.stream()
                                .filter(named -> named.end() - columns.get(0).end() == end)
                                .findFirst()
                                .orElseThrow(() -> Refusal.of("sounding.columns"));
                values.put(column.group().replace("SPED", "SKNT"), words.get(i).group());
            }
            String height = values.get("HGHT");
            String direction = values.get("DRCT");
            String speed = values.get("SKNT");
            if (height != null && direction != null && speed != null) {
                levels.add(new Level(
                        Typed.decimal(height) / 1000, Typed.decimal(direction), knotsAUnit * Typed.decimal(speed)));
            }
        }
    }
}
