package org.ashlife.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Content;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.Inputs;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.life.Board;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a random board, or a random input of an exercise. */
final class RandomCommand extends Subcommand.Printing {
    @Parameters(paramLabel = "SIZE", descriptionKey = "option.random.size")
    private String size = "";

    @Option(
            names = "--for",
            paramLabel = "TASK",
            converter = TaskName.class,
            completionCandidates = TaskName.class,
            descriptionKey = "option.random.for")
    private @Nullable Task<?> task;

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.random.n")
    private @Nullable String count;

    @Option(names = "--cloud", paramLabel = "*|#", descriptionKey = "option.cloud")
    private @Nullable String cloud;

    @Option(names = "--density", paramLabel = "D", descriptionKey = "option.random.density")
    private @Nullable String density;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.random.seed")
    private long seed = System.nanoTime();

    @Override
    int run(Terminal terminal) throws IOException {
        Matcher sides = Pattern.compile("(\\d+)(?:[xX×](\\d+))?").matcher(size);
        if (!sides.matches()) {
            throw Refusal.of("random.badSize", size);
        }
        Board blank =
                Board.blank(Limits.parse(sides.group(1)), Limits.parse(sides.group(sides.group(2) == null ? 1 : 2)));
        if (count != null && (task == null || task.generations() != Task.Generations.IN_INPUT)) {
            throw Refusal.of("random.countForJudge");
        }
        if (task != null) {
            Problem problem = input(task, blank.height(), blank.width());
            terminal.write(out, Content.text(text -> text.write(problem.input())));
            return Cli.DONE;
        }
        Board board = blank.random(density == null ? Board.USUAL_DENSITY : share(density), seed);
        terminal.write(
                out,
                Optional.ofNullable(out)
                        .flatMap(Format::forFile)
                        .orElse(Format.MPS)
                        .content(LifeFile.of(board)));
        return Cli.DONE;
    }

    private Problem input(Task<?> asked, int height, int width) {
        long generations = count == null ? 10 : Typed.count(count);
        if (!asked.allows(height, width, generations)) {
            throw Refusal.of("limit.task." + asked.name());
        }
        Inputs inputs = ExerciseOptions.with(Exercise.of(asked), Field.CLOUD, cloud)
                .with(Field.SEED, Long.toString(seed))
                .inputs();
        return inputs.random(height, width, (int) generations, density == null ? inputs.usualShare() : share(density));
    }

    private static double share(String text) {
        Matcher number = Pattern.compile("(\\d*\\.?\\d+)(?:/(\\d+)|(%))?").matcher(text.replace(',', '.'));
        double share = !number.matches()
                ? -1
                : Double.parseDouble(number.group(1))
                        / (number.group(2) != null
                                ? Double.parseDouble(number.group(2))
                                : number.group(3) != null ? 100 : 1);
        if (!(share >= 0 && share <= 1)) {
            throw Refusal.of("random.badDensity", text);
        }
        return share;
    }
}
