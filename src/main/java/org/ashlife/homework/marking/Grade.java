package org.ashlife.homework.marking;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ashlife.base.Table;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Participant;

/**
 * A mark with its score, and whatever the teacher has decided about it.
 *
 * @param isForOlderWork whether the student has handed in other files since that decision
 */
public record Grade(Mark mark, double points, Optional<Decision> decision, boolean isForOlderWork) {

    /** {@code work} has the fingerprint of each student who has a decision. */
    public static Grade of(Mark mark, double points, Map<String, Decision> decisions, Map<String, String> work) {
        String key = mark.student().key();
        Optional<Decision> decision = Optional.ofNullable(decisions.get(key)).filter(said -> !said.isEmpty());
        return new Grade(
                mark,
                points,
                decision,
                decision.filter(said -> !said.work().equals(work.get(key))).isPresent());
    }

    /** It has a column of comments only if there is one. */
    public static Table table(List<Grade> grades) {
        int columns = grades.stream().allMatch(grade -> grade.comment().isEmpty()) ? 6 : 7;
        return new Table(
                List.of("student", "verdict", "causes", "file", "id", "score", "comment")
                        .subList(0, columns),
                grades.stream().map(grade -> grade.row().subList(0, columns)).toList());
    }

    private List<Object> row() {
        Participant student = mark.student();
        return List.of(
                student.name(),
                mark.result().code(),
                mark.finding().codes(),
                mark.file(),
                student.id(),
                score().<Object>map(score -> score).orElse(""),
                comment());
    }

    public boolean isOverridden() {
        return decision.map(Decision::share).isPresent();
    }

    public String comment() {
        return decision.map(Decision::comment).orElse("");
    }

    /** None where this computer could not judge the work, and the teacher has not. */
    public Optional<BigDecimal> score() {
        return scoreOutOf(points);
    }

    /** With at most two decimals. Rounding never gives full marks. */
    public Optional<BigDecimal> scoreOutOf(double most) {
        return decision.map(Decision::share)
                .or(() -> mark.share().stream().boxed().findAny())
                .map(share -> Table.number(share < 1 ? Math.max(0, Math.min(share * most, most - 0.01)) : most, 2));
    }

    /** The score that was earned, whatever the teacher has decided. */
    public Optional<BigDecimal> earned() {
        return new Grade(mark, points, Optional.empty(), false).score();
    }
}
