package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.reports.Worksheet;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.Overrides;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a page to print, with grids to fill in, and a page with the answers. */
final class WorksheetCommand extends Subcommand.Filter {
    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.worksheet.n")
    private int count = 3;

    @Option(names = "--title", paramLabel = "TEXT", descriptionKey = "option.worksheet.title")
    private @Nullable String title;

    @Option(names = "--answers", paramLabel = "FILE", descriptionKey = "option.worksheet.answers")
    private @Nullable Path answers;

    @Option(names = "--first-day", paramLabel = "0|1", descriptionKey = "option.firstDay")
    private String firstDay = "0";

    @Mixin
    private Options.CountFrom countFrom = new Options.CountFrom();

    @Mixin
    private RuleOptions rule = new RuleOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        protect(file, out);
        protect(file, answers);
        if (answers != null
                && out != null
                && answers.toAbsolutePath()
                        .normalize()
                        .equals(out.toAbsolutePath().normalize())) {
            throw Refusal.of("worksheet.sameFile");
        }
        int first = Options.CountFrom.zeroOrOne(firstDay, "--first-day");
        Overrides overrides = rule.overrides(file);
        Supplier<Worksheet> sheet = terminal.read(file, source -> {
            if (isAshMap(source, overrides)) {
                Scenario map = PuzzleKind.SCENARIO.read(source).scenario();
                return () -> Worksheet.of(map, count, first);
            }
            World world = LifeFile.read(source, overrides).world();
            return () -> Worksheet.of(world, count);
        });
        Worksheet worksheet = about(file, sheet);
        String heading = title == null ? Messages.get("worksheet.title") : title;
        terminal.write(
                out,
                worksheet.page(
                        heading, countFrom.value(), answers == null ? Worksheet.Part.BOTH : Worksheet.Part.QUESTIONS));
        if (answers != null) {
            terminal.write(answers, worksheet.page(heading, countFrom.value(), Worksheet.Part.ANSWERS));
        }
        return Cli.DONE;
    }
}
