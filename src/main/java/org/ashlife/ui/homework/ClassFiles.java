package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Listings;
import org.ashlife.base.Refusal;
import org.ashlife.base.Table;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.ResultsGuard;
import org.ashlife.homework.classes.Submissions;
import org.ashlife.homework.reports.Feedback;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.session.Exports;

/** What a class's tab writes, and the files that it shows as they were handed in. */
record ClassFiles(ClassTab tab) {
    private static final int MOST_LINES = 2000;
    private static final int MOST_COLUMNS = 400;

    /** The whole class, whatever the filter hides. */
    void exportTable() {
        if (!isReady()) {
            return;
        }
        List<Mark> marks = tab.roll.get().marks();
        Optional<Path> chosen = tab.services().picker().toSave(around(), className() + ".xlsx", Table.EXTENSIONS);
        chosen.ifPresent(file -> Exports.write(tab, tab.openFiles(), file, job -> {
            claim(file);
            return Mark.table(marks);
        }));
    }

    /** The pages go into a folder of their own within the chosen one, so that they replace nothing but earlier pages. */
    void writeFeedback() {
        if (!isReady()) {
            return;
        }
        List<Mark> marks = tab.roll.get().marks();
        int countFrom = tab.settings().countFrom().get();
        tab.services().picker().folder("class.feedbackWhere", around()).ifPresent(chosen -> {
            Path folder = chosen.resolve(className() + "-feedback");
            Function<Job, Path> write = job -> {
                claim(folder);
                Feedback.write(folder, marks, countFrom, done -> job.setProgress((double) done / marks.size()));
                return folder;
            };
            tab.jobs()
                    .commit(
                            "job.saving",
                            write,
                            written -> tab.notices().news("grade.pagesWritten", marks.size(), written));
        });
    }

    void chooseInput() {
        tab.services()
                .picker()
                .file("class.chooseInput", around())
                .ifPresent(file -> tab.setInput(Optional.of(InputFile.of(file))));
    }

    /** Reads the file that a mark was given for, and hands it over with its lines numbered. */
    void list(Mark mark, Consumer<String> done) {
        Assignment asked = tab.assignment.get();
        Function<Submissions, String> listing = found -> found.students().stream()
                .filter(student -> student.name().equals(mark.student()))
                .flatMap(student -> student.files().stream())
                .filter(file -> file.path().equals(mark.file()))
                .findFirst()
                .map(file -> numbered(file.text()))
                .orElseThrow(() -> Refusal.of("error.missing").in(mark.file()));
        tab.jobs().run("job.reading", () -> tab.read(asked, listing), done);
    }

    /** A folder has no extension: "Class 7.A" is not "Class 7.B". */
    private String className() {
        boolean isFolder = tab.file().isPresent() && !FileRole.isZip(tab.name());
        return isFolder ? FilePicker.allowed(tab.name()) : FilePicker.baseName(tab.name());
    }

    private void claim(Path target) {
        ResultsGuard.protect(tab.place, target);
        tab.written.add(target);
    }

    private static String numbered(String text) {
        List<String> lines =
                Listings.cut(text, MOST_LINES, MOST_COLUMNS).lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> String.format(Locale.ROOT, "%4d  %s", i + 1, lines.get(i)))
                .collect(Collectors.joining("\n"));
    }

    private boolean isReady() {
        if (!tab.hasMarks()) {
            tab.notices().news("class.noMarks");
        }
        return tab.hasMarks();
    }

    private Optional<Path> around() {
        // The sample class lies among the settings, where nobody would look for an export.
        return Optional.ofNullable(tab.place.getParent())
                .filter(folder -> !folder.equals(tab.settings().folder()));
    }
}
