package org.ashlife.homework.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Pictures;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.AshHomework;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.LifeHomework;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.life.Recording;
import org.ashlife.life.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The telling inputs, given to programs that run in this process. */
class DiagnosisTest {
    static Stream<Arguments> mistakes() {
        return Stream.of(
                        LifeHomework.HISTORY_MISTAKES.stream().map(mistake -> Arguments.of(Task.HISTORY, mistake)),
                        LifeHomework.JUDGE_MISTAKES.stream().map(mistake -> Arguments.of(Task.JUDGE, mistake)),
                        AshHomework.MISTAKES.stream().map(mistake -> Arguments.of(Task.ASH, mistake)))
                .flatMap(some -> some);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void eachListedMistakeIsNamedAlone(Task task, String mistake) {
        Examiner examiner = task.examiner();
        List<Problem> failed = new Inputs(task, 1)
                .telling().stream()
                        .filter(problem -> !examiner.examine(problem, answer(problem, mistake)))
                        .toList();
        assertThat(examiner.review(failed.get(0), answer(failed.get(0), mistake))
                        .finding()
                        .codes())
                .isEqualTo(mistake);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void evenOneCaseForATeacherFailsEachMistake(Task task, String mistake) {
        Problem problem = new Inputs(task, 7).cases(1).get(0);
        assertThat(output(problem, mistake)).isNotEqualTo(problem.rightAnswer());
    }

    @ParameterizedTest
    @EnumSource(Task.class)
    void everyInputIsLegalAndARightProgramPassesIt(Task task) {
        var inputs = new Inputs(task, 3);
        assertThat(Stream.of(
                                inputs.telling().stream(),
                                inputs.extremes().stream(),
                                inputs.others().limit(30))
                        .flatMap(some -> some))
                .allSatisfy(problem -> {
                    assertThat(problem.isLegal()).isTrue();
                    assertThat(problem.rightAnswer()).isEqualTo(output(problem, ""));
                    assertThat(task.examiner().examine(problem, answer(problem, "")))
                            .isTrue();
                });
    }

    @Property(tries = 60, seed = "5")
    void aListedMistakeIsNeverRuledOutOrReplacedByARule(@ForAll long seed) {
        var random = new Random(seed);
        String mistake = LifeHomework.STEP_MISTAKES.get(random.nextInt(LifeHomework.STEP_MISTAKES.size() - 1));
        Problem problem = new Inputs(Task.HISTORY, seed).random(5 + random.nextInt(8), 5, 1 + random.nextInt(6), 0.3);
        Examiner examiner = Task.HISTORY.examiner();
        Answer answer = answer(problem, mistake);
        boolean right = examiner.examine(problem, answer);
        assertThat(right).isEqualTo(output(problem, mistake).equals(output(problem, "")));
        assertThat(right
                        || List.of(examiner.review(problem, answer)
                                        .finding()
                                        .codes()
                                        .split(" ", -1))
                                .contains(mistake))
                .as(mistake)
                .isTrue();
    }

    @Test
    void oneStrayCellIsNoListedMistake() {
        var problem = new Problem(Task.HISTORY, Grid.of((Board) Pictures.life(Classes.INPUT)), 10);
        var text = new StringBuilder(Classes.history(""));
        int middle = text.indexOf("Geração 5") + 11 + 4 * 18 + 8;
        text.setCharAt(middle, text.charAt(middle) == '0' ? '1' : '0');
        Answer answer = Answer.read(Task.HISTORY, "test", text.toString(), Optional.empty(), notice -> {});
        Examiner examiner = Task.HISTORY.examiner();
        assertThat(examiner.examine(problem, answer)).isFalse();
        assertThat(examiner.review(problem, answer).finding().codes()).isEmpty();
    }

    @Test
    void aBoardThatIsNotSquareGetsAHintToo() {
        assertThat(Pictures.read("000\n".repeat(9) + "\n" + "000\n".repeat(7) + "010\n000\n", Recording::read)
                        .get(0)
                        .finding()
                        .hint())
                .isPresent();
    }

    @Test
    void aFailureShrinksToTheLeastInputThatShowsIt() {
        Problem wide = new Inputs(Task.JUDGE, 1).random(30, 80, 40, 0.4);
        assertThat(Shrinker.shrink(wide, problem -> problem.grid().width() > 50, () -> true)
                        .input('*'))
                .isEqualTo("1 51 1\n" + ".".repeat(51) + "\n");
    }

    @ParameterizedTest
    @EnumSource(Task.class)
    void aShrunkInputIsStillLegal(Task task) {
        Problem least = Shrinker.shrink(new Inputs(task, 1).random(12, 12, 5, 0.3), problem -> true, () -> true);
        assertThat(List.of(least.isLegal(), least.grid().area()))
                .containsExactly(true, task == Task.HISTORY ? 25 : task == Task.JUDGE ? 1 : 2);
    }

    private static Answer answer(Problem problem, String mistake) {
        return Answer.read(problem.task(), "test", output(problem, mistake), Optional.empty(), notice -> {});
    }

    private static String output(Problem problem, String mistake) {
        String input = problem.input('*');
        return switch (problem.task()) {
            case HISTORY -> new LifeHomework(mistake).history(input, (int) problem.generations());
            case JUDGE -> new LifeHomework(mistake).judge(input);
            case ASH -> new AshHomework(mistake).days(input);
        };
    }
}
