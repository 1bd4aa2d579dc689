package org.ashlife.ui.homework;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.classes.Clues;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.classes.Submissions;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.marking.Decision;
import org.ashlife.homework.marking.Grade;
import org.ashlife.homework.marking.Marking;
import org.ashlife.homework.programs.Sandbox;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Neighbours;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.jspecify.annotations.Nullable;

/** What a class handed in, marked, and marked again as the files change. */
final class ClassTab extends Tab {

    private static final long NANOS_BETWEEN_LOOKS = 1_000_000_000;

    final Path place;
    final Inspection inspection = new Inspection();
    final StringProperty filter = new SimpleStringProperty("");
    final Verdicts verdicts;

    /** The tab's own exports, which are nobody's submission even if they lie among them. */
    final Set<Path> written = ConcurrentHashMap.newKeySet();

    final ObjectProperty<Assignment> assignment;
    final ObjectProperty<Roll> roll = new SimpleObjectProperty<>(Roll.EMPTY);
    final ObjectProperty<Optional<Roll.Row>> chosen = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the roll is known to be out of date. */
    final BooleanProperty marking = new SimpleBooleanProperty(true);

    /** Where programs may run. There is none until the teacher has asked for them to be run, in this very tab. */
    final ObjectProperty<Optional<Sandbox>> sandbox = new SimpleObjectProperty<>(Optional.empty());

    private final Neighbours neighbours;
    private final Map<String, Assignment> setAside = new HashMap<>();
    private Clues clues;

    /** It outlasts a marking that fails or is cancelled, so that the next need not start afresh. */
    private Roll lastMarked = Roll.EMPTY;

    private List<Object> seen = List.of();
    private @Nullable Job job;
    private long nextLook;

    /** It reads some of the files to guess the exercise, so it is not for the FX thread. */
    ClassTab(Services services, Neighbours neighbours, Path place, Optional<Chosen> exercise) {
        super(services, String.valueOf(place.getFileName()));
        this.neighbours = neighbours;
        this.place = place;
        verdicts = new Verdicts(this, place);
        Assignment last;
        try (var submissions = Submissions.open(place, List.of())) {
            clues = new Clues(place, submissions);
            last = Assignment.recalled(services.settings(), place, clues, submissions.students());
        }
        Optional<Assignment> other = exercise.filter(
                        asked -> !asked.stored().equals(last.chosen().stored()))
                .map(asked -> Assignment.of(asked, last.programs()));
        other.ifPresent(asked -> asked.remember(services.settings(), place));
        assignment = new SimpleObjectProperty<>(other.orElse(last));
        nextLook = services.threads().nanos();
        if (isClass(place)) {
            setFile(BackingFile.look(place));
        }
    }

    /** A single file gives the tab no file of its own, so that it can be open as a document too. */
    static boolean isClass(Path place) {
        return Files.isDirectory(place) || FileRole.isZip(place.toString());
    }

    boolean hasMarks() {
        return !marking.get() && !roll.get().rows().isEmpty();
    }

    boolean waitsToRun() {
        return assignment.get().programs() && sandbox.get().isEmpty();
    }

    /** As it was last read from its file. */
    Exercise exercise() {
        return roll.get()
                .marking()
                .filter(any -> !marking.get())
                .map(Marking::exercise)
                .orElse(assignment.get().chosen().exercise());
    }

    Optional<InputFile> input() {
        return assignment.get().input(assignment.get().chosen().exercise(), clues);
    }

    boolean lacksInput() {
        return input().isEmpty()
                && !assignment.get().programs()
                && !exercise().task().usesFiles();
    }

    List<InputFile> inputs() {
        return clues.inputs(exercise().task());
    }

    Grade grade(Mark mark) {
        return verdicts.grade(
                mark,
                roll.get()
                        .marking()
                        .map(Marking::exercise)
                        .orElseGet(this::exercise)
                        .points());
    }

    List<Grade> grades() {
        return roll.get().marks().stream().map(this::grade).toList();
    }

    /** The files that an export must not replace. */
    OpenFiles openFiles() {
        Stream<BackingFile> read = ownFiles(assignment.get(), input()).map(BackingFile::named);
        return new OpenFiles(
                Optional.of(BackingFile.named(place)),
                Stream.concat(read, neighbours.filesBeside(this).stream()).toList());
    }

    void setExercise(Chosen exercise) {
        Assignment now = assignment.get();
        setAside.put(now.chosen().stored(), now);
        assign(Optional.ofNullable(setAside.get(exercise.stored()))
                .filter(earlier -> earlier.chosen().equals(exercise))
                .orElse(Assignment.of(exercise, false))
                .withPrograms(now.programs()));
    }

    void setInput(Optional<InputFile> input) {
        assign(assignment.get().withInput(input));
    }

    /** Nothing typed leaves the count to the exercise, the input or the class. */
    void setGenerations(String typed) {
        OptionalLong count = typed.isBlank() ? OptionalLong.empty() : OptionalLong.of(Typed.wholeNumber(typed));
        if (!count.equals(assignment.get().generations())) {
            assign(assignment.get().withGenerations(count));
        }
    }

    void setPrograms(boolean marked) {
        if (marked != assignment.get().programs()) {
            assign(assignment.get().withPrograms(marked));
        }
    }

    /** Runs the programs in a sandbox, or where there is none, asks first. */
    void run() {
        Consumer<Sandbox> runIn = found -> {
            sandbox.set(Optional.of(found));
            assignment.get().remember(settings(), place);
            markAgain();
        };
        jobs().run("job.working", Sandbox::find, runIn)
                .onFailure(none -> notices()
                        .confirm(
                                Messages.get("sandbox.ask", Refusal.from(none).getMessage()),
                                "sandbox.without",
                                () -> runIn.accept(Sandbox.NONE)));
    }

    void choose(Optional<Roll.Row> row) {
        if (!row.equals(chosen.get())) {
            inspection.show(row.flatMap(student -> student.mark().review()));
            chosen.set(row);
        }
    }

    /** Whether a row has every word of the filter. */
    boolean passes(Roll.Row row) {
        Mark mark = row.mark();
        String text = Messages.folded(String.join(
                " ",
                mark.student().label(),
                mark.result().word(),
                mark.brief(),
                mark.finding().codes()));
        return Stream.of(Messages.folded(filter.get()).split("\\s+")).allMatch(text::contains);
    }

    /** Looks at the files now and then. Its view calls it, so a tab that nobody sees leaves the disk alone. */
    void follow() {
        if (job == null && !waitsToRun() && services().threads().nanos() - nextLook >= 0) {
            Assignment asked = assignment.get();
            Optional<InputFile> input = input();
            start(jobs().quietly(() -> look(asked, input), now -> {
                if (!now.equals(seen)) {
                    mark(asked, now);
                }
            }));
        }
    }

    /** From 0 to 1, or negative if it cannot be told. */
    double progress() {
        return job == null ? -1 : job.progress();
    }

    void cancel() {
        if (job != null) {
            job.cancel();
        }
    }

    void markAgain() {
        assign(assignment.get());
    }

    private void assign(Assignment changed) {
        if (!changed.equals(assignment.get())) {
            changed.remember(services().settings(), place);
        }
        if (job != null) {
            job.cancel();
            job = null;
        }
        seen = List.of();
        marking.set(true);
        if (changed.programs() != assignment.get().programs()
                || (changed.programs() && sandbox.get().isEmpty())) {
            choose(Optional.empty());
            roll.set(Roll.EMPTY);
        }
        assignment.set(changed);
        nextLook = services().threads().nanos();
        follow();
    }

    private static Stream<Path> ownFiles(Assignment asked, Optional<InputFile> input) {
        return Stream.concat(asked.chosen().file().stream(), input.flatMap(InputFile::file).stream());
    }

    private List<Object> look(Assignment asked, Optional<InputFile> input) {
        try {
            return List.of(
                    asked,
                    Messages.language(),
                    ownFiles(asked, input).map(BackingFile::look).toList(),
                    Files.isDirectory(place) ? read(asked, ClassTab::versions) : BackingFile.look(place));
        } catch (Refusal unreadable) {
            return List.of(unreadable.getMessage());
        }
    }

    private static List<Object> versions(Submissions found) {
        List<Object> versions = new ArrayList<>();
        found.given().forEach(file -> versions.add(List.of(file.path(), file.modified())));
        found.students().forEach(student -> versions.add(List.of(student.who(), student.version())));
        return versions;
    }

    private void mark(Assignment asked, List<Object> version) {
        record Marked(Clues clues, Roll roll, Map<String, Decision> decided) {}
        Roll before = lastMarked;
        Optional<Sandbox> running = sandbox.get().filter(any -> asked.programs());
        seen = version;
        marking.set(true);
        Function<Job, Marked> markAll = work -> read(asked, entries -> {
            List<Student> students = entries.students();
            if (students.isEmpty()) {
                throw Refusal.of("grade.nobody").in(name());
            }
            var found = new Clues(place, entries);
            Exercise exercise = asked.exercise();
            Optional<InputFile> input = asked.input(exercise, found);
            if (input.isEmpty() && running.isEmpty() && !exercise.task().usesFiles()) {
                return new Marked(found, Roll.failed(Messages.get("class.needsInput")), Map.of());
            }
            List<String> noted = new ArrayList<>();
            Roll marked = before.next(
                    students, Marking.of(exercise, input, running, students, noted::add), noted, work::setProgress);
            return new Marked(
                    found, marked, verdicts.store(marked.fingerprints()).read(noted::add));
        });
        start(jobs().track(asked.programs() ? "job.running" : "job.marking", markAll, marked -> {
            clues = marked.clues;
            lastMarked = marked.roll;
            verdicts.takeUp(
                    marked.decided, marked.roll.fingerprints(), asked.chosen().file());
            show(marked.roll);
        }));
    }

    /** Lists the students, and works on them while their files can be read. */
    <T> T read(Assignment asked, Function<Submissions, T> work) {
        List<Path> own =
                Stream.concat(written.stream(), ownFiles(asked, asked.input())).toList();
        try (var submissions = Submissions.open(place, own)) {
            return work.apply(submissions);
        }
    }

    private void start(Job started) {
        job = started;
        started.onFailure(failure -> show(Roll.failed(Refusal.from(failure).getMessage())))
                .afterwards(() -> {
                    if (started.equals(job)) {
                        job = null;
                        nextLook = services().threads().nanos() + NANOS_BETWEEN_LOOKS;
                        if (marking.get()) {
                            show(Roll.failed(Messages.get("class.cancelled")));
                        }
                        // Leave to run with no sandbox is not for whatever files come later.
                        if (!seen.isEmpty() && sandbox.get().equals(Optional.of(Sandbox.NONE))) {
                            sandbox.set(Optional.empty());
                        }
                    }
                });
    }

    /** Stays with the same student, if that one is still there. */
    private void show(Roll marked) {
        Optional<String> key = chosen.get().map(Roll.Row::key);
        if (!marked.warnings().equals(roll.get().warnings())) {
            notices().dismiss(Notice.Tone.TROUBLE);
            marked.warnings().stream().findFirst().map(Notice::warning).ifPresent(notices()::tell);
        }
        choose(marked.rows().stream()
                .filter(row -> key.equals(Optional.of(row.key())))
                .findFirst()
                .or(() -> marked.rows().stream().findFirst()));
        roll.set(marked);
        marking.set(false);
    }
}
