package org.ashlife.homework.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Advice;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.Edges;

/**
 * An exercise as students read it.
 *
 * @param listings the worked sample's input and answer
 * @param pictures the sample at its start and at its end, by their captions
 */
public record Statement(List<Advice> sections, Problem sample, List<Listing> listings, Map<String, Grid> pictures) {

    /** The sample must tell nothing of the teacher's tests. */
    private static final String SAMPLE_SEED = "-20";

    public static Statement of(Exercise stated) {
        Exercise exercise = stated.completed();
        Problem sample = exercise.with(Field.SEED, SAMPLE_SEED).inputs().sample();
        boolean usesFiles = exercise.task().usesFiles();
        List<Listing> listings = List.of(
                new Listing(
                        usesFiles
                                ? Words.of("statement.fileAndCount", exercise.inputFile(), sample.generations())
                                : Words.of("compare.input"),
                        sample.input()),
                new Listing(
                        usesFiles ? Words.plain(exercise.outputFile()) : Words.of("statement.output"),
                        sample.rightAnswer()));
        return new Statement(
                sections(exercise), sample, listings, exercise.task().pictures(sample));
    }

    public static List<Advice> sections(Exercise exercise) {
        String task = "statement." + exercise.task().name();
        Function<Grid.Square, String> sign = exercise.spelling();
        Object[] signs = {
            sign.apply(Grid.Square.EMPTY),
            sign.apply(Grid.Square.ALIVE),
            exercise.cloud(),
            exercise.inputFile(),
            exercise.outputFile()
        };
        Words about = Words.of(task).then(Field.RULE.appliesTo(exercise.task()) ? rule(exercise) : winds(exercise));
        Words marking = Words.of(
                "statement.marks",
                exercise.points(),
                exercise.tests(),
                exercise.limit().toMillis() / 1000.0,
                Exercise.PYTHON_TIMES);
        return List.of(
                new Advice(Messages.get("statement.task"), about.toString()),
                new Advice(Messages.get("compare.input"), Messages.get(task + ".input", signs)),
                new Advice(
                        Messages.get("statement.output"),
                        Words.of(task + ".output", signs)
                                .then(exercise.winds().isEmpty() ? Words.NONE : Words.of("statement.never"))
                                .toString()),
                new Advice(Messages.get("statement.marking"), marking.toString()));
    }

    private static Words rule(Exercise exercise) {
        return Words.of(
                        "statement.rule",
                        exercise.rule().toString(),
                        exercise.rule().sentence())
                .then(Words.of(exercise.edges() == Edges.WRAPPED ? "statement.wrapped" : "worksheet.walled"));
    }

    /** Each wind is spelled out as the squares that it covers, since that is what a program needs. */
    private static Words winds(Exercise exercise) {
        List<Words> sentences = new ArrayList<>(List.of(Words.of(
                exercise.winds().isEmpty() || exercise.winds().firstKey() > 0 ? "statement.calm" : "statement.windy")));
        exercise.winds()
                .forEach((day, wind) -> sentences.add(Words.of(
                        "statement.wind",
                        (long) Math.ceil(day),
                        wind.offsets().stream()
                                .map(to -> "(" + to.y() + ", " + to.x() + ")")
                                .collect(Collectors.joining(", ")))));
        return Words.joined(" ", sentences);
    }
}
