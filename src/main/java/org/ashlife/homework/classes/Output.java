package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Task;
import org.ashlife.world.reading.Symbols;

/**
 * A file read as an exercise's answer. With neither an answer nor a refusal, it is empty.
 *
 * @param notices how it was read, where that may surprise
 */
public record Output(
        Handed file, String text, Optional<Answer> answer, Optional<Refusal> refusal, List<String> notices) {
    private static final Pattern ROW = Pattern.compile("[\\s\\[|]*([01.OX#*A][\\s,|]*+){3,}+[\\]|]*\\s*");

    public static Output read(Handed file, Task task, Optional<Symbols> cells) {
        String text = "";
        try {
            if (file.role() == FileRole.ARCHIVE && !file.isRefused()) {
                throw Refusal.of("grade.archive").in(file.path());
            }
            text = file.text();
            List<String> notices = new ArrayList<>();
            Optional<Answer> answer = text.isBlank()
                    ? Optional.empty()
                    : Optional.of(Answer.read(task, file.path(), text, cells, notices::add));
            return new Output(file, text, answer, Optional.empty(), notices);
        } catch (Refusal refusal) {
            return new Output(file, text, Optional.empty(), Optional.of(refusal), List.of());
        }
    }

    /** Whether it has the full form of an answer: more than one board or map, or the judge's exact text. */
    boolean isWhole(Task task) {
        return answer.filter(found -> switch (task) {
                    case HISTORY -> found.boards().size() > 1;
                    case JUDGE -> found.exact();
                    case ASH -> found.days().isEmpty() ? found.maps().size() > 1 : found.exact();
                })
                .isPresent();
    }

    /** Whether it was refused though it has rows of cells, or is too large to tell. */
    boolean isDamaged() {
        return refusal.isPresent()
                && (text.lines().limit(200).filter(ROW.asMatchPredicate()).count() > 2 || file.size() > Handed.LIMIT);
    }
}
