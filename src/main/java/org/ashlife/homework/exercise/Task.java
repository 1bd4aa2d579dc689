package org.ashlife.homework.exercise;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ashlife.base.Source;
import org.ashlife.world.reading.Symbols;

/**
 * One kind of exercise: how its inputs are read, written, solved and made up, and how its answers are read and
 * examined. The input of any is a {@link Problem}, a grid with perhaps a number of generations.
 *
 * @param <A> what a program writes
 */
public interface Task<A extends Answer> {

    /** Where a program learns how many generations to run. */
    enum Generations {
        NONE,
        ASKED,
        IN_INPUT
    }

    /** As it is typed and stored. The keys of its words end with it. */
    String name();

    Generations generations();

    /** What an exercise can state about this task, and not about every task. */
    Set<Exercise.Field> fields();

    /** The dead and the live symbol, unless an exercise states others. */
    default String usualCells() {
        return ".O";
    }

    /** Whether a program reads its input from a file. Its answer then starts with that input, and so can be judged alone. */
    default boolean usesFiles() {
        return fields().contains(Exercise.Field.INPUT_FILE);
    }

    /** Reads what a program would read. The input's own rule, edges, symbols and winds count where the exercise states none. */
    Problem input(Source source, Exercise exercise);

    String inputText(Problem problem);

    String rightAnswer(Problem problem);

    /** An input and what becomes of it, by their captions. */
    Map<String, Grid> pictures(Problem problem);

    /** Whether it allows an input of this size. */
    boolean allows(int height, int width, long generations);

    /** Whether it allows these squares. */
    default boolean allows(Grid grid) {
        return true;
    }

    Inputs inputs(Exercise exercise);

    /** Refuses a text that holds no answer. {@code cells} are the symbols that it is expected in. */
    A read(String name, String text, Problem problem, Optional<Symbols> cells, Consumer<String> notices);

    /** One that has seen nothing yet. */
    Examiner<A> examiner(Exercise exercise);

    /** Where the class was given no input, the student's own: among the files that are named as one, or else among the others. */
    default Optional<Grid> ownInput(A answer, List<A> named, List<A> others) {
        return Optional.empty();
    }

    /** An input that most mistakes get right, so that its answer shows whether a program could read it. */
    Problem probe(Exercise exercise);

    /** Whether this answer to the {@link #probe} shows that. */
    boolean wasRead(Problem probe, A answer);

    /** The same exercise in the other symbols that courses use. */
    List<Exercise> respelled(Exercise exercise);

    /** Whether a file that reads as an answer is only a copy of the input. */
    default boolean isInput(Problem problem, String text) {
        return List.of(text.strip().split("\\s+"))
                .equals(List.of(problem.input().strip().split("\\s+")));
    }

    /** Whether a file that reads as an answer is about something else. */
    default boolean isProse(String text) {
        return false;
    }
}
