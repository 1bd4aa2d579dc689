package org.ashlife.homework;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ashlife.base.Content;
import org.ashlife.base.Json;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.base.Typed;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Task;
import org.jspecify.annotations.Nullable;

/** An exercise as JSON. The records here are the file's layout. */
public final class ExerciseFile {

    private static final int VERSION = 1;
    private static final String FORMAT = "ashlife-exercise";

    record Stored(
            String format,
            int version,
            String task,
            @Nullable String title,
            @Nullable String rule,
            @Nullable String edges,
            @Nullable String cells,
            @Nullable String cloud,
            @Nullable List<StoredWind> winds,
            @Nullable String inputFile,
            @Nullable String outputFile,
            @Nullable Long generations,
            @Nullable String input,
            @Nullable Long tests,
            @Nullable BigDecimal seconds,
            @Nullable BigDecimal points,
            @Nullable Long seed) {}

    record StoredWind(@Nullable BigDecimal day, int east, int south) {}

    private ExerciseFile() {}

    public static boolean isOne(Source source) {
        return source.head().contains('"' + FORMAT + '"');
    }

    public static Exercise read(Path file) {
        return Source.read(file, warning -> {}, ExerciseFile::read);
    }

    public static Exercise read(Source source) {
        if (!isOne(source)) {
            throw source.refusal("exercise.notOne");
        }
        Stored stored = Json.read(source, Stored.class, VERSION);
        if (!stored.format.equals(FORMAT) || stored.version < 1) {
            throw source.refusal("exercise.notOne");
        }
        Task<?> task = Tasks.named(stored.task.strip())
                .orElseThrow(() -> source.refusal(lineOf("task", source), "exercise.badTask", stored.task));
        var exercise = new Exercise(task, Map.of(), true);
        for (Field field : Field.values()) {
            Exercise before = exercise;
            exercise = source.at(
                    lineOf(field.key(), source),
                    () -> before.with(field, Objects.toString(valueOf(field, stored), "")));
        }
        Exercise whole = exercise;
        // A fault in the input is told now, and not when the class is marked.
        var unused = whole.given(source.name() + ": \"input\"");
        return whole;
    }

    private static @Nullable Object valueOf(Field field, Stored stored) {
        return switch (field) {
            case TITLE -> stored.title;
            case RULE -> stored.rule;
            case EDGES -> stored.edges;
            case CELLS -> stored.cells;
            case CLOUD -> stored.cloud;
            case WINDS ->
                Json.listed(stored.winds)
                        .map(wind -> wind.east + "," + wind.south
                                + (wind.day == null || wind.day.signum() == 0 ? "" : "@" + wind.day))
                        .collect(Collectors.joining(" "));
            case INPUT_FILE -> stored.inputFile;
            case OUTPUT_FILE -> stored.outputFile;
            case GENERATIONS -> stored.generations;
            case INPUT -> stored.input;
            case TESTS -> stored.tests;
            case SECONDS -> stored.seconds;
            case POINTS -> stored.points;
            case SEED -> stored.seed;
        };
    }

    private static long lineOf(String field, Source source) {
        Predicate<String> names = Pattern.compile('"' + field + "\"\\s*:").asPredicate();
        return 1 + source.head().lines().takeWhile(names.negate()).count();
    }

    public static Content content(Exercise exercise) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("format", FORMAT);
        fields.put("version", VERSION);
        fields.put("task", exercise.task().name());
        exercise.stated()
                .forEach((field, text) -> fields.put(
                        field.key(),
                        switch (field) {
                            case WINDS ->
                                exercise.winds().entrySet().stream()
                                        .map(wind -> new StoredWind(
                                                Table.number(wind.getKey(), 4),
                                                wind.getValue().east(),
                                                wind.getValue().south()))
                                        .toList();
                            case GENERATIONS -> exercise.generations().orElseThrow();
                            case TESTS -> exercise.tests();
                            case SEED -> exercise.seed();
                            case SECONDS, POINTS -> Table.number(Typed.decimal(text), 3);
                            default -> text;
                        }));
        return Json.of(fields);
    }
}
