package org.ashlife.ash.geo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ashlife.base.HeadedTable;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;

/** Reads sites from a CSV by the names in its header, as spreadsheets and OurAirports save it. */
public final class SiteTable {
    private static final List<String> NAME = List.of("name", "nome", "airport", "aeroporto", "airportname");
    private static final List<String> LATITUDE = List.of("latitude", "latitudedeg", "lat");
    private static final List<String> LONGITUDE = List.of("longitude", "longitudedeg", "lon", "lng", "long");

    /** Excel's plain CSV is not UTF-8, and "código" then loses its accented letter. */
    private static final List<String> CODE = List.of("iatacode", "iata", "code", "codigo", "cdigo");

    private static final List<String> TYPE = List.of("type");
    private static final Pattern DEGREES =
            Pattern.compile("([-+−]?)(\\d+(?:[.,]\\d*)?(?:[eE][-+]?\\d+)?) *[°º]? *([NSEWLO]?)");

    private SiteTable() {}

    public static List<Site> read(Source source) {
        HeadedTable table = HeadedTable.find(
                        source,
                        names -> Stream.of(NAME, LATITUDE, LONGITUDE)
                                .allMatch(wanted -> column(words(names), wanted) >= 0))
                .orElseThrow(() -> source.refusal("sites.noHeader"));
        List<String> header = words(table.header());
        List<Site> sites = new ArrayList<>();
        table.forEachRow((line, fields) -> {
            if (!field(fields, header, TYPE).equals("closed")) {
                sites.add(site(fields, header));
            }
        });
        return sites;
    }

    private static List<String> words(List<String> names) {
        return names.stream()
                .map(name -> Messages.folded(name).replaceAll("\\(.*\\)|[^a-z]", ""))
                .toList();
    }

    private static Site site(List<String> fields, List<String> header) {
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
        return column < 0 ? "" : fields.get(column);
    }

    private static int column(List<String> header, List<String> names) {
        return names.stream()
                .mapToInt(header::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }
}
