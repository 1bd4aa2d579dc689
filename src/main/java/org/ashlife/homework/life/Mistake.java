package org.ashlife.homework.life;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.life.Edges;
import org.ashlife.life.rule.LifeLike;

/**
 * The common mistakes in a program for Life, each as the programs that make it. {@link #NEIGHBOURS} and {@link #RULE}
 * have too many forms to list, so theirs are learnt from the evidence.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum Mistake {
    UNCHANGED(Programs.UNCHANGED),
    TORUS(new EdgeProgram(Lookup.TORUS)),
    WALLS(
            new EdgeProgram(Lookup.WALL),
            new EdgeProgram(Lookup.HALF_WRAP),
            new EdgeProgram(Lookup.ROWS_WRAP),
            new EdgeProgram(Lookup.COLUMNS_WRAP)),
    PLAIN_LIFE(Program.of(
            past -> past.before().finite(Edges.WALLED).withRule(LifeLike.LIFE).advance(1))),
    HALF_WRAP(new EdgeProgram(Lookup.HALF_WRAP)),
    FLAT_WRAP(new EdgeProgram(Lookup.FLAT), new EdgeProgram(Lookup.FLAT_WITHIN_ROWS)),
    LIVE_OUTSIDE(new EdgeProgram(Lookup.LIVE_OUTSIDE)),
    BOUNDS(EdgeProgram.Sides.all().map(EdgeProgram::blindTo)),
    FROZEN_BORDER(EdgeProgram.Sides.all().map(sides -> EdgeProgram.skipping(sides, true))),
    CLEARED_BORDER(EdgeProgram.Sides.all().map(sides -> EdgeProgram.skipping(sides, false))),
    IN_PLACE(Programs.IN_PLACE, Programs.firstStep(Programs.RIGHT, Programs.IN_PLACE)),
    TWO_PASSES(Programs.twoPasses()),
    COUNTS_ITSELF(Programs.COUNTS_ITSELF),
    NEIGHBOURS,
    COUNT_NOT_RESET(
            Programs.carryingCount(0), Programs.firstStep(Programs.carryingCount(0), Programs.carryingCount(9))),
    NOT_CLEARED(Programs::neverCleared),
    NOT_SWAPPED(Program.of(past -> past.first().advance(1))),
    TRANSPOSED(Programs::transposedWithin, Program.of(Programs::transposed)),
    SHARED_ROWS(Programs.sharedRows()),
    TWO_STEPS(Program.of(past -> past.before().advance(2))),
    RULE,
    LAGS(
            Program.of(past -> past.earlier().advance(1)),
            Program.of(past ->
                    past.generation() == 1 ? past.before() : past.earlier().advance(1))),
    LAST_TWICE(Program.of(past -> past.isLast() ? past.before() : past.right())),
    OFF_BY_ONE(Programs.offBy(1), Programs.offBy(-1));

    /** One form of a mistake. */
    public record Suspect(Mistake mistake, Program program) {}

    final List<Program> programs;

    Mistake(Program... programs) {
        this.programs = List.of(programs);
    }

    Mistake(Stream<Program> programs) {
        this.programs = programs.toList();
    }

    Cause cause() {
        return Cause.of(Cause.codeOf(this));
    }

    Suspect as(Program program) {
        return new Suspect(this, program);
    }

    /** The mistakes that can be made where every generation is written. */
    public static List<Suspect> inHistories(LifeLike rule, Edges edges) {
        return without(rule, edges, OFF_BY_ONE);
    }

    /** The mistakes that can be made where only the last generation is written. */
    public static List<Suspect> inLeaps(LifeLike rule, Edges edges) {
        return without(rule, edges, LAGS, LAST_TWICE);
    }

    /** What is a mistake within walls may be right on a torus, and the other way round. */
    private static List<Suspect> without(LifeLike rule, Edges edges, Mistake... others) {
        Set<Mistake> left = EnumSet.complementOf(EnumSet.copyOf(List.of(others)));
        left.removeAll(
                edges == Edges.WRAPPED ? List.of(TORUS, HALF_WRAP, FLAT_WRAP, LIVE_OUTSIDE, BOUNDS) : List.of(WALLS));
        if (rule.isLife() || edges != Edges.WRAPPED) {
            left.remove(PLAIN_LIFE);
        }
        return left.stream()
                .flatMap(mistake -> mistake.programs.stream().map(mistake::as))
                .toList();
    }
}
