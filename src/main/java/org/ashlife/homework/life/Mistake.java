package org.ashlife.homework.life;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.homework.exercise.Cause;

/**
 * The common mistakes in a program for Life, each as the programs that make it. {@link #NEIGHBOURS} and {@link #RULE}
 * have too many forms to list, so theirs are learnt from the evidence.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum Mistake {
    UNCHANGED(Programs.UNCHANGED),
    TORUS(new EdgeProgram(Lookup.TORUS)),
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

    /** The mistakes that can be made where every generation is written. */
    public static final List<Suspect> IN_HISTORIES = without(OFF_BY_ONE);

    /** The mistakes that can be made where only the last generation is written. */
    public static final List<Suspect> IN_LEAPS = without(LAGS, LAST_TWICE);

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

    private static List<Suspect> without(Mistake... others) {
        return Stream.of(values())
                .filter(mistake -> !List.of(others).contains(mistake))
                .flatMap(mistake -> mistake.programs.stream().map(mistake::as))
                .toList();
    }
}
