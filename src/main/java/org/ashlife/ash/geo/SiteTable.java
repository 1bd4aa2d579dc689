package org.ashlife.ash.geo;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ashlife.io.Refusal;
import org.ashlife.io.Source;
import org.ashlife.text.Messages;

/** Reads sites from a CSV by the names in its header, as spreadsheets and OurAirports save it. */
public final class SiteTable {
    private static final List<String> NAME = List.of("name", "nome", "airport", "aeroporto", "airportname");
    private static final List<String> LATITUDE = List.of("latitude", "latitudedeg", "lat");
    private static final List<String> LONGITUDE = List.of("longitude", "longitudedeg", "lon", "lng", "long");
    private static final List<String> CODE = List.of("iatacode", "iata", "code", "codigo");
    private static final List<String> TYPE = List.of("type");
    private static final Pattern DEGREES =
            Pattern.compile("([-+−]?)(\\d+(?:[.,]\\d*)?(?:[eE][-+]?\\d+)?) *[°º]? *([NSEWLO]?)");

    private SiteTable() {}

    public static List<Site> read(Source source) {
        // The header may come after a title, and it shows which separator the file uses.
        for (String line = source.readLine(); line != null && source.line() < 100; line = source.readLine()) {
            String original =
                    source.head().lines().skip(source.line() - 1).findFirst().orElse(line);
            for (char separator : List.of(';', ',', '\t', '|')) {
                List<String> header = Stream.of(original.split(Pattern.quote(String.valueOf(separator)), -1))
                        .map(name -> Messages.folded(name).replaceAll("\\(.*\\)|[^a-z]", ""))
                        .toList();
                if (column(header, NAME) >= 0 && column(header, LATITUDE) >= 0 && column(header, LONGITUDE) >= 0) {
                    return rows(source, header, separator);
                }
            }
        }
        throw Refusal.of("sites.noHeader").in(source.name());
    }

    private static List<Site> rows(Source source, List<String> header, char separator) {
        long headerLine = source.line();
        List<Site> sites = new ArrayList<>();
        boolean warned = false;
        try {
            for (CsvRecord row : CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(source.reader())) {
                long line = headerLine + row.getStartingLineNumber();
                List<String> fields = row.getFields().stream()
                        .map(field -> field.replaceAll("[\\h\\v]+", " ").strip())
                        .toList();
                if (fields.stream().allMatch(String::isEmpty)
                        || field(fields, header, TYPE).equals("closed")) {
                    continue;
                }
                Site site = source.at(line, () -> site(fields, header));
                if (!warned && site.name().indexOf('\uFFFD') >= 0) {
                    source.warn(line, "sites.notUnicode");
                    warned = true;
                }
                sites.add(site);
            }
        } catch (CsvParseException damaged) {
            throw Refusal.of("sites.damaged");
        }
        return sites;
    }

    private static Site site(List<String> fields, List<String> header) {
        // Decimal commas without quotes push the numbers out of their columns.
        if (fields.stream().skip(header.size()).anyMatch(field -> !field.isEmpty())) {
            throw Refusal.of("sites.extraFields");
        }
        if (field(fields, header, NAME).isEmpty()) {
            throw Refusal.of("sites.noName");
        }
        return new Site(
                field(fields, header, NAME),
                field(fields, header, CODE),
                field(fields, header, TYPE),
                new Position(degrees(field(fields, header, LATITUDE)), degrees(field(fields, header, LONGITUDE))));
    }

    /** Reads -19.62, -19,62 and 19.62° W, where O and L are Portuguese for W and E. */
    public static double degrees(String text) {
        Matcher number = DEGREES.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!number.matches()) {
            throw Refusal.of("sites.notDegrees", text);
        }
        boolean negative = number.group(1).matches("[-−]") || number.group(3).matches("[SWO]");
        return (negative ? -1 : 1) * Double.parseDouble(number.group(2).replace(',', '.'));
    }

    private static String field(List<String> fields, List<String> header, List<String> names) {
        int column = column(header, names);
        return column < 0 || column >= fields.size() ? "" : fields.get(column);
    }

    private static int column(List<String> header, List<String> names) {
        return names.stream()
                .mapToInt(header::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }
}
