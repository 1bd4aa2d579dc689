package org.ashlife.homework.exercise;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.ashlife.base.Words;
import org.ashlife.world.reading.Symbols;

/** What a program wrote, as far as its exercise cares. */
public interface Answer {
    /** Whether it has the full form of an answer, so that its file can hardly be anything else. */
    boolean isWhole();

    /** Whether it shows which exercise a class was set. */
    default boolean isTelling() {
        return isWhole();
    }

    /** Whether it stops where it could be a mere input. */
    default boolean isCutShort() {
        return false;
    }

    /** Whether an online judge, which compares the text, would take it in this form. */
    default boolean isExact() {
        return true;
    }

    /** Whether it shows that it was written for this input. */
    default boolean isFor(Problem problem) {
        return false;
    }

    /** How many generations it runs for, if the program chose that. */
    default OptionalLong generations(Problem problem) {
        return OptionalLong.empty();
    }

    /** The symbols that it is written in, if later answers should be read with them. */
    default Optional<Symbols> symbols() {
        return Optional.empty();
    }

    /** The inputs whose answers can be read in this form, if some would be too long. */
    default Optional<Predicate<Problem>> reach() {
        return Optional.empty();
    }

    /** The right answer, in the form that the program chose. */
    default String corrected(Problem problem) {
        return problem.rightAnswer();
    }

    /** What a right verdict would not tell. */
    default List<Words> remarks(Problem problem) {
        return isExact() ? List.of() : List.of(Words.of("exercise.inexact"));
    }
}
