package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.world.reading.Symbols;

/** Marks submissions against one input. It only reads them: nothing that was handed in is ever run. */
public record Grader(Problem problem, Optional<Symbols> cells) {
    private static final int NAMES_SHOWN = 6;

    /** Whatever goes wrong with one student is that student's result. */
    public Mark mark(Student student) {
        return mark(student, problem.exercise());
    }

    private <A extends Answer> Mark mark(Student student, Exercise<A> exercise) {
        try {
            List<Handed> files = student.files();
            var search = new Search<>(files, exercise, problem, cells);
            Optional<Output<A>> output = search.output().or(search::onlyFile);
            if (output.isPresent()) {
                return mark(student.name(), output.get(), search, exercise.examiner());
            }
            String names = names(files.stream().map(Handed::name));
            Refusal none = Refusal.of(files.isEmpty() ? "grade.noFiles" : "grade.noneAmong", names);
            return Mark.without(student.name(), Mark.Result.MISSING, "", none);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            return Mark.without(
                    student.name(),
                    Mark.Result.UNREADABLE,
                    "",
                    Refusal.from(failure).in(student.name()));
        }
    }

    private <A extends Answer> Mark mark(String student, Output<A> output, Search<A> search, Examiner<A> examiner) {
        String file = output.file().path();
        if (output.answer().isEmpty()) {
            return output.refusal()
                    .map(refusal -> Mark.without(student, Mark.Result.UNREADABLE, file, refusal))
                    .orElseGet(() -> Mark.without(
                            student,
                            Mark.Result.MISSING,
                            file,
                            Refusal.of("grade.empty").in(file)));
        }
        A answer = output.answer().get();
        Optional<Grid> ownInput = problem.hasInput() ? Optional.empty() : search.ownInput(output);
        Problem own = ownInput.map(problem::with).orElse(problem);

        boolean right = examiner.examine(own, answer);
        List<String> remarks = new ArrayList<>(output.notices());
        answer.remarks(own).forEach(remark -> remarks.add(file + ": " + remark));
        if (!own.hasInput()) {
            search.damagedInput()
                    .ifPresent(damage -> remarks.add(Messages.get("grade.inputDamaged", damage.getMessage())));
        }
        if (output.file().role() == FileRole.OTHER) {
            remarks.add(Messages.get("grade.lastResort", file));
        }
        List<Output<A>> rivals = search.rivalsOf(output);
        if (!rivals.isEmpty()) {
            remarks.add(Messages.get(
                    "grade.rivals",
                    file,
                    names(rivals.stream().map(rival -> rival.file().path()))));
        }
        Mark.Result result = right ? Mark.Result.OK : Mark.Result.WRONG;
        Review review = examiner.review(own, answer);
        return new Mark(student, result, file, Optional.of(review), Optional.empty(), remarks, !own.hasInput());
    }

    private static String names(Stream<String> files) {
        List<String> first = files.limit(NAMES_SHOWN + 1).toList();
        return first.size() > NAMES_SHOWN
                ? String.join(", ", first.subList(0, NAMES_SHOWN)) + ", …"
                : String.join(", ", first);
    }
}
