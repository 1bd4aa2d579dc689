package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.exercise.Task;

/** Marks outputs against one input. It only reads them: nothing that was handed in is run. */
public record Grader(Problem problem) {

    private static final int NAMES_SHOWN = 6;

    public Mark mark(Student student) {
        return Mark.guarded(student, () -> mark(student, problem.task()));
    }

    /** How many generations the student chose to write, if the task leaves that open. */
    public OptionalLong generationsOf(Student student) {
        try {
            return search(student.files(), problem.task())
                    .output()
                    .flatMap(Output::answer)
                    .map(answer -> answer.generations(problem))
                    .orElse(OptionalLong.empty());
        } catch (Refusal | OutOfMemoryError toldWhenMarked) {
            return OptionalLong.empty();
        }
    }

    private <A extends Answer> Search<A> search(List<Handed> files, Task<A> task) {
        return new Search<>(files, task, problem, problem.exercise().cells());
    }

    private <A extends Answer> Mark mark(Student student, Task<A> task) {
        List<Handed> files = student.files();
        Search<A> search = search(files, task);
        Optional<Output<A>> found = search.output().or(search::onlyFile);
        if (found.isEmpty()) {
            Refusal none = Refusal.of(
                    files.isEmpty() ? "grade.noFiles" : "grade.noneAmong",
                    names(files.stream().map(Handed::name)));
            return Mark.without(student.who(), Mark.Result.MISSING, "", none);
        }
        // The student's own input may show which of two unusual symbols is alive.
        Output<A> output = found.filter(first -> first.refusal().isPresent() && !problem.hasInput())
                .flatMap(first -> search.namedInput(first)
                        .map(input -> Output.read(
                                first.file(),
                                task,
                                problem.with(input),
                                problem.exercise().cells())))
                .orElse(found.get());
        String file = output.file().path();
        if (output.answer().isEmpty()) {
            return output.refusal()
                    .map(refusal -> Mark.without(student.who(), Mark.Result.UNREADABLE, file, refusal))
                    .orElseGet(() -> Mark.without(
                            student.who(),
                            Mark.Result.MISSING,
                            file,
                            Refusal.of("grade.empty").in(file)));
        }
        A answer = output.answer().get();
        Problem own = (problem.hasInput() ? Optional.<Grid>empty() : search.ownInput(output))
                .map(problem::with)
                .orElse(problem);
        Examiner<A> examiner = task.examiner(own.exercise());
        boolean right = examiner.examine(own, answer);
        Review review = examiner.review(own, answer);
        return new Mark(
                student.who(),
                right ? Mark.Result.OK : Mark.Result.WRONG,
                OptionalDouble.of(right ? 1 : examiner.credit(own, answer)),
                file,
                Optional.of(review),
                review.finding(),
                Optional.empty(),
                remarks(output, own, search),
                !own.hasInput(),
                Optional.empty());
    }

    private static <A extends Answer> List<Words> remarks(Output<A> output, Problem own, Search<A> search) {
        String file = output.file().path();
        List<Words> remarks =
                new ArrayList<>(output.notices().stream().map(Words::plain).toList());
        output.answer()
                .orElseThrow()
                .remarks(own)
                .forEach(remark -> remarks.add(Words.joined(": ", List.of(file, remark))));
        if (!own.hasInput()) {
            search.damagedInput().ifPresent(damage -> remarks.add(Words.of("grade.inputDamaged", damage.getMessage())));
        }
        if (output.file().role() == FileRole.OTHER) {
            remarks.add(Words.of("grade.lastResort", file));
        }
        List<Output<A>> rivals = search.rivalsOf(output);
        if (!rivals.isEmpty()) {
            remarks.add(Words.of(
                    "grade.rivals",
                    file,
                    names(rivals.stream().map(rival -> rival.file().path()))));
        }
        return remarks;
    }

    /** The first few. */
    public static String names(Stream<String> files) {
        List<String> first = files.limit(NAMES_SHOWN + 1).toList();
        return first.size() > NAMES_SHOWN
                ? String.join(", ", first.subList(0, NAMES_SHOWN)) + ", …"
                : String.join(", ", first);
    }
}
