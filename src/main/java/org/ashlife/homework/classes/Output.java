package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.world.reading.Symbols;

/**
 * A file read as an exercise's answer. With neither an answer nor a refusal, it is empty.
 *
 * @param notices how it was read, where that may surprise
 */
public record Output<A extends Answer>(
        Handed file, String text, Optional<A> answer, Optional<Refusal> refusal, List<String> notices) {
    private static final Pattern ROW = Pattern.compile("[\\s\\[|]*([01.OX#*A][\\s,|]*+){3,}+[\\]|]*\\s*");

    public static <A extends Answer> Output<A> read(
            Handed file, Task<A> task, Problem problem, Optional<Symbols> cells) {
        String text = "";
        try {
            if (file.role() == FileRole.ARCHIVE) {
                throw file.whyClosed();
            }
            text = file.text();
            List<String> notices = new ArrayList<>();
            Optional<A> answer = text.isBlank()
                    ? Optional.empty()
                    : Optional.of(task.read(file.path(), text, problem, cells, notices::add));
            return new Output<>(file, text, answer, Optional.empty(), notices);
        } catch (Refusal refusal) {
            return new Output<>(file, text, Optional.empty(), Optional.of(refusal), List.of());
        }
    }

    boolean isWhole() {
        return answer.filter(Answer::isWhole).isPresent();
    }

    /** Whether it was refused though it has rows of cells, or is too large to tell. */
    boolean isDamaged() {
        return refusal.isPresent()
                && (text.lines().limit(200).filter(ROW.asMatchPredicate()).count() > 2 || file.size() > Handed.LIMIT);
    }
}
