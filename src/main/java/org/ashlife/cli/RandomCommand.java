package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Content;
import org.ashlife.base.Limits;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.homework.programs.Inputs;
import org.ashlife.life.Board;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a random board, or a random input of an exercise. */
@Command(name = "random")
final class RandomCommand extends Subcommand {
    @Parameters(paramLabel = "SIZE", descriptionKey = "option.random.size")
    private String size = "";

    @Option(names = "--for", paramLabel = "TASK", descriptionKey = "option.random.for")
    private @Nullable Task task;

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.random.n")
    private @Nullable String count;

    @Mixin
    private CloudOption cloud = new CloudOption();

    @Option(names = "--density", paramLabel = "D", descriptionKey = "option.random.density")
    private @Nullable String density;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "option.random.seed")
    private long seed = System.nanoTime();

    @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.out")
    private @Nullable Path out;

    @Override
    int run(Terminal terminal) throws IOException {
        Matcher sides = Pattern.compile("(\\d+)(?:[xX×](\\d+))?").matcher(size);
        if (!sides.matches()) {
            throw Refusal.of("random.badSize", size);
        }
        Board blank =
                Board.blank(Limits.parse(sides.group(1)), Limits.parse(sides.group(sides.group(2) == null ? 1 : 2)));
        if (count != null && task != Task.JUDGE) {
            throw Refusal.of("random.countForJudge");
        }
        if (task != null) {
            Problem problem = input(task, blank.height(), blank.width());
            terminal.write(out, Content.text(text -> text.write(problem.input(cloud.symbol()))));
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

    private Problem input(Task exercise, int height, int width) {
        long generations = exercise == Task.ASH ? 0 : count == null ? 10 : Typed.count(count);
        if (!exercise.allows(height, width, generations)) {
            throw Refusal.of(Messages.key("limit.task", exercise));
        }
        double usual = exercise == Task.ASH ? 0.04 : exercise == Task.JUDGE ? Board.USUAL_DENSITY : 0.25;
        return new Inputs(exercise, seed)
                .random(height, width, (int) generations, density == null ? usual : share(density));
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
