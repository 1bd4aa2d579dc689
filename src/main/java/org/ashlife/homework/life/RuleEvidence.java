package org.ashlife.homework.life;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.rule.KnownRules;
import org.ashlife.life.rule.LifeLike;

/** Learns which {@code B…/S…} a program follows, if it follows one. */
final class RuleEvidence {
    private static final int ALL_COUNTS = (1 << 9) - 1;

    /** A program that is right but for its rule. */
    record Follower(LifeLike rule, LifeLike asked) implements Program {
        @Override
        public Cells next(Past past, Cells written) {
            return after(past.before(), 1)::isAliveAt;
        }

        @Override
        public Board after(Board start, long generations) {
            return start.withRule(rule).advance(generations);
        }

        @Override
        public Words detail() {
            return Words.of(
                    rule.toString().equals("B/S") ? "mistake.allDead" : "mistake.whichRule",
                    rule.toString(),
                    asked.toString(),
                    asked.sentence());
        }
    }

    // For dead and for live cells, a bit for each count of neighbours: whether it was seen, and what it led to.
    private final int[] seen = new int[2];
    private final int[] lives = new int[2];
    private final LifeLike asked;
    private boolean fits = true;

    RuleEvidence(LifeLike asked) {
        this.asked = asked;
    }

    void learn(Board before, Board given, boolean right) {
        fits = fits && fitsOneRule(before, given, right);
    }

    /** The rule of every step so far. Where they give no evidence, it is the one that was asked for. */
    private Optional<LifeLike> rule() {
        return Optional.of(
                        new LifeLike(lives[0] | (asked.birth() & ~seen[0]), lives[1] | (asked.survival() & ~seen[1])))
                .filter(rule -> fits);
    }

    /** Life, that rule, and then those that a slip in a comparison would make, as far as they fit too. */
    Stream<Follower> followers() {
        Stream<LifeLike> slips = ranges(asked.birth())
                .flatMap(birth -> ranges(asked.survival()).map(survival -> new LifeLike(birth, survival)));
        return Stream.of(Stream.of(LifeLike.LIFE), rule().stream(), KnownRules.lifeLike(), slips)
                .flatMap(some -> some)
                .filter(rule -> fits && (rule.birth() & seen[0]) == lives[0] && (rule.survival() & seen[1]) == lives[1])
                .distinct()
                .map(rule -> new Follower(rule, asked));
    }

    /** Every run of counts that ends at 8 or by 4, and the usual counts with one changed. */
    private static Stream<Integer> ranges(int usual) {
        IntStream runs = IntStream.rangeClosed(0, 4)
                .flatMap(from -> IntStream.of(0, 1, 2, 3, 4, 5, 9).map(to -> (1 << to) - 1 & -(1 << from)));
        return IntStream.concat(IntStream.rangeClosed(0, 8).map(count -> usual ^ 1 << count), runs)
                .distinct()
                .boxed();
    }

    private boolean fitsOneRule(Board before, Board given, boolean right) {
        // A step under the rule of the unseen cases shows at full speed whether there is anything to learn.
        if (before.withRule(new LifeLike(ALL_COUNTS & ~seen[0], ALL_COUNTS & ~seen[1]))
                        .advance(1)
                        .population()
                        .signum()
                == 0) {
            boolean agrees = lives[0] == (LifeLike.required(before.rule()).birth() & seen[0])
                    && lives[1] == (LifeLike.required(before.rule()).survival() & seen[1]);
            return agrees
                    ? right
                    : before.withRule(new LifeLike(lives[0], lives[1]))
                            .advance(1)
                            .hasSameCells(given);
        }
        for (int row = 0; row < before.height(); row++) {
            for (int column = 0; column < before.width(); column++) {
                int state = before.isAliveAt(row, column) ? 1 : 0;
                int count = 1 << Lookup.rightFor(before).count(before, before::isAliveAt, row, column);
                int outcome = given.isAliveAt(row, column) ? count : 0;
                lives[state] |= outcome & ~seen[state];
                seen[state] |= count;
                if ((lives[state] & count) != outcome) {
                    return false;
                }
            }
        }
        return true;
    }
}
