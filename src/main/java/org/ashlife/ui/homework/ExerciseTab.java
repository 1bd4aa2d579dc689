package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.homework.ExerciseFile;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.reports.Handout;
import org.ashlife.homework.reports.Statement;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.FormTab;
import org.ashlife.ui.document.Neighbours;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.jspecify.annotations.Nullable;

/** An exercise being set: its fields as they are typed, and the statement that they make. */
final class ExerciseTab extends FormTab {

    /** What is typed for another task is kept, in case the teacher goes back to it. */
    record Entries(Task<?> task, Map<Field, String> fields) {

        String text(Field field) {
            return fields.getOrDefault(field, "");
        }

        /** Refuses the first field that is wrong, by its name. It may look for a rule's file, so it is not for the FX thread. */
        Exercise exercise() {
            var exercise = new Exercise(task, Map.of(), true);
            for (Field field : Field.values()) {
                try {
                    exercise = field.appliesTo(task) ? exercise.with(field, text(field)) : exercise;
                } catch (Refusal refusal) {
                    throw refusal.in(label(field));
                }
            }
            var unused = exercise.given(label(Field.INPUT));
            return exercise;
        }
    }

    final ObjectProperty<Entries> entries;
    final ObjectProperty<Optional<Statement>> statement = new SimpleObjectProperty<>(Optional.empty());

    /** Why the fields make no exercise, or nothing. */
    final StringProperty trouble = new SimpleStringProperty("");

    private final Neighbours neighbours;
    private Entries saved;
    private @Nullable Job previewing;

    private ExerciseTab(Services services, Neighbours neighbours, Exercise exercise) {
        super(services, Messages.get("setting.tab"));
        this.neighbours = neighbours;
        saved = new Entries(exercise.task(), Map.copyOf(exercise.stated()));
        entries = new SimpleObjectProperty<>(saved);
    }

    /** It has a seed of its own, so that no student can make its tests. */
    static ExerciseTab blank(Services services, Neighbours neighbours) {
        long seed = ThreadLocalRandom.current().nextLong(100_000_000, 1_000_000_000);
        return new ExerciseTab(services, neighbours, Exercise.of(Tasks.JUDGE).with(Field.SEED, Long.toString(seed)));
    }

    /** Not for the FX thread. */
    static ExerciseTab read(Services services, Neighbours neighbours, Path path) {
        BackingFile file = BackingFile.look(path);
        return Source.read(path, warning -> {}, source -> {
            var tab = new ExerciseTab(services, neighbours, ExerciseFile.read(source));
            tab.setFile(file.with(file.stamp(), !source.wasReadInPart()));
            return tab;
        });
    }

    static String label(Field field) {
        return Messages.name("setting", field);
    }

    void set(Task<?> task) {
        edit(new Entries(task, entries.get().fields));
    }

    void set(Field field, String text) {
        Map<Field, String> fields = new HashMap<>(entries.get().fields);
        fields.put(field, text);
        fields.remove(field, "");
        edit(new Entries(entries.get().task, fields));
    }

    private void edit(Entries edited) {
        entries.set(edited);
        preview();
    }

    /** While a field is wrong, the last statement stays. */
    void preview() {
        if (previewing != null) {
            previewing.cancel();
        }
        Entries now = entries.get();
        Consumer<Statement> show = made -> {
            statement.set(Optional.of(made));
            trouble.set("");
        };
        previewing = jobs().run("job.working", () -> Statement.of(now.exercise()), show)
                .onFailure(failure -> trouble.set(Refusal.from(failure).getMessage()));
    }

    @Override
    public Object version() {
        return entries.get();
    }

    @Override
    public boolean isUnsaved() {
        return !entries.get().equals(saved);
    }

    @Override
    public void save(Runnable then) {
        whenSaved(chosen -> then.run());
    }

    @Override
    public void saveAs() {
        pickFile(chosen -> {});
    }

    /** A class is marked by the file, so nothing is handed out or marked before that is what the form says. */
    void whenSaved(Consumer<Chosen> then) {
        file().ifPresentOrElse(own -> write(own.path(), false, then), () -> pickFile(then));
    }

    void handOut() {
        whenSaved(chosen -> services()
                .picker()
                .folder("setting.handOutWhere", folder())
                .ifPresent(around -> {
                    Path folder = around.resolve(FilePicker.baseName(name()) + Messages.get("setting.handoutSuffix"));
                    Function<Job, Path> write = job -> {
                        Handout.write(chosen.exercise(), folder);
                        return folder;
                    };
                    jobs().commit("job.saving", write, written -> {
                        notices().news("handout.written", written);
                        if (!chosen.exercise().states(Field.SEED)) {
                            notices().warn(Messages.get("handout.noSeed"));
                        }
                    });
                }));
    }

    private void pickFile(Consumer<Chosen> then) {
        if (!trouble.get().isEmpty()) {
            notices().warn(trouble.get());
            return;
        }
        String title = entries.get().text(Field.TITLE).strip();
        String name = file().isPresent() ? name() : (title.isEmpty() ? name() : FilePicker.allowed(title)) + ".json";
        services()
                .picker()
                .toSave(folder(), name, List.of("json"))
                .ifPresent(file -> write(file.toAbsolutePath().normalize(), true, then));
    }

    /** Unless the user has agreed to replace the file, one that holds something else than was read is asked about. */
    private void write(Path path, boolean agreed, Consumer<Chosen> then) {
        Entries version = entries.get();
        boolean edited = isUnsaved();
        var open = new OpenFiles(file(), neighbours.filesBeside(this));
        Function<Job, Runnable> writing = job -> {
            var chosen = new Chosen(version.exercise(), Optional.of(path));
            open.refuse(path, false);
            String stamp = BackingFile.look(path).stamp();
            Optional<BackingFile> own = open.own().filter(any -> !agreed && !stamp.equals(BackingFile.GONE));
            boolean changed = own.filter(file -> !file.stamp().equals(stamp)).isPresent();
            if (own.isPresent() && !changed && !edited) {
                return () -> then.accept(chosen);
            }
            if (changed || own.filter(file -> !file.whole()).isPresent()) {
                return () -> notices()
                        .confirm(
                                Messages.get(changed ? "save.changed" : "save.readInPart", path.getFileName()),
                                "save.replace",
                                () -> write(path, true, then));
            }
            SafeFile.write(path, ExerciseFile.content(chosen.exercise()));
            BackingFile written = BackingFile.look(path);
            return () -> {
                setFile(written);
                settings().remember(path);
                notices().dismiss(Notice.Tone.TROUBLE);
                saved = version;
                then.accept(chosen);
            };
        };
        jobs().commit("job.saving", writing, Runnable::run);
    }
}
