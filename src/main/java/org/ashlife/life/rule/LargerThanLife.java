package org.ashlife.life.rule;

import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.SquareLaw;
import org.ashlife.life.engine.Topology;
import org.jspecify.annotations.Nullable;

/** Life with neighbours up to 500 cells away. With more than two states, cells die slowly as in {@link Generations}. */
public record LargerThanLife(Neighbourhood neighbourhood, int states, Counts counts, String notation, RunningSums sums)
        implements Rule {
    private static final int LONGEST_RANGE = 500;
    /** Past this range, counts have so many digits that running sums are quicker. */
    private static final int WIDEST_ON_WORDS = 128;

    private static final String NUMBER = "(\\d{1,9})";
    private static final Pattern MCELL =
            Pattern.compile("r#,c#,m([01]),s#(?:\\.\\.|-)#,b#(?:\\.\\.|-)#(?:,n(.*))?".replace("#", NUMBER));
    private static final Pattern EVANS = Pattern.compile("#,#,#,#,#".replace("#", NUMBER));
    private static final Pattern LISTS =
            Pattern.compile("r#,c#,s([\\d,.-]*),b([\\d,.-]*?)(?:,n(.*))?".replace("#", NUMBER));

    private static LargerThanLife of(Neighbourhood among, int states, Counts counts, String notation) {
        if (states > 2 && counts.birth().get(0)) {
            throw Refusal.of("rule.bad.void");
        }
        return new LargerThanLife(among, states, counts, notation, new RunningSums(among, counts, states));
    }

    /** The text has no capitals or spaces. In MCell's notation M1 makes a cell count itself, and in Evans's it always does. */
    static LargerThanLife parse(String text) {
        Matcher mcell = MCELL.matcher(
                EVANS.matcher(text).matches() ? EVANS.matcher(text).replaceFirst("r$1,c0,m1,s$4..$5,b$2..$3") : text);
        Matcher match = mcell.matches() ? mcell : LISTS.matcher(text);
        if (!match.matches()) {
            throw Refusal.of("rule.bad.larger");
        }
        String shape =
                Objects.requireNonNullElse(match.group(match.groupCount()), "m").toUpperCase(Locale.ROOT);
        Neighbourhood among = neighbourhood(shape, Integer.parseInt(match.group(1)));
        int states = Notation.states(Math.max(2, Integer.parseInt(match.group(2))));
        String start = "R" + among.range() + ",C" + (states == 2 ? 0 : states);
        if (!mcell.matches()) {
            var counts = new Counts(list(match.group(4), among.size()), list(match.group(3), among.size()));
            String lists = ",S" + text(counts.survival()) + ",B" + text(counts.birth());
            return of(among, states, counts, start + lists + (shape.equals("M") ? "" : ",N" + shape));
        }
        int itself = Integer.parseInt(match.group(3));
        String survival = match.group(4) + ".." + match.group(5);
        String birth = match.group(6) + ".." + match.group(7);
        int most = among.size() + itself;
        BitSet births = list(birth, most).get(0, among.size() + 1);
        var counts = new Counts(births, list(survival, most).get(itself, most + 1));
        return of(among, states, counts, start + ",M" + itself + ",S" + survival + ",B" + birth + ",N" + shape);
    }

    private static Neighbourhood neighbourhood(String letter, int range) {
        if (range < 1 || range > LONGEST_RANGE) {
            throw Refusal.of("rule.bad.range", LONGEST_RANGE);
        }
        return new Neighbourhood(
                switch (letter) {
                    case "M" -> Neighbourhood.Shape.MOORE;
                    case "N" -> Neighbourhood.Shape.VON_NEUMANN;
                    case "C" -> Neighbourhood.Shape.CIRCULAR;
                    default -> throw Refusal.of("rule.bad.shape", "N" + letter);
                },
                range);
    }

    private static BitSet list(String text, int most) {
        var counts = new BitSet();
        for (String item : text.split(",", -1)) {
            if (!item.matches("(\\d+((\\.\\.|-)\\d+)?)?")) {
                throw Refusal.of("rule.bad.larger");
            }
            String[] ends = item.split("[.-]+", -1);
            long first = item.isEmpty() ? 0 : Limits.parse(ends[0]);
            long last = item.isEmpty() ? -1 : Limits.parse(ends[ends.length - 1]);
            if (!item.isEmpty() && (first > last || last > most)) {
                throw Refusal.of(first > last ? "rule.bad.backwards" : "rule.bad.count", item, most);
            }
            counts.set((int) first, (int) last + 1);
        }
        return counts;
    }

    private static String text(BitSet counts) {
        return String.join(",", Counts.runs(counts, 2, "-"));
    }

    @Override
    public boolean fillsVoid() {
        return counts.birth().get(0);
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int state = cells[at] & 0xff;
        return state < 2 && counts.lives(state == 1, neighbours(cells, at, stride))
                ? 1
                : Generations.decayed(state, states);
    }

    @Override
    public void step(byte[] from, byte[] to, int stride, int corner, int width, int height) {
        sums.step(from, to, stride, corner, width, height);
    }

    @Override
    public Optional<SquareLaw> asSquare() {
        if (states > 2 || range() > WIDEST_ON_WORDS || neighbourhood.shape() != Neighbourhood.Shape.MOORE) {
            return Optional.empty();
        }
        var withItself = new BitSet();
        counts.survival().stream().forEach(count -> withItself.set(count + 1));
        return Optional.of(new SquareLaw(range(), counts.birth(), withItself));
    }

    /** Golly would enlarge a smaller board, and so give other cells. */
    @Override
    public void check(Topology world) {
        if (world.isTwisted()) {
            throw Refusal.of("rule.largerEdges");
        }
        if (Math.min(world.extent().width(), world.extent().height()) < 2L * range()) {
            throw Refusal.of("rule.largerBoard", range(), 2 * range());
        }
    }

    @Override
    public Words sentence() {
        return counts.sentence().then(neighbourhood.words()).then(Generations.decayWords(states));
    }

    @Override
    public Words explain(byte[] cells, int at, int stride) {
        int state = cells[at] & 0xff;
        return state < 2
                ? counts.explain(state == 1, neighbours(cells, at, stride))
                : Generations.explainDying(state, states);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LargerThanLife rule
                && states == rule.states
                && neighbourhood.equals(rule.neighbourhood)
                && counts.equals(rule.counts);
    }

    @Override
    public int hashCode() {
        return counts.birth().hashCode();
    }

    @Override
    public String toString() {
        return notation;
    }
}
