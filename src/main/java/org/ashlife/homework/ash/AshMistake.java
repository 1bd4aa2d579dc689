package org.ashlife.homework.ash;

import java.util.List;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;

/** The common mistakes in a program for the ash puzzle, each as the ways of spreading that make it. */
@SuppressWarnings("ImmutableEnumChecker")
enum AshMistake {
    DAY_ONE(Spreading.DAY_ONE),
    DIAGONAL(Spreading.DIAGONAL),
    IN_PLACE(Spreading.IN_PLACE),
    AIRPORTS_BLOCK(Spreading.AIRPORTS_BLOCK),
    ONE_CLOUD(Spreading.ONE_CLOUD, Spreading.ONE_CLOUD_AMONG_WALLS);

    public final List<Spreading> forms;

    AshMistake(Spreading... forms) {
        this.forms = List.of(forms);
    }

    public Cause cause() {
        return new Cause(Cause.codeOf(this), "mistake.ash." + Cause.codeOf(this), Words.NONE);
    }
}
