package org.ashlife.life.rule;

import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.TruthTable;
import org.jspecify.annotations.Nullable;

/** A rule like Life. Bit n of each mask says whether a cell with n of its eight neighbours alive is born, or survives. */
public record LifeLike(int birth, int survival) implements TwoState {
    public static final LifeLike LIFE = of("3", "23");

    /** The well-known ones, by name. */
    public static final Map<String, LifeLike> KNOWN = known();

    static LifeLike of(String birth, String survival) {
        return new LifeLike(mask(birth), mask(survival));
    }

    /** For the exercises, which know no other family. */
    public static LifeLike required(Rule rule) {
        if (rule instanceof LifeLike lifeLike) {
            return lifeLike;
        }
        throw Refusal.of("rule.lifeLikeOnly", rule.toString());
    }

    private static Map<String, LifeLike> known() {
        Map<String, LifeLike> rules = new LinkedHashMap<>();
        rules.put("Life", LIFE);
        rules.put("HighLife", of("36", "23"));
        rules.put("Day & Night", of("3678", "34678"));
        rules.put("Seeds", of("2", ""));
        rules.put("Life without Death", of("3", "012345678"));
        rules.put("2x2", of("36", "125"));
        rules.put("34 Life", of("34", "34"));
        rules.put("Anneal", of("4678", "35678"));
        rules.put("Coral", of("3", "45678"));
        rules.put("Diamoeba", of("35678", "5678"));
        rules.put("DryLife", of("37", "23"));
        rules.put("Maze", of("3", "12345"));
        rules.put("Morley", of("368", "245"));
        rules.put("Replicator", of("1357", "1357"));
        return Collections.unmodifiableMap(rules);
    }

    public boolean next(boolean alive, int neighbours) {
        return ((alive ? survival : birth) >> neighbours & 1) != 0;
    }

    @Override
    public boolean lives(int block) {
        return next((block & TruthTable.CENTRE) != 0, Integer.bitCount(block & ~TruthTable.CENTRE));
    }

    @Override
    public Neighbourhood neighbourhood() {
        return Neighbourhood.MOORE;
    }

    @Override
    public boolean isLife() {
        return equals(LIFE);
    }

    @Override
    public boolean fillsVoid() {
        return next(false, 0);
    }

    Counts counts() {
        return new Counts(BitSet.valueOf(new long[] {birth}), BitSet.valueOf(new long[] {survival}));
    }

    @Override
    public Words sentence() {
        return counts().sentence();
    }

    @Override
    public Words explain(int block) {
        return counts().explain((block & TruthTable.CENTRE) != 0, Integer.bitCount(block & ~TruthTable.CENTRE));
    }

    // A record's own equals and hashCode are linked at their first call, which would slow the start of every command.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LifeLike rule && birth == rule.birth && survival == rule.survival;
    }

    @Override
    public int hashCode() {
        return birth << 9 | survival;
    }

    @Override
    public String toString() {
        return "B" + digits(birth) + "/S" + digits(survival);
    }

    private static int mask(String digits) {
        int mask = 0;
        for (int i = 0; i < digits.length(); i++) {
            mask |= 1 << (digits.charAt(i) - '0');
        }
        return mask;
    }

    private static String digits(int mask) {
        return IntStream.rangeClosed(0, 8)
                .filter(n -> (mask >> n & 1) != 0)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }
}
