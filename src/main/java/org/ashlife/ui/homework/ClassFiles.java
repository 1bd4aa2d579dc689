package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Listings;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Table;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.FileRole;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.ResultsGuard;
import org.ashlife.homework.classes.Submissions;
import org.ashlife.homework.marking.Grade;
import org.ashlife.homework.programs.Project;
import org.ashlife.homework.reports.Feedback;
import org.ashlife.homework.reports.Gradebook;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.session.Exports;

/** What a class's tab writes, and the files that it shows as they were handed in. */
record ClassFiles(ClassTab tab) {
    private static final int MOST_LINES = 2000;
    private static final int MOST_COLUMNS = 400;

    /** The whole class, whatever the filter hides. */
    void exportTable() {
        grades().ifPresent(grades -> toSave(".xlsx", Table.EXTENSIONS)
                .ifPresent(file -> Exports.write(tab, tab.openFiles(), file, job -> {
                    claim(file);
                    return Grade.table(grades);
                })));
    }

    /** The pages go into a folder of their own within the chosen one, so that they replace nothing but earlier pages. */
    void writePages() {
        int countFrom = tab.settings().countFrom().get();
        grades().map(Feedback::due)
                .ifPresent(grades -> tab.services()
                        .picker()
                        .folder("class.feedbackWhere", around())
                        .ifPresent(chosen -> {
                            Path folder = chosen.resolve(className() + "-feedback");
                            Function<Job, Path> write = job -> {
                                claim(folder);
                                Feedback.write(folder, grades, countFrom, job::setProgress);
                                return folder;
                            };
                            tab.jobs()
                                    .commit(
                                            "job.saving",
                                            write,
                                            written ->
                                                    tab.notices().news("grade.pagesWritten", grades.size(), written));
                        }));
    }

    void writeZip() {
        int countFrom = tab.settings().countFrom().get();
        grades().map(Feedback::due)
                .ifPresent(grades -> toSave("-feedback.zip", List.of("zip")).ifPresent(file -> {
                    Feedback.undeliverable(grades)
                            .ifPresent(who -> tab.notices().warn(who.toString()));
                    Exports.write(tab, tab.openFiles(), file, job -> {
                        claim(file);
                        return Feedback.zip(grades, countFrom, job::setProgress);
                    });
                }));
    }

    /** The worksheet is filled in before a name is asked for, so that a wrong one costs no second dialog. */
    void fillGradebook() {
        grades().ifPresent(grades -> tab.services()
                .picker()
                .file("class.whichGradebook", around())
                .ifPresent(worksheet -> tab.jobs()
                        .run("job.reading", () -> Gradebook.fill(worksheet, grades), filled -> {
                            tab.written.add(worksheet);
                            String name = FilePicker.baseName(String.valueOf(worksheet.getFileName()))
                                    + Messages.get("class.filledSuffix") + ".csv";
                            tab.services()
                                    .picker()
                                    .toSave(Optional.ofNullable(worksheet.getParent()), name, List.of("csv"))
                                    .ifPresent(file -> write(filled, file));
                        })));
    }

    private void write(Gradebook filled, Path file) {
        OpenFiles open = tab.openFiles();
        Function<Job, Path> write = job -> {
            open.refuse(file, true);
            claim(file);
            SafeFile.write(file, filled.content());
            return file;
        };
        tab.jobs().commit("job.saving", write, written -> {
            tab.notices().news("gradebook.written", filled.filled(), written);
            if (!filled.remarks().isEmpty()) {
                tab.notices().warn(Words.joined(" ", filled.remarks()).toString());
            }
        });
    }

    private Optional<Path> toSave(String ending, List<String> extensions) {
        return tab.services().picker().toSave(around(), className() + ending, extensions);
    }

    void chooseInput() {
        tab.services()
                .picker()
                .file("class.chooseInput", around())
                .ifPresent(file -> tab.setInput(Optional.of(InputFile.of(file))));
    }

    /** Reads the file that a mark was given for, or a program's whole source, and hands it over with its lines numbered. */
    void list(Mark mark, Consumer<String> done) {
        Assignment asked = tab.assignment.get();
        Function<Submissions, String> listing = found -> found.students().stream()
                .filter(student -> student.who().equals(mark.student()))
                .findFirst()
                .flatMap(student -> mark.testing().isPresent()
                        ? Project.among(student.files()).map(ClassFiles::numbered)
                        : student.files().stream()
                                .filter(file -> file.path().equals(mark.file()))
                                .findFirst()
                                .map(file -> numbered(file.text())))
                .orElseThrow(() -> Refusal.of("error.missing").in(mark.file()));
        tab.jobs().run("job.reading", () -> tab.read(asked, listing), done);
    }

    private static String numbered(Project project) {
        return Stream.concat(project.sources().entrySet().stream(), project.recipes().entrySet().stream())
                .sorted(Comparator.comparing(file -> !file.getKey().equals(project.main())))
                .map(file -> "── " + file.getKey() + " ──\n" + numbered(file.getValue()))
                .collect(Collectors.joining("\n\n"));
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

    private Optional<List<Grade>> grades() {
        if (!tab.hasMarks()) {
            tab.notices().news("class.noMarks");
        }
        return Optional.of(tab.grades()).filter(any -> tab.hasMarks());
    }

    private Optional<Path> around() {
        // The sample class lies among the settings, where nobody would look for an export.
        return Optional.ofNullable(tab.place.getParent())
                .filter(folder -> !folder.equals(tab.settings().folder()));
    }
}
