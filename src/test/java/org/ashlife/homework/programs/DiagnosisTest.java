package org.ashlife.homework.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Pictures;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.classes.Grader;
import org.ashlife.homework.classes.Handed;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Participant;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.AshHomework;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.LifeHomework;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The telling inputs, given to programs that run in this process. */
class DiagnosisTest {
    static Stream<Arguments> mistakes() {
        return Stream.of(
                        LifeHomework.HISTORY_MISTAKES.stream().map(mistake -> Arguments.of(Tasks.HISTORY, mistake)),
                        LifeHomework.JUDGE_MISTAKES.stream().map(mistake -> Arguments.of(Tasks.JUDGE, mistake)),
                        AshHomework.MISTAKES.stream().map(mistake -> Arguments.of(Tasks.ASH, mistake)))
                .flatMap(some -> some);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    <A extends Answer> void eachListedMistakeIsNamedAlone(Task<A> exercise, String mistake) {
        Examiner<A> examiner = exercise.examiner(Exercise.of(exercise));
        List<Problem> failed = Classes.inputs(exercise, 1).telling().stream()
                .filter(problem -> !examiner.examine(problem, answer(exercise, problem, mistake)))
                .toList();
        assertThat(examiner.review(failed.get(0), answer(exercise, failed.get(0), mistake))
                        .finding()
                        .codes())
                .isEqualTo(mistake);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void evenOneCaseForATeacherFailsEachMistake(Task<?> exercise, String mistake) {
        Problem problem = Exercise.of(exercise)
                .with(Exercise.Field.SEED, "7")
                .with(Exercise.Field.TESTS, "1")
                .inputs()
                .cases()
                .get(0);
        assertThat(output(problem, mistake)).isNotEqualTo(problem.rightAnswer());
    }

    @ParameterizedTest
    @FieldSource("org.ashlife.homework.Tasks#ALL")
    <A extends Answer> void everyInputIsLegalAndARightProgramPassesIt(Task<A> exercise) {
        var inputs = Classes.inputs(exercise, 3);
        assertThat(Stream.of(
                                inputs.telling().stream(),
                                inputs.extremes().stream(),
                                inputs.others().limit(30))
                        .flatMap(some -> some))
                .allSatisfy(problem -> {
                    assertThat(problem.isLegal()).isTrue();
                    assertThat(problem.rightAnswer()).isEqualTo(output(problem, ""));
                    assertThat(exercise.examiner(Exercise.of(exercise)).examine(problem, answer(exercise, problem, "")))
                            .isTrue();
                });
    }

    @Property(tries = 60, seed = "5")
    void aListedMistakeIsNeverRuledOutOrReplacedByARule(@ForAll long seed) {
        var random = new Random(seed);
        String mistake = LifeHomework.STEP_MISTAKES.get(random.nextInt(LifeHomework.STEP_MISTAKES.size() - 1));
        Problem problem =
                Classes.inputs(Tasks.HISTORY, seed).random(5 + random.nextInt(8), 5, 1 + random.nextInt(6), 0.3);
        Mark mark = mark(problem, output(problem, mistake));
        boolean right = mark.result() == Mark.Result.OK;

        assertThat(right).isEqualTo(output(problem, mistake).equals(output(problem, "")));
        assertThat(right || List.of(mark.finding().codes().split(" ", -1)).contains(mistake))
                .as(mistake)
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"B36/S23", "B2/S", "B3/S012345678", "B0/S8", "B/S"})
    void everyRuleHasItsTestsAndEvenOneFailsLife(String rule) {
        Problem test = Exercise.of(Tasks.JUDGE)
                .with(Exercise.Field.RULE, rule)
                .with(Exercise.Field.TESTS, "1")
                .inputs()
                .cases()
                .get(0);

        assertThat(LifeHomework.RIGHT.judge(test.input())).isNotEqualTo(test.rightAnswer());
    }

    @Test
    void aJudgeThatPrintsEveryGenerationIsWrong() {
        var blinker = new Problem(Exercise.of(Tasks.JUDGE), Grid.drawn("...", "OOO", "..."), 1);

        assertThat(Stream.of("...\nOOO\n...\n.O.\n.O.\n.O.\n", "G0\n...\nOOO\n...\nG1\n.O.\n.O.\n.O.\n"))
                .map(output -> mark(blinker, output).finding().codes())
                .containsOnly("every-generation");
    }

    @Test
    void testsRewardNoConstantAnswer() {
        assertThat(Exercise.of(Tasks.JUDGE)
                        .with(Exercise.Field.EDGES, "wrapped")
                        .inputs()
                        .tests())
                .hasSize(20)
                .filteredOn(test -> !test.rightAnswer().contains("O"))
                .hasSize(1);
        assertThat(Exercise.of(Tasks.HISTORY).inputs().tests().stream()
                        .map(Problem::generations)
                        .distinct())
                .containsExactly(10L, 13L, 16L);
    }

    @Test
    void aSlipInALabelCutsNoHistory() {
        var problem = new Problem(Exercise.of(Tasks.HISTORY), Grid.of((Board) Pictures.life(Classes.INPUT)), 10);

        assertThat(Stream.of(
                        Classes.history("").replace("ão 5", "ão 7"),
                        Classes.history("").replace("Geração", "Original após")))
                .map(output -> mark(problem, output).result())
                .containsOnly(Mark.Result.OK);
    }

    @Test
    void oneStrayCellIsNoListedMistake() {
        var problem = new Problem(Exercise.of(Tasks.HISTORY), Grid.of((Board) Pictures.life(Classes.INPUT)), 10);
        var text = new StringBuilder(Classes.history(""));
        int middle = text.indexOf("Geração 5") + 11 + 4 * 18 + 8;
        text.setCharAt(middle, text.charAt(middle) == '0' ? '1' : '0');
        Mark mark = mark(problem, text.toString());

        assertThat(List.of(mark.result(), mark.finding().codes())).containsExactly(Mark.Result.WRONG, "");
    }

    @Test
    void aBoardThatIsNotSquareGetsAHintToo() {
        assertThat(Pictures.read(
                                "000\n".repeat(9) + "\n" + "000\n".repeat(7) + "010\n000\n",
                                source -> Recording.read(source, Optional.empty()))
                        .get(0)
                        .review()
                        .finding()
                        .hint())
                .isPresent();
    }

    @Test
    void aFailureShrinksToTheLeastInputThatShowsIt() {
        Problem wide = Classes.inputs(Tasks.JUDGE, 1).random(30, 80, 40, 0.4);
        assertThat(Shrinker.shrink(wide, problem -> problem.grid().width() > 50, () -> true)
                        .input())
                .isEqualTo("1 51 1\n" + ".".repeat(51) + "\n");
    }

    @ParameterizedTest
    @FieldSource("org.ashlife.homework.Tasks#ALL")
    void aShrunkInputIsStillLegal(Task<?> exercise) {
        Problem least =
                Shrinker.shrink(Classes.inputs(exercise, 1).random(12, 12, 5, 0.3), problem -> true, () -> true);
        assertThat(List.of(least.isLegal(), least.grid().area()))
                .containsExactly(true, exercise.equals(Tasks.HISTORY) ? 25 : exercise.equals(Tasks.JUDGE) ? 1 : 2);
    }

    private static <A extends Answer> A answer(Task<A> exercise, Problem problem, String mistake) {
        return exercise.read("test", output(problem, mistake), problem, Optional.empty(), notice -> {});
    }

    private static Mark mark(Problem problem, String output) {
        var file = new Handed("output", output.length(), 0, () -> new ByteArrayInputStream(output.getBytes(UTF_8)));
        return new Grader(problem).mark(new Student(Participant.named("A"), List.of(file)));
    }

    private static String output(Problem problem, String mistake) {
        String input = problem.input();
        return switch (problem.task().name()) {
            case "history" -> new LifeHomework(mistake).history(input, (int) problem.generations());
            case "judge" -> new LifeHomework(mistake).judge(input);
            default -> new AshHomework(mistake).days(input);
        };
    }
}
