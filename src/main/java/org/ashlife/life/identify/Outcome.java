package org.ashlife.life.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ashlife.base.Messages;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Cycle;

/**
 * What becomes of a pattern.
 *
 * @param generation the first at which it holds, or how far an unknown pattern was followed
 * @param period of the whole or of what stays behind; 0 where there is none
 * @param objects what there is at that generation, commonest first, where it could be taken apart
 * @param emits what a gun or a growing pattern puts out each period
 */
public record Outcome(
        Fate fate,
        long generation,
        long period,
        long dx,
        long dy,
        BigInteger population,
        Optional<List<Tally>> objects,
        List<Tally> emits) {
    public enum Fate {
        DIES,
        STILL,
        OSCILLATES,
        MOVES,
        SETTLES,
        EMITS,
        GROWS,
        /** Unknown too, but given up on early. */
        EXPLODES,
        UNKNOWN;

        public boolean isKnown() {
            return this != EXPLODES && this != UNKNOWN;
        }

        boolean isOneObject() {
            return this == STILL || this == OSCILLATES || this == MOVES;
        }

        /** As the command line writes it. */
        public String word() {
            return (isKnown() ? this : UNKNOWN).name().toLowerCase(Locale.ROOT);
        }
    }

    Outcome(
            Fate fate,
            long generation,
            long period,
            long dx,
            long dy,
            BigInteger population,
            Optional<List<Tally>> objects) {
        this(fate, generation, period, dx, dy, population, objects, List.of());
    }

    /** All the objects of one kind, each by the box around it. */
    public record Tally(String name, boolean escaping, List<Region> places) {
        /** The name in the user's language, where it has one. */
        public String words(int count) {
            String key = "object." + name.replace(' ', '_');
            String noun = Messages.has(key) ? Messages.get(key, count) : count == 1 ? name : "× " + name;
            return escaping ? Messages.get("outcome.escaping", noun) : noun;
        }

        /** "a pond and 2 gliders" */
        public static String listed(List<Tally> tallies) {
            List<String> parts = tallies.stream()
                    .map(tally -> {
                        int count = tally.places.size();
                        String noun = new Tally(Names.COMMON.getOrDefault(tally.name, tally.name), false, tally.places)
                                .words(count);
                        return count > 1
                                ? Messages.number(count) + " " + noun
                                : Messages.get(
                                        noun.matches(Messages.get("object.takingOther"))
                                                ? "object.other"
                                                : "object.one",
                                        noun);
                    })
                    .toList();
            int last = parts.size() - 1;
            return last < 1
                    ? String.join("", parts)
                    : String.join(", ", parts.subList(0, last)) + " " + Messages.get("outcome.and") + " "
                            + parts.get(last);
        }
    }

    /** In lowest terms, as LifeWiki writes it. */
    public Optional<String> speed() {
        return speed(word -> word);
    }

    public Optional<String> speedInWords() {
        return speed(word -> Messages.get("measure." + word));
    }

    private Optional<String> speed(UnaryOperator<String> words) {
        if (dx == 0 && dy == 0) {
            return Optional.empty();
        }
        long common = BigInteger.valueOf(period)
                .gcd(BigInteger.valueOf(dx))
                .gcd(BigInteger.valueOf(dy))
                .longValue();
        long more = Math.max(Math.abs(dx), Math.abs(dy)) / common;
        long less = Math.min(Math.abs(dx), Math.abs(dy)) / common;
        String light = period == common ? "c" : "c/" + period / common;
        return Optional.of(
                less == 0 || less == more
                        ? (more == 1 ? light : more + light) + " " + words.apply(less == 0 ? "orthogonal" : "diagonal")
                        : "(" + more + "," + less + ")" + light);
    }

    /** When the pattern starts to repeat, in place or on its way, and how often. */
    public Optional<Cycle> repeat() {
        return period > 1 && fate != Fate.GROWS ? Optional.of(new Cycle(generation, period)) : Optional.empty();
    }

    /** One sentence, without the objects. {@code origin} is what generation 0 is called. */
    public String sentence(long origin) {
        List<String> way = new ArrayList<>();
        if (dx != 0) {
            way.add(Messages.get(dx > 0 ? "outcome.right" : "outcome.left", Math.abs(dx)));
        }
        if (dy != 0) {
            way.add(Messages.get(dy > 0 ? "outcome.down" : "outcome.up", Math.abs(dy)));
        }
        String key = Messages.key("outcome", fate)
                + (generation == 0 && fate.isKnown() && fate != Fate.SETTLES ? ".atOnce" : "");
        return Messages.get(
                key,
                Messages.get("outcome.generation", origin + generation),
                population,
                period,
                String.join(" " + Messages.get("outcome.and") + " ", way),
                Tally.listed(emits));
    }

    /** What a gun puts out. A growing pattern's sentence has that already. */
    public Optional<String> emission() {
        return fate == Fate.EMITS
                ? Optional.of(Messages.get("outcome.emission", Tally.listed(emits)))
                : Optional.empty();
    }

    @Override
    public String toString() {
        String list = objects.orElse(List.of()).stream()
                .map(tally -> Messages.number(tally.places().size()) + " "
                        + tally.words(tally.places().size()))
                .collect(Collectors.joining(", "));
        return sentence(0)
                + (list.isEmpty() ? "" : ": " + list)
                + emission().map(words -> ". " + words).orElse("");
    }
}
