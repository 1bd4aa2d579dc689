package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Folders;
import org.ashlife.homework.classes.Handed;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Output;
import org.ashlife.homework.classes.Search;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.InputLayout;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.exercise.Task;
import org.ashlife.world.reading.Symbols;

/** The program under test, with what has been learnt of its habits and its mistakes. */
final class Candidate<A extends Answer> {

    /** So much is kept of an output that is not read. */
    private static final int GLIMPSE = 2000;

    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);

    private final Room room;
    private final Launch launch;
    private final Exercise exercise;
    private final Task<A> task;
    private final Examiner<A> examiner;
    private final Set<Words> remarks = new LinkedHashSet<>();
    private Habits habits;
    private Optional<Symbols> cells = Optional.empty();
    private Optional<Cause> otherSymbols = Optional.empty();
    private Predicate<Problem> inReach = problem -> true;
    private Duration patience;

    private Candidate(Room room, Launch launch, Exercise exercise, Task<A> task) {
        this.room = room;
        this.launch = launch;
        this.exercise = exercise;
        this.task = task;
        examiner = task.examiner(exercise);
        habits = Habits.asked(exercise);
        patience = exercise.limit();
    }

    static Candidate<?> of(Room room, Launch launch, Exercise exercise) {
        return new Candidate<>(room, launch, exercise, exercise.task());
    }

    /**
     * Finds the path, the layout and the symbols in which the program can read an input, and says whether there are any.
     * It is humoured in what the exercise leaves open. Symbols that go against the exercise are its mistake.
     */
    boolean learnHabits() {
        boolean isOpen = task.usesFiles() && !exercise.states(Field.INPUT_FILE);
        boolean reads = reads(habits) || (isOpen && learnFile()) || learnSymbols();
        if (isOpen && !reads) {
            habits = habits.with(habits.layout(), Habits.NAMES);
            remarks.add(Words.of("try.noLayout", Words.of(Messages.key("try.layout", habits.layout()))));
        }
        return reads;
    }

    private boolean learnFile() {
        Optional<InputLayout> layout = Stream.of(InputLayout.values())
                .filter(tried -> reads(habits.with(tried, Habits.NAMES)))
                .findFirst();
        layout.ifPresent(found -> {
            Optional<String> name = Habits.NAMES.stream()
                    .filter(tried -> reads(habits.with(found, List.of(tried))))
                    .findFirst();
            habits = habits.with(found, name.map(List::of).orElse(Habits.NAMES));
            name.filter(other -> !other.equals(Habits.NAMES.get(0)))
                    .ifPresent(other -> remarks.add(Words.of("try.name", other)));
            if (found != InputLayout.SPACED_WITH_SIZE) {
                remarks.add(Words.of("try.layout", Words.of(Messages.key("try.layout", found))));
            }
        });
        return layout.isPresent();
    }

    private boolean learnSymbols() {
        Optional<Exercise> found = task.respelled(exercise).stream()
                .filter(other -> reads(habits.with(other)))
                .findFirst();
        found.ifPresent(other -> {
            boolean ofCloud = Field.CLOUD.appliesTo(task);
            boolean isOpen = ofCloud
                    ? !exercise.states(Field.CLOUD)
                    : other.text(Field.CELLS).equals(Optional.of(task.usualCells()));
            Words seen = ofCloud ? Words.of("try.cloud", other.cloud()) : Words.of("try.cells", signs(other));
            if (isOpen && !exercise.isWritten()) {
                habits = habits.with(other);
                remarks.add(seen);
            } else {
                otherSymbols = Optional.of(Cause.of("symbols")
                        .with(seen.then(Words.of("try.asked", ofCloud ? exercise.cloud() : signs(exercise)))));
                cells = Optional.empty();
            }
        });
        return found.isPresent();
    }

    private static Words signs(Exercise some) {
        return Words.of(
                "try.pair",
                some.spelling().apply(Grid.Square.EMPTY),
                some.spelling().apply(Grid.Square.ALIVE));
    }

    /** Input that it cannot read may send it into an endless loop, which is worth the whole limit only once. */
    private boolean reads(Habits tried) {
        Problem probe = task.probe(tried.spelling());
        Ran ran = run(probe, tried, patience);
        Duration needed = ran.run.succeeded() ? ran.run.time().multipliedBy(3) : Duration.ZERO;
        patience = Collections.min(List.of(exercise.limit(), LEAST_PATIENCE.plus(needed)));
        Optional<A> answer = outputOf(ran, probe).answer().filter(given -> task.wasRead(probe, given));
        // An empty or a full board shows one symbol only, so the pair is learnt from one that shows both.
        answer.ifPresent(given -> cells = given.symbols());
        return answer.isPresent();
    }

    InputLayout layout() {
        return habits.layout();
    }

    /** What a verdict would not tell. */
    List<Words> remarks() {
        return List.copyOf(remarks);
    }

    /** Whether its answer, in the form that it has chosen, would be short enough to read. */
    boolean canAnswer(Problem problem) {
        return inReach.test(problem);
    }

    /** Other symbols explain a failure better than whatever its answers happen to resemble. */
    Finding finding(Optional<Review> review) {
        return otherSymbols
                .map(cause -> Finding.of(List.of(cause)))
                .or(() -> review.map(Review::finding))
                .orElse(Finding.NONE);
    }

    /** Python is slower by far, and with the same time the largest inputs would pass or fail by a hair. */
    Attempt attempt(Problem problem, Duration time) {
        Cancellation.check();
        Duration limit = launch.isPython() && problem.isMuchWork() ? time.multipliedBy(Exercise.PYTHON_TIMES) : time;
        Ran ran = run(problem, habits, limit);
        Room.Run run = ran.run;
        boolean failsAfterAnswering = run.ending() == Room.Ending.EXITED
                && run.status() != 0
                && outputOf(ran, problem)
                        .answer()
                        .filter(answer -> task.examiner(exercise).examine(problem, answer))
                        .isPresent();
        Optional<Words> excuse = failsAfterAnswering ? excuse(run) : Optional.empty();
        excuse.ifPresent(remarks::add);
        if (!run.succeeded() && excuse.isEmpty()) {
            Refusal why = failsAfterAnswering
                    ? Refusal.of("try.afterAnswer", trouble(run, limit).withoutFile())
                    : trouble(run, limit);
            boolean crashed = run.ending() == Room.Ending.EXITED || run.ending() == Room.Ending.GREEDY;
            return new Attempt(
                    problem,
                    ran.input,
                    crashed ? Mark.Result.CRASHED : Mark.Result.TIMEOUT,
                    glimpse(run.printed(), GLIMPSE),
                    Optional.empty(),
                    Optional.of(why),
                    run.errors(),
                    run.time());
        }
        Output<A> output = outputOf(ran, problem);
        boolean right = output.answer()
                .filter(answer -> examiner.examine(problem, answer))
                .isPresent();
        output.answer().ifPresent(answer -> {
            inReach = answer.reach().orElse(inReach);
            remarks.addAll(answer.remarks(problem));
        });
        String got = output.text().isEmpty() ? glimpse(output.file(), GLIMPSE) : output.text();
        return new Attempt(
                problem,
                ran.input,
                right ? Mark.Result.OK : Mark.Result.WRONG,
                got,
                output.answer().map(answer -> new Attempt.Examined(answer, () -> examiner.review(problem, answer))),
                output.answer().isPresent() ? Optional.empty() : Optional.of(whyNone(output)),
                run.errors(),
                run.time());
    }

    /** Two habits of beginners end a program badly, once it has done its work. */
    private Optional<Words> excuse(Room.Run run) {
        if (!launch.hasStatus()) {
            return Optional.of(Words.of("try.voidMain"));
        }
        return Optional.of(Words.of("try.waitsForEnter"))
                .filter(any -> run.errors().matches("(?s).*(EOFError|NoSuchElementException).*"));
    }

    private Refusal whyNone(Output<A> output) {
        return output.refusal()
                .map(refusal -> task.usesFiles() ? refusal : Refusal.of("exercise.onlyAnswer", refusal.getMessage()))
                .orElse(Refusal.of("try.silent"));
    }

    static Refusal trouble(Room.Run run, Duration limit) {
        return switch (run.ending()) {
            case EXITED ->
                Refusal.of(
                        run.status() == 139 || run.status() == 0xC0000005 ? "try.badMemory" : "try.status",
                        Integer.toString(run.status()));
            case TIMED_OUT -> Refusal.of("try.timedOut", limit.toMillis() / 1000.0);
            case ENDLESS -> Refusal.of("try.endless", Room.MOST_BYTES >> 20);
            case GREEDY -> Refusal.of("try.greedy", Sandbox.MOST_MEMORY >> 20);
        };
    }

    /** @param written the new files, by their paths from the working folder */
    private record Ran(String input, Room.Run run, List<Handed> written) {}

    private Ran run(Problem problem, Habits tried, Duration limit) {
        String input = tried.input(problem);
        Path parent = room.fresh("project");
        Path work = Uncheck.get(() -> Files.createDirectory(parent.resolve("work")));
        Room.lay(launch.files(), work);
        if (!task.usesFiles()) {
            return new Ran(input, room.run(launch, parent, work, input, limit), List.of());
        }
        Stream.concat(launch.folders().stream(), Stream.of("src/output"))
                .flatMap(folder -> Stream.of(folder, "../" + folder))
                .forEach(folder -> work.resolve(folder).normalize().toFile().mkdirs());
        var unused = work.resolve(exercise.outputFile())
                .normalize()
                .toFile()
                .getParentFile()
                .mkdirs();
        List<String> paths = tried.paths();
        paths.forEach(path -> Room.lay(Map.of(path, input), work));
        Room.Run run = room.run(launch, parent, work, problem.generations() + "\n", limit);
        long laid = input.getBytes(UTF_8).length;
        List<Handed> written = Uncheck.get(() -> Folders.filesAt(parent, "..")).stream()
                .map(file -> new Handed(
                        file.path().replaceFirst("^\\.\\./work/", ""), file.size(), file.modified(), file.bytes()))
                .filter(file -> !launch.files().containsKey(file.path())
                        && !(paths.contains(file.path()) && file.size() == laid))
                .toList();
        return new Ran(input, run, written);
    }

    /** The stated file; or else the file that it wrote, or else what it printed. */
    private Output<A> outputOf(Ran ran, Problem problem) {
        Optional<Symbols> expected = cells.or(problem.exercise()::cells);
        if (exercise.states(Field.OUTPUT_FILE)) {
            String path = exercise.outputFile();
            Handed file = ran.written.stream()
                    .filter(written -> written.path().replace('\\', '/').equals(path))
                    .findFirst()
                    .orElseGet(() -> Handed.refused(path, Refusal.of("try.notWritten")));
            return Output.read(file, task, problem, expected);
        }
        return new Search<>(ran.written, task, problem, expected)
                .output()
                .filter(file -> file.file().size() > 0)
                .orElseGet(() -> Output.read(ran.run.printed(), task, problem, expected));
    }

    static String glimpse(Handed file, int length) {
        try (InputStream bytes = file.bytes().get()) {
            return Source.read(
                    file.path(),
                    bytes,
                    notice -> {},
                    source -> source.head()
                            .substring(0, Math.min(length, source.head().length())));
        } catch (IOException | Refusal gone) {
            return "";
        }
    }
}
