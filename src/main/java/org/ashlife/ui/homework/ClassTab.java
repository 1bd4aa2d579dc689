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

    /** The tab's own exports, which are nobody's submission even if they lie among them. */
    final Set<Path> written = ConcurrentHashMap.newKeySet();

    final ObjectProperty<Assignment> assignment;
    final ObjectProperty<Roll> roll = new SimpleObjectProperty<>(Roll.EMPTY);
    final ObjectProperty<Optional<Roll.Row>> chosen = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the roll is known to be out of date. */
    final BooleanProperty marking = new SimpleBooleanProperty(true);

    private final Neighbours neighbours;
    private final Map<Exercise<?>, Assignment> setAside = new HashMap<>();
    private Clues clues;
    private List<Object> seen = List.of();
    private @Nullable Job job;
    private long nextLook;

    /** It reads some of the files to guess the exercise, so it is not for the FX thread. */
    ClassTab(Services services, Neighbours neighbours, Path place) {
        super(services, String.valueOf(place.getFileName()));
        this.neighbours = neighbours;
        this.place = place;
        try (var submissions = Submissions.open(place, List.of())) {
            clues = new Clues(place, submissions);
        }
        assignment = new SimpleObjectProperty<>(Assignment.recalled(services.settings(), place, clues));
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

    List<InputFile> inputs() {
        return clues.inputs(assignment.get().exercise());
    }

    /** The files that an export must not replace. */
    OpenFiles openFiles() {
        Stream<BackingFile> input = assignment.get().input().flatMap(InputFile::file).map(BackingFile::named).stream();
        return new OpenFiles(
                Optional.of(BackingFile.named(place)),
                Stream.concat(input, neighbours.filesBeside(this).stream()).toList());
    }

    void setExercise(Exercise<?> exercise) {
        if (!exercise.equals(assignment.get().exercise())) {
            setAside.put(assignment.get().exercise(), assignment.get());
            assign(setAside.getOrDefault(exercise, Assignment.likely(clues, exercise)));
        }
    }

    void setInput(Optional<InputFile> input) {
        assign(new Assignment(
                assignment.get().exercise(), input, assignment.get().generations()));
    }

    /** Nothing typed leaves the count to the input. */
    void setGenerations(String typed) {
        OptionalLong count = typed.isBlank() ? OptionalLong.empty() : OptionalLong.of(Typed.wholeNumber(typed));
        if (!count.equals(assignment.get().generations())) {
            assign(new Assignment(assignment.get().exercise(), assignment.get().input(), count));
        }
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
                mark.student(),
                mark.result().word(),
                mark.brief(),
                mark.finding().codes()));
        return Stream.of(Messages.folded(filter.get()).split("\\s+")).allMatch(text::contains);
    }

    /** Looks at the files now and then. Its view calls it, so a tab that nobody sees leaves the disk alone. */
    void follow() {
        if (job == null && services().threads().nanos() - nextLook >= 0) {
            Assignment asked = assignment.get();
            start(jobs().quietly(() -> look(asked), now -> {
                if (!now.equals(seen)) {
                    mark(asked, now);
                }
            }));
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
        assignment.set(changed);
        nextLook = services().threads().nanos();
        follow();
    }

    private List<Object> look(Assignment asked) {
        try {
            return List.of(
                    asked.version(),
                    Files.isDirectory(place) ? read(asked, ClassTab::versions) : BackingFile.look(place));
        } catch (Refusal unreadable) {
            return List.of(unreadable.getMessage());
        }
    }

    private static List<Object> versions(Submissions found) {
        List<Object> versions = new ArrayList<>();
        found.given().forEach(file -> versions.add(file.path()));
        found.students().forEach(student -> versions.add(List.of(student.name(), student.version())));
        return versions;
    }

    private void mark(Assignment asked, List<Object> version) {
        record Marked(Clues clues, Roll roll) {}
        Roll before = roll.get();
        seen = version;
        marking.set(true);
        Function<Job, Marked> markAll = work -> read(asked, entries -> {
            List<Student> students = entries.students();
            if (students.isEmpty()) {
                throw Refusal.of("grade.nobody").in(name());
            }
            return new Marked(new Clues(place, entries), before.next(students, asked, work::setProgress));
        });
        start(jobs().track("job.marking", markAll, marked -> {
            clues = marked.clues;
            show(marked.roll);
        }));
    }

    /** Lists the students, and works on them while their files can be read. */
    <T> T read(Assignment asked, Function<Submissions, T> work) {
        List<Path> own = Stream.concat(written.stream(), asked.input().flatMap(InputFile::file).stream())
                .toList();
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
                    }
                });
    }

    /** Stays with the same student, if that one is still there. */
    private void show(Roll marked) {
        Optional<String> id = chosen.get().map(Roll.Row::id);
        if (!marked.warnings().equals(roll.get().warnings())) {
            notices().dismiss(Notice.Tone.TROUBLE);
            marked.warnings().stream().findFirst().map(Notice::warning).ifPresent(notices()::tell);
        }
        choose(marked.rows().stream()
                .filter(row -> id.equals(Optional.of(row.id())))
                .findFirst()
                .or(() -> marked.rows().stream().findFirst()));
        roll.set(marked);
        marking.set(false);
    }
}
