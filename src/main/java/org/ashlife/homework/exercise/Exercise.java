package org.ashlife.homework.exercise;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ashlife.base.Source;
import org.ashlife.world.reading.Symbols;

/**
 * One exercise: how its inputs are read, written, solved and made up, and how its answers are read and examined. The
 * input of any is a {@link Problem}, a grid with perhaps a number of generations.
 *
 * @param <A> what a program writes
 */
public interface Exercise<A extends Answer> {
    /** Where a program learns how many generations to run. */
    enum Generations {
        NONE,
        ASKED,
        IN_INPUT
    }

    /** As it is typed and stored. The keys of its words end with it. */
    String name();

    Generations generations();

    /** Reads what a program would read. A number of generations that is given beats the file's own. */
    Problem input(Source source, OptionalLong generations, Optional<Symbols> cells);

    /** The input as the exercise spells it. */
    String inputText(Problem problem, char cloud);

    String rightAnswer(Problem problem);

    /** Whether it allows an input of this size. */
    boolean allows(int height, int width, long generations);

    /** Whether it allows these squares. */
    default boolean allows(Grid grid) {
        return true;
    }

    Inputs inputs(long seed);

    /** Refuses a text that holds no answer. */
    A read(String name, String text, Optional<Symbols> cells, Consumer<String> notices);

    /** One that has seen nothing yet. */
    Examiner<A> examiner();

    /** The problem whose input is not known, if answers can be judged without it. */
    default Optional<Problem> withoutInput(long generations) {
        return Optional.empty();
    }

    /** For such a problem, the student's own input: among the files that are named as one, or else among the others. */
    default Optional<Grid> ownInput(A answer, List<A> named, List<A> others) {
        return Optional.empty();
    }

    /** If programs read their input from a file: one that shows in which {@link InputLayout} they expect it. */
    default Optional<Problem> probe() {
        return Optional.empty();
    }

    /** Whether a file that reads as an answer is only a copy of the input. */
    default boolean isInput(Problem problem, String text) {
        return List.of(text.strip().split("\\s+"))
                .equals(List.of(problem.input('*').strip().split("\\s+")));
    }

    /** Whether a file that reads as an answer is about something else. */
    default boolean isProse(String text) {
        return false;
    }

    /** The symbols that an output is written in, if later ones should be read with them. */
    default Optional<Symbols> unusualSymbols(String text) {
        return Optional.empty();
    }
}
