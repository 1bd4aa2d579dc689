package org.ashlife.homework;

import java.util.List;
import java.util.Optional;
import org.ashlife.homework.ash.AshTask;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.history.HistoryTask;
import org.ashlife.homework.judge.JudgeTask;

/** The tasks that there are. */
public final class Tasks {
    public static final Task<?> HISTORY = new HistoryTask();
    public static final Task<?> JUDGE = new JudgeTask();
    public static final Task<?> ASH = new AshTask();

    public static final List<Task<?>> ALL = List.of(HISTORY, JUDGE, ASH);

    private Tasks() {}

    public static Optional<Task<?>> named(String name) {
        return ALL.stream().filter(task -> task.name().equalsIgnoreCase(name)).findFirst();
    }
}
