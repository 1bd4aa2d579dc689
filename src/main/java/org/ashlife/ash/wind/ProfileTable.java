package org.ashlife.ash.wind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.HeadedTable;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;

/** Winds by height as CSV, in English or Portuguese. A unit stands in the header, in a row under it, or with each number. */
final class ProfileTable {
    private static final String HEIGHT = "(geopotential)?(height|altitude|altura|alt|hght|level|nivel(?!devoo))";
    private static final String SPEED = "(wind|vento)?(speed|velocidade|vel|spd|sped|sknt)?(dovento)?";
    private static final String DIRECTION =
            "(wind)?(direction|direcao|direccao|dir|drct|from)(dovento)?(from)?(deg|degrees?|graus|o)?(true|t)?";
    private static final String HOUR = "(hour|hora)s?(h|after.*|from.*|apos.*|desde.*)?|(time|tempo)(h|hours|horas)";
    private static final Pattern MISSING = Pattern.compile("(?i)|[-–—/]+|nan|#?n/?[ad]|null");
    private static final Pattern MEASURE =
            Pattern.compile("(?i)(fl)? ?([-+−]?[\\d.,]+(?: \\d{3}(?:[.,]\\d+)?)*(?:e[-+]?\\d+)?) ?(\\p{L}.*)?");
    private static final int MOST_ROWS = 100_000;
    private static final int LAST_HOUR = 10_000;

    /** Takes a row that has a wind. */
    interface Rows {
        void accept(List<String> row, Level level);
    }

    private final HeadedTable table;
    private final long headerLine;
    private final List<String> names;
    private final int direction;
    private int rows;

    private ProfileTable(HeadedTable table) {
        this.table = table;
        headerLine = table.source().line();
        names = new ArrayList<>(table.header().stream().map(ProfileTable::word).toList());
        direction = column(name -> name.matches(DIRECTION));
    }

    static Optional<ProfileTable> find(Source source) {
        return HeadedTable.find(
                        source,
                        header -> header.size() > 1
                                && header.stream().anyMatch(name -> word(name).matches(DIRECTION)))
                .map(ProfileTable::new);
    }

    static Profile read(Source source) {
        return find(source).orElseThrow(() -> source.refusal("winds.unknown")).profile();
    }

    private Profile profile() {
        NavigableMap<Double, List<Level>> byHour = new TreeMap<>();
        Set<List<Double>> seen = new HashSet<>();
        forEachLevel((row, level) -> {
            int hour = column(name -> name.matches(HOUR));
            if (hour < 0 && column(name -> name.matches(".*(hour|hora|time|date).*|tempo.*|data")) >= 0) {
                throw table.source().refusal(headerLine, "profile.time");
            }
            double time = hour < 0 ? 0 : Typed.decimal(row.get(hour)) + 0.0;
            if (!seen.add(List.of(time, level.height()))) {
                throw Refusal.of("profile.twice");
            }
            if (Math.abs(time) > LAST_HOUR) {
                throw Refusal.of("limit.profile", MOST_ROWS, LAST_HOUR);
            }
            byHour.computeIfAbsent(time, unused -> new ArrayList<>()).add(level);
        });
        return table.source().whole(() -> new Profile(byHour));
    }

    /** The first column whose name fits, in small letters and digits alone, or -1. */
    int column(Predicate<String> fits) {
        return IntStream.range(0, names.size())
                .filter(i -> fits.test(names.get(i)))
                .findFirst()
                .orElse(-1);
    }

    void forEachLevel(Rows reader) {
        Quantity[] found = new Quantity[2];
        List<Long> windless = new ArrayList<>();
        table.forEachRow((line, row) -> {
            if (++rows > MOST_ROWS) {
                throw Refusal.of("limit.profile", MOST_ROWS, LAST_HOUR);
            }
            if (rows == 1
                    && row.stream().noneMatch(cell -> MEASURE.matcher(cell).matches())) {
                addUnits(row);
            } else if (!repeatsHeader(row)) {
                if (found[0] == null) {
                    found[0] = quantity(HEIGHT, ProfileTable::kilometresIn, "profile.height");
                    found[1] = quantity(SPEED, ProfileTable::knotsIn, "profile.speed");
                }
                level(row, found[0], found[1])
                        .ifPresentOrElse(level -> reader.accept(row, level), () -> windless.add(line));
            }
        });
        if (!windless.isEmpty()) {
            table.source().remark(windless.get(0), "profile.windless", windless.size());
        }
    }

    private boolean repeatsHeader(List<String> row) {
        return IntStream.range(0, names.size())
                .allMatch(i -> word(row.get(i)).equals(word(table.header().get(i))));
    }

    /** A column that names two different units is then no column that is understood. */
    private void addUnits(List<String> row) {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String unit = word(row.get(i));
            boolean said = (kilometresIn(unit) > 0 && kilometresIn(unit) == kilometresIn(name))
                    || (knotsIn(unit) > 0 && knotsIn(unit) == knotsIn(name))
                    || (name.matches(HOUR) && unit.matches("h|hours?|horas?"));
            if (i == direction && !("dir" + unit).matches(DIRECTION)) {
                throw Refusal.of("profile.unit", row.get(i));
            }
            names.set(i, said ? name : name + unit);
        }
    }

    private Optional<Level> level(List<String> row, Quantity height, Quantity speed) {
        String from = row.get(direction).replaceFirst("(?i) *([°º]|deg(rees)?|graus)$", "");
        if (MISSING.matcher(row.get(speed.column)).matches()) {
            return Optional.empty();
        }
        double knots = speed.in(row);
        boolean noDirection = MISSING.matcher(from).matches();
        // A calm has no direction.
        return noDirection && knots != 0
                ? Optional.empty()
                : Optional.of(new Level(height.in(row), noDirection ? 0 : Typed.decimal(from), knots));
    }

    private Quantity quantity(String bare, ToDoubleFunction<String> units, String otherwise) {
        int withUnit = column(name -> units.applyAsDouble(name) > 0);
        int column = withUnit >= 0 ? withUnit : column(name -> !name.isEmpty() && name.matches(bare));
        Refusal unknown = table.source().refusal(headerLine, otherwise);
        if (column < 0) {
            throw unknown;
        }
        return new Quantity(column, units.applyAsDouble(names.get(column)), units, unknown);
    }

    /** A column of heights or speeds. Its {@code unit} is 0 if each number must bring its own. */
    private record Quantity(int column, double unit, ToDoubleFunction<String> units, Refusal noUnit) {
        double in(List<String> row) {
            Matcher cell = MEASURE.matcher(row.get(column));
            if (!cell.matches()) {
                throw Refusal.of("form.notNumber", row.get(column));
            }
            String own = word(cell.replaceFirst("$1$3"));
            double size = own.isEmpty() ? unit : units.applyAsDouble(own);
            if (size == 0) {
                throw own.isEmpty() ? noUnit : Refusal.of("profile.unit", row.get(column));
            }
            // In metres or feet, 1.500 and 1,500 are thousands to some and decimals to others.
            if (size < 0.01 && cell.group(2).matches("[1-9]\\d?[.,]\\d{3}")) {
                throw Refusal.of("profile.thousands", row.get(column));
            }
            return size * Typed.decimal(cell.group(2).replace(" ", ""));
        }
    }

    /** The unit that a column's name ends in, or 0 if it names no height above the sea. */
    private static double kilometresIn(String name) {
        return switch (name.replaceFirst("^" + HEIGHT, "").replaceFirst("a?msl|asl|above(mean)?sealevel", "")) {
            case "km" -> 1;
            case "m", "gpm", "metres", "meters", "metros" -> 1e-3;
            case "ft", "feet", "pes" -> 3.048e-4;
            case "fl", "flightlevel", "niveldevoo" -> 3.048e-2;
            default -> 0;
        };
    }

    /** The unit that a column's name ends in, or 0 if it names no speed. */
    private static double knotsIn(String name) {
        return switch (name.replaceFirst("^" + SPEED, "")) {
            case "knots", "knot", "kt", "kts", "kn", "nos" -> 1;
            case "ms", "mps" -> 1 / Level.KNOT;
            case "kmh", "kph" -> 1 / 1.852;
            case "mph" -> 1.609344 / 1.852;
            default -> 0;
        };
    }

    private static String word(String name) {
        return Messages.folded(name).replace("s-1", "s").replaceAll("[^a-z0-9]", "");
    }
}
