package org.ashlife.life.rule;

import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.TruthTable;
import org.jspecify.annotations.Nullable;

/** A rule like Life. Bit n of each mask says whether a cell with n of its eight neighbours alive is born, or survives. */
public record LifeLike(int birth, int survival) implements TwoState {
    public static final LifeLike LIFE = of("3", "23");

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
