package org.ashlife.ui.homework;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Refusal;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.programs.Report;
import org.ashlife.homework.programs.Trial;
import org.ashlife.ui.document.Neighbours;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.session.Exports;

/** A test of the user's own program. */
final class TrialTab extends Tab {
    /** A word is in quotes, or has no spaces. A backslash is no escape, because Windows has it in paths. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(?<!\\S)'([^']*)'(?!\\S)|\\S+");

    final ObjectProperty<Exercise<?>> exercise = new SimpleObjectProperty<>(Exercises.HISTORY);
    final StringProperty command = new SimpleStringProperty("");
    final StringProperty seconds = new SimpleStringProperty(Long.toString(Trial.USUAL_LIMIT.toSeconds()));
    final ObjectProperty<Character> cloud = new SimpleObjectProperty<>('*');
    final ObjectProperty<Path> home = new SimpleObjectProperty<>(Path.of("").toAbsolutePath());
    final Inspection inspection = new Inspection();

    final ObjectProperty<Optional<Report>> report = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Job>> running = new SimpleObjectProperty<>(Optional.empty());
    private final Neighbours neighbours;

    TrialTab(Services services, Neighbours neighbours) {
        super(services, Messages.get("trial.tab"));
        this.neighbours = neighbours;
        // Reading it is slow the first time, and by then the user may have begun to type.
        jobs().quietly(services.settings()::program, program -> {
            if (program.isPresent() && command.get().isEmpty()) {
                command.set(program.get().command());
                home.set(Path.of(program.get().folder()).toAbsolutePath());
                Exercises.named(program.get().exercise()).ifPresent(exercise::set);
            }
        });
        // A verdict must not stand under another exercise or another program.
        Stream.<ObservableValue<?>>of(exercise, command, cloud, home)
                .forEach(setting -> setting.subscribe((old, now) -> forget()));
    }

    /** Asks for the program's file, and writes the command that usually runs one of its kind. */
    void chooseProgram() {
        services().picker().file("trial.choose", Optional.of(home.get())).ifPresent(file -> {
            String runner = switch (FilePicker.extension(file)) {
                case "py" -> OperatingSystem.current() == OperatingSystem.WINDOWS ? "py " : "python3 ";
                case "java", "class" -> "java ";
                case "jar" -> "java -jar ";
                case "js" -> "node ";
                default -> "";
            };
            home.set(requireNonNull(file.getParent()));
            String program = file.getFileName().toString().replaceFirst("\\.class$", "");
            command.set(runner + program.replaceFirst(".*\\s.*", "\"$0\""));
            if (FilePicker.extension(file).matches("c|cc|cpp|cs|pas|rs|go")) {
                notices().warn(Messages.get("trial.compile", file.getFileName()));
            }
        });
    }

    void start() {
        List<String> words = WORD.matcher(command.get())
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 0))
                .toList();
        forget();
        try {
            if (words.isEmpty()) {
                throw Refusal.of("trial.noCommand");
            }
            settings()
                    .remember(new Settings.Program(
                            exercise.get().name(), command.get(), home.get().toString()));
            Duration limit = Trial.limitOf(seconds.get());
            var trial = new Trial(
                    exercise.get(), words, home.get(), limit, Trial.USUAL_SEED, cloud.get(), Optional.empty());
            Job job = jobs().track("job.testing", work -> trial.run(work::setProgress), this::show);
            running.set(Optional.of(
                    job.afterwards(() -> running.set(running.get().filter(other -> !other.equals(job))))));
        } catch (Refusal refusal) {
            notices().report(refusal);
        }
    }

    void saveInput() {
        report.get().flatMap(Report::failure).ifPresent(failure -> {
            String extension = exercise.get().probe().isPresent() ? "mps" : "in";
            Optional<Path> chosen =
                    services().picker().toSave(Optional.of(home.get()), "failing." + extension, List.of(extension));
            var open = new OpenFiles(Optional.empty(), neighbours.filesBeside(this));
            Content input = Content.text(out -> out.write(failure.input()));
            chosen.ifPresent(file -> Exports.write(this, open, file, job -> input));
        });
    }

    private void forget() {
        running.get().ifPresent(Job::cancel);
        notices().dismiss(Notice.Tone.TROUBLE);
        inspection.show(Optional.empty());
        report.set(Optional.empty());
    }

    private void show(Report ended) {
        inspection.show(ended.review());
        report.set(Optional.of(ended));
    }
}
