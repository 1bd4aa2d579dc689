package org.ashlife.homework.ash;

import java.util.List;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Problem;

/** The common mistakes in a program for the ash puzzle, each as the ways of spreading that make it. */
@SuppressWarnings("ImmutableEnumChecker")
enum AshMistake {
    DAY_ONE(Spreading.DAY_ONE),
    DIAGONAL(Spreading.DIAGONAL),
    IN_PLACE(Spreading.IN_PLACE),
    AIRPORTS_BLOCK(Spreading.AIRPORTS_BLOCK),
    ONE_CLOUD(Spreading.ONE_CLOUD, Spreading.ONE_CLOUD_AMONG_WALLS),
    BOUNDS(Spreading.NOT_TOP, Spreading.NOT_LEFT, Spreading.NOT_TOP_OR_LEFT),
    NO_WIND(Spreading.NO_WIND);

    public final List<Spreading> forms;

    AshMistake(Spreading... forms) {
        this.forms = List.of(forms);
    }

    /** The other ways of spreading know no wind. */
    static Stream<AshMistake> possibleIn(Problem problem) {
        boolean calm = problem.exercise().winds().values().stream().allMatch(Wind.CALM::equals);
        return calm ? Stream.of(values()).filter(mistake -> mistake != NO_WIND) : Stream.of(DAY_ONE, NO_WIND);
    }

    public Cause cause() {
        return new Cause(Cause.codeOf(this), "mistake.ash." + Cause.codeOf(this), Words.NONE);
    }
}
