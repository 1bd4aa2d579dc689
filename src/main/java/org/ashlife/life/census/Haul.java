package org.ashlife.life.census;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.ashlife.base.HeadedTable;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.base.Words;
import org.ashlife.life.identify.Specimen;

/** How many of each object some soups have left. It changes in place. */
public final class Haul {
    /** Catagolue's word for a soup that does not settle. */
    public static final String UNSETTLED = "PATHOLOGICAL";

    private static final List<String> HEADER = List.of("apgcode", "count", "name", "soup");

    /**
     * One row of the table.
     *
     * @param name in English, or empty
     * @param soup the first that has it, or {@link Long#MAX_VALUE} if that is not known
     */
    public record Kind(String code, long count, String name, long soup) {
        public boolean isObject() {
            return !code.equals(UNSETTLED);
        }

        /** Its name for a reader. */
        public Words words() {
            return isObject() ? Specimen.words(name.isEmpty() ? code : name) : Words.of("census.unsettled");
        }
    }

    private static final class Count {
        long count;
        String name = "";
        long soup = Long.MAX_VALUE;
    }

    private final Map<String, Count> byCode = new HashMap<>();

    void add(String code, long count, String name, long soup) {
        Count sum = byCode.computeIfAbsent(code, unused -> new Count());
        sum.count = Census.checked(sum.count + count);
        sum.name = sum.name.isEmpty() ? name : sum.name;
        sum.soup = Math.min(sum.soup, soup);
    }

    public void add(Haul other) {
        other.byCode.forEach((code, kind) -> add(code, kind.count, kind.name, kind.soup));
    }

    /** Ties are in Catagolue's order. */
    public List<Kind> commonestFirst() {
        return byCode.entrySet().stream()
                .map(kind -> new Kind(kind.getKey(), kind.getValue().count, kind.getValue().name, kind.getValue().soup))
                .sorted(Comparator.comparingLong(Kind::count)
                        .thenComparing(Kind::code)
                        .reversed())
                .toList();
    }

    public long objects() {
        return commonestFirst().stream()
                .filter(Kind::isObject)
                .mapToLong(Kind::count)
                .sum();
    }

    public Set<Long> firstSoups() {
        return byCode.values().stream()
                .map(kind -> kind.soup)
                .filter(soup -> soup != Long.MAX_VALUE)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public Table table() {
        return new Table(
                HEADER,
                commonestFirst().stream()
                        .map(kind -> List.<Object>of(
                                kind.code, kind.count, kind.name, kind.soup == Long.MAX_VALUE ? "" : kind.soup))
                        .toList());
    }

    /** Reads a {@link #table}, which needs only its first two columns. Several may follow one another. */
    public static List<Haul> read(Source source) {
        HeadedTable table = HeadedTable.find(source, names -> plain(names).containsAll(HEADER.subList(0, 2)))
                .orElseThrow(() -> source.refusal("census.noTable"));
        List<String> header = plain(table.header());
        List<Haul> hauls = new ArrayList<>(List.of(new Haul()));
        table.forEachRow((line, fields) -> {
            List<String> row = HEADER.stream()
                    .map(header::indexOf)
                    .map(column -> column < 0 ? "" : fields.get(column))
                    .toList();
            if (plain(row).subList(0, 2).equals(HEADER.subList(0, 2))) {
                hauls.add(new Haul());
                return;
            }
            if (!row.get(0).matches("\\w+_\\w+|" + UNSETTLED)) {
                throw Refusal.of("census.badCode", row.get(0));
            }
            hauls.get(hauls.size() - 1)
                    .add(
                            row.get(0),
                            Census.number(row.get(1)),
                            row.get(2),
                            row.get(3).isEmpty() ? Long.MAX_VALUE : Census.number(row.get(3)));
        });
        return hauls;
    }

    private static List<String> plain(List<String> names) {
        return names.stream()
                .map(name -> name.replaceAll("[\\W]", "").toLowerCase(Locale.ROOT))
                .toList();
    }
}
