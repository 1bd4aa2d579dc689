package org.ashlife.homework;

import java.util.List;
import java.util.Optional;
import org.ashlife.homework.ash.AshExercise;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.history.HistoryExercise;
import org.ashlife.homework.judge.JudgeExercise;

/** The exercises that there are. */
public final class Exercises {
    public static final Exercise<?> HISTORY = new HistoryExercise();
    public static final Exercise<?> JUDGE = new JudgeExercise();
    public static final Exercise<?> ASH = new AshExercise();

    public static final List<Exercise<?>> ALL = List.of(HISTORY, JUDGE, ASH);

    private Exercises() {}

    public static Optional<Exercise<?>> named(String name) {
        return ALL.stream()
                .filter(exercise -> exercise.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
