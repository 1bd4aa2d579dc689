package org.ashlife.homework.marking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Cores;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Grader;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.programs.Sandbox;
import org.ashlife.homework.programs.Tester;

/**
 * What a class is marked against, once whatever nothing states has been taken from the class itself.
 *
 * @param input the name of the one that counts, if there is one
 * @param isCountedByClass whether the number of generations is the one that most students wrote
 * @param sandbox where the programs run, if it is they that are marked and not their outputs
 */
public record Marking(Problem problem, Optional<String> input, boolean isCountedByClass, Optional<Sandbox> sandbox) {

    private static final int STUDENTS_ASKED = 101;

    public static Marking of(
            Exercise exercise,
            Optional<InputFile> input,
            Optional<Sandbox> sandbox,
            List<Student> students,
            Consumer<String> warnings) {
        if (input.isEmpty() && sandbox.isEmpty() && !exercise.task().usesFiles()) {
            throw Refusal.of("grade.needsInput");
        }
        Problem problem = input.map(file -> file.read(exercise, warnings)).orElseGet(() -> Problem.unknown(exercise));
        boolean isOpen = sandbox.isEmpty()
                && exercise.task().generations() == Task.Generations.ASKED
                && problem.generations() == 0
                && students.size() > 1;
        long usual = isOpen ? usualGenerations(problem, students) : 0;
        return new Marking(usual > 0 ? problem.with(usual) : problem, input.map(InputFile::name), usual > 0, sandbox);
    }

    /** Of counts that are as common as each other the least is taken, since it makes nobody wrong. A large class is sampled. */
    private static long usualGenerations(Problem problem, List<Student> students) {
        var grader = new Grader(problem);
        int asked = Math.min(STUDENTS_ASKED, students.size());
        Map<Long, Long> writers = IntStream.range(0, asked)
                .mapToObj(i -> students.get(i * students.size() / asked))
                .flatMap(student -> grader.generationsOf(student).stream().boxed())
                .filter(count -> count > 0 && count <= Problem.MOST_GENERATIONS)
                .collect(Collectors.groupingBy(count -> count, TreeMap::new, Collectors.counting()));
        return writers.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0L);
    }

    public Exercise exercise() {
        return problem.exercise();
    }

    /** All that a mark depends on, beside the student's files. */
    public List<Object> terms() {
        return List.of(
                exercise().with(Field.TITLE, "").with(Field.POINTS, ""),
                problem.hasInput() ? problem.input() : "",
                problem.generations(),
                sandbox.isPresent());
    }

    /** For the teacher to check, in one line. */
    public Words basis() {
        Exercise exercise = exercise();
        List<Words> parts = new ArrayList<>();
        if (sandbox.isPresent()) {
            parts.add(Words.of("basis.tests", exercise.tests(), exercise.limit().toMillis() / 1000.0));
        } else {
            parts.add(input.map(name -> Words.of("basis.input", name)).orElse(Words.of("basis.ownInputs")));
        }
        if (Field.RULE.appliesTo(exercise.task())) {
            parts.add(Words.of(
                    Messages.key("basis", exercise.edges()), exercise.rule().toString()));
        }
        exercise.text(Field.CELLS).ifPresent(pair -> parts.add(Words.of("basis.cells", pair)));
        exercise.text(Field.CLOUD).ifPresent(cloud -> parts.add(Words.of("basis.cloud", cloud)));
        exercise.text(Field.WINDS).ifPresent(winds -> parts.add(Words.of("basis.winds", winds)));
        if (problem.generations() > 0 && sandbox.isEmpty()) {
            parts.add(Words.of(isCountedByClass ? "basis.classCount" : "basis.count", problem.generations()));
        }
        return Words.of("basis.all", Words.joined("; ", parts));
    }

    /** Programs are run on every core. */
    public List<Mark> mark(List<Student> students, DoubleConsumer progress) {
        Function<Student, Mark> marker = sandbox.isPresent() && !students.isEmpty()
                ? new Tester(exercise(), sandbox.get())::mark
                : new Grader(problem)::mark;
        var done = new AtomicInteger();
        ExecutorService markers = Executors.newFixedThreadPool(sandbox.isPresent() ? Cores.all() : 1);
        try {
            List<Future<Mark>> coming = students.stream()
                    .map(student -> markers.submit(() -> {
                        Mark mark = marker.apply(student);
                        progress.accept((double) done.incrementAndGet() / students.size());
                        return mark;
                    }))
                    .toList();
            List<Mark> marks = new ArrayList<>();
            for (Future<Mark> mark : coming) {
                marks.add(mark.get());
            }
            return marks;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw Refusal.from(requireNonNull(failure.getCause()));
        } finally {
            markers.shutdownNow();
        }
    }

    /** Refuses marks that say nothing, because this computer could build none of the programs. */
    public static void requireAny(List<Mark> marks) {
        List<Mark> programs =
                marks.stream().filter(mark -> mark.testing().isPresent()).toList();
        if (!programs.isEmpty()
                && programs.stream().allMatch(mark -> mark.share().isEmpty())) {
            throw programs.get(0).trouble().orElseThrow();
        }
    }
}
