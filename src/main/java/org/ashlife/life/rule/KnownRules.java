package org.ashlife.life.rule;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Listings;

/** The rules that have names, for the chooser and for those who type a name. */
public final class KnownRules {
    public enum Family {
        LIFE_LIKE,
        ARRANGED,
        GENERATIONS,
        MARKED,
        LARGER,
        FILE
    }

    public record Entry(Family family, String name, String notation) {}

    private static final List<Entry> OTHERS = List.of(
            new Entry(Family.ARRANGED, "tlife", "B3/S2-i34q"),
            new Entry(Family.ARRANGED, "Just Friends", "B2-a/S12"),
            new Entry(Family.ARRANGED, "Hexagonal Life", "B2/S34H"),
            new Entry(Family.ARRANGED, "Fredkin", "B13/S13V"),
            new Entry(Family.ARRANGED, "Rule 30", "W30"),
            new Entry(Family.ARRANGED, "Rule 110", "W110"),
            new Entry(Family.GENERATIONS, "Brian's Brain", "/2/3"),
            new Entry(Family.GENERATIONS, "Star Wars", "345/2/4"),
            new Entry(Family.GENERATIONS, "Frogs", "12/34/3"),
            new Entry(Family.GENERATIONS, "Fireworks", "2/13/21"),
            new Entry(Family.MARKED, "LifeHistory", "LifeHistory"),
            new Entry(Family.MARKED, "LifeSuper", "LifeSuper"),
            new Entry(Family.LARGER, "Bosco", "R5,C0,M1,S34..58,B34..45,NM"),
            new Entry(Family.LARGER, "Majority", "R4,C0,M1,S41..81,B41..81,NM"),
            new Entry(Family.LARGER, "Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
            new Entry(Family.FILE, "WireWorld", "WireWorld"));

    private KnownRules() {}

    /** Family by family. */
    public static List<Entry> all() {
        return Stream.concat(
                        LifeLike.KNOWN.entrySet().stream()
                                .map(rule -> new Entry(
                                        Family.LIFE_LIKE,
                                        rule.getKey(),
                                        rule.getValue().toString())),
                        OTHERS.stream())
                .toList();
    }

    public static Optional<Entry> of(Rule rule) {
        String notation = rule.toString();
        return all().stream().filter(entry -> entry.notation.equals(notation)).findFirst();
    }

    /** A rule's name, or else the start of its notation. */
    public static String brief(Rule rule) {
        return of(rule).map(Entry::name).orElse(Listings.cut(rule.toString(), 1, 40));
    }

    /** Any but the Life-like ones, which are part of the {@link Notation}. A rule file may take one of these names. */
    public static Optional<Rule> named(String name) {
        return OTHERS.stream()
                .filter(entry -> folded(entry.name).equals(folded(name).replaceFirst("(?<=bosco)s?(rule)?$", "")))
                .findFirst()
                .flatMap(entry -> Notation.parse(entry.notation));
    }

    static Optional<Rule> lifeLike(String name) {
        String wanted = name.replaceFirst("^conway.?s?(gameof)?(life)?$|^gameoflife$|^vida$", "life")
                .replace("and", "&");
        for (Map.Entry<String, LifeLike> rule : LifeLike.KNOWN.entrySet()) {
            if (rule.getKey().replace(" ", "").equalsIgnoreCase(wanted)) {
                return Optional.of(rule.getValue());
            }
        }
        return Optional.empty();
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[ '’]", "");
    }
}
