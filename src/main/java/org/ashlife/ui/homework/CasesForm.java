package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.ashlife.base.Messages;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.reports.Cases;
import org.ashlife.homework.reports.JudgeLayout;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.session.Session;

/** Asks which exercise's tests to write, and for which judge. */
final class CasesForm {

    private record Offer(String name, Supplier<Exercise> exercise) {}

    private CasesForm() {}

    /** The exercises that are open are offered first, and of those the one in front. */
    static Form of(Session session) {
        Tab front = session.tabs().front().orElseThrow();
        Stream<Offer> open = session.tabs().all().stream()
                .sorted(Comparator.comparing(tab -> !tab.equals(front)))
                .flatMap(tab -> tab instanceof ExerciseTab set
                        ? Stream.of(new Offer(set.name(), set.entries.get()::exercise))
                        : Stream.empty());
        Stream<Offer> builtIn = Stream.of(Tasks.JUDGE, Tasks.ASH, Tasks.HISTORY)
                .map(Chosen::of)
                .map(task -> new Offer(task.name(), task::exercise));

        var form = new Form("cases.write");
        ComboBox<Offer> exercise = form.add(
                "class.exercise",
                Controls.picker("class.exercise", Stream.concat(open, builtIn).toList(), Offer::name));
        ComboBox<JudgeLayout> layout = form.add(
                "cases.layout",
                Controls.picker(
                        "cases.layout", List.of(JudgeLayout.values()), judge -> Messages.name("cases.layout", judge)));
        form.add(Controls.prose(Messages.get("cases.about"), "muted"));
        return form.onSubmit(
                "export.save",
                () -> front.services()
                        .picker()
                        .folder("cases.where", front.folder())
                        .ifPresent(around -> {
                            String name = FilePicker.baseName(exercise.getValue().name) + "-"
                                    + Cause.codeOf(layout.getValue()).replace("plain", Messages.get("cases.folder"));
                            write(front, exercise.getValue().exercise, layout.getValue(), around.resolve(name), false);
                        }));
    }

    private static void write(Tab tab, Supplier<Exercise> exercise, JudgeLayout layout, Path folder, boolean agreed) {
        Function<Job, Runnable> writing = job -> {
            Cases cases = Cases.of(exercise.get(), layout, folder);
            if (!agreed && cases.differing().isPresent()) {
                return () -> tab.notices()
                        .confirm(
                                Messages.get("cases.replace", folder),
                                "save.replace",
                                () -> write(tab, exercise, layout, folder, true));
            }
            Optional<Path> stale = cases.write(folder);
            return () -> {
                tab.notices().news("cases.written", cases.count(), folder);
                stale.ifPresent(file -> tab.notices().warn(Messages.get("cases.stale", file)));
            };
        };
        tab.jobs().commit("job.saving", writing, Runnable::run);
    }
}
