package org.ashlife.homework.life;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.Board;

/** A board and a number of generations. It remembers each program's answer, because a class shares one input. */
public final class Leap {
    private final Board start;
    private final long generations;
    private final Board right;
    private final Map<Program, Board> answers = new ConcurrentHashMap<>();

    private Leap(Board start, long generations) {
        this.start = start;
        this.generations = generations;
        right = start.advance(generations);
    }

    public static Leap of(Problem problem) {
        return problem.workedOut(Leap.class, Leap.class, () -> new Leap(problem.board(), problem.generations()));
    }

    public Board start() {
        return start;
    }

    public long generations() {
        return generations;
    }

    public Board right() {
        return right;
    }

    /** How many cells a program computes on the way. */
    double work() {
        return (double) generations * start.height() * start.width();
    }

    /** Whether the program would write every generation on the way rightly. */
    public boolean isTracedBy(Program program) {
        for (Past past = Past.start(start); past.generation() <= generations; past = past.then(past.right())) {
            if (!program.gives(past.generation() == generations ? past.asLast() : past, past.right())) {
                return false;
            }
        }
        return true;
    }

    public Board answerOf(Program program) {
        return answers.computeIfAbsent(program, unknown -> program.after(start, generations));
    }
}
