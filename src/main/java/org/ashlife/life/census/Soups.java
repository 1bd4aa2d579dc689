package org.ashlife.life.census;

import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.life.Plane;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.SoupSymmetry;
import org.ashlife.life.World;
import org.ashlife.life.identify.Specimen;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.life.rule.TwoState;

/** An endless row of soups under one rule. Each is made from the seed, followed by its index. */
public record Soups(String seed, SoupSymmetry symmetry, TwoState rule) {
    public static final String USUAL_SEED = "ashlife";

    /** It refuses a rule under which objects cannot be told apart, and reads no rule file. */
    public static Soups of(String seed, SoupSymmetry symmetry, String rule) {
        if (RuleSpec.topologyIn(rule).filter(edges -> !edges.isPlane()).isPresent()) {
            throw Refusal.of("census.onPlane");
        }
        String name = RuleSpec.nameIn(rule);
        RuleFinder.USUAL.checkNotation(name);
        TwoState separable = Optional.of(name)
                .filter(RuleFinder.USUAL::isSurelyTwoState)
                .flatMap(notation -> Specimen.ruleOf(Plane.empty().withRule(RuleFinder.USUAL.find(notation))))
                .orElseThrow(() -> Refusal.of("census.badRule", name));
        return new Soups(seed, symmetry, separable);
    }

    public World soup(long index) {
        return symmetry.soup(seed + index).withRule(rule);
    }

    /** The soup in the middle of a block of 64 rows. */
    long[] block(long index) {
        long[] rows = new long[64];
        symmetry.pour(seed + index, (x, y, length) -> rows[32 + (int) y] |= 1L << (32 + x));
        return rows;
    }
}
