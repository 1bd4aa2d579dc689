package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.classes.Grader;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.ResultsGuard;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.classes.Submissions;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.reports.Feedback;
import org.ashlife.homework.reports.PlainReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Marks what a class handed in, with a row for every student. */
final class GradeCommand extends Subcommand.Printing {
    @Parameters(
            index = "0",
            paramLabel = "TASK",
            converter = ExerciseName.class,
            completionCandidates = ExerciseName.class,
            descriptionKey = "option.task")
    private Exercise<?> exercise = Exercises.HISTORY;

    @Parameters(index = "1", paramLabel = "SUBMISSIONS", descriptionKey = "option.grade.submissions")
    private Path place = Path.of("");

    @Option(names = "--input", paramLabel = "FILE", descriptionKey = "option.grade.input")
    private @Nullable Path input;

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.grade.n")
    private @Nullable String count;

    @Option(names = "--csv", descriptionKey = "option.grade.csv")
    private boolean csv;

    @Option(names = "--feedback", paramLabel = "FOLDER", descriptionKey = "option.grade.feedback")
    private @Nullable Path feedback;

    @Mixin
    private Options.CountFrom countFrom = new Options.CountFrom();

    @Mixin
    private Options.Cells cells = new Options.Cells();

    @Override
    int run(Terminal terminal) throws IOException {
        protect(place, out);
        Stream.of(feedback, out).filter(Objects::nonNull).forEach(target -> ResultsGuard.protect(place, target));
        var grader = new Grader(problem(terminal), cells.symbols());
        List<Mark> marks = new ArrayList<>();
        try (var submissions = Submissions.open(
                place, Stream.of(input, feedback, out).filter(Objects::nonNull).toList())) {
            List<Student> students = submissions.students();
            if (input == null) {
                submissions.given().forEach(file -> terminal.warn(Messages.get("grade.given", file.path())));
            }
            if (students.isEmpty()) {
                throw Refusal.of("grade.nobody").in(place);
            }
            try (var progress = new Progress(terminal, students.size())) {
                for (Student student : students) {
                    progress.reach(marks.size());
                    marks.add(grader.mark(student));
                }
            }
        }
        for (Mark mark : marks) {
            mark.trouble()
                    .filter(trouble -> mark.result() == Mark.Result.UNREADABLE)
                    .ifPresent(trouble -> terminal.warn(trouble.getMessage()));
            mark.remarks().forEach(terminal::warn);
        }
        Mark.caveat(marks).ifPresent(terminal::warn);
        terminal.write(out, wantsTable(csv) ? Mark.table(marks) : PlainReport.of(marks, countFrom.value()));
        if (feedback != null) {
            try (var progress = new Progress(terminal, marks.size())) {
                Feedback.write(feedback, marks, countFrom.value(), progress::reach);
            }
            terminal.warn(Messages.get("grade.pagesWritten", marks.size(), feedback));
        }
        return marks.stream().allMatch(mark -> mark.result() == Mark.Result.OK) ? Cli.DONE : Cli.WRONG;
    }

    private Problem problem(Terminal terminal) throws IOException {
        OptionalLong generations = count == null ? OptionalLong.empty() : OptionalLong.of(Typed.count(count));
        if (input != null) {
            protect(input, out);
            return terminal.read(input, source -> exercise.input(source, generations, cells.symbols()));
        }
        return exercise.withoutInput(generations.orElse(0)).orElseThrow(() -> Refusal.of("grade.needsInput"));
    }
}
