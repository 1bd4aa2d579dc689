package org.ashlife.cli;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.cli.CheckReport.Result;
import org.ashlife.homework.classes.Folders;
import org.ashlife.homework.history.Verdict;
import org.ashlife.life.Edges;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Rule;
import org.ashlife.world.reading.Symbols;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks histories against the rule: one file, or a whole class's folder. */
final class CheckCommand extends Subcommand.Printing {

    @Parameters(arity = "1..*", paramLabel = "FILE_OR_FOLDER", descriptionKey = "option.check.files")
    private List<Path> places = new ArrayList<>();

    @Option(names = "--csv", descriptionKey = "option.check.csv")
    private boolean csv;

    @Mixin
    private RuleOptions options = new RuleOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        Edges edges = options.finiteEdges();
        Overrides overrides = options.overrides(null);
        Rule asked = overrides.ruleName().map(overrides.finder()::find).orElse(LifeLike.LIFE);
        LifeLike rule = LifeLike.required(asked.withoutMarks());
        overrides.topology().ifPresent(Edges::plain);
        List<Result> results = new ArrayList<>();
        for (Path place : places) {
            boolean folder = Files.isDirectory(place);
            List<Path> files = folder ? filesBelow(place) : List.of(place);
            try (var progress = new Progress(terminal, files.size())) {
                for (int i = 0; i < files.size(); i++) {
                    progress.reach(i);
                    protect(files.get(i), out);
                    check(terminal, files.get(i), folder, overrides.cells(), rule, edges)
                            .ifPresent(results::add);
                }
            }
        }
        results.stream().map(Result::trouble).filter(not(String::isEmpty)).forEach(terminal::warn);
        var report = new CheckReport(results);
        terminal.write(out, wantsTable(csv) ? report.table() : report.forPeople());
        return results.stream().mapToInt(Result::status).max().orElse(Cli.DONE);
    }

    /** In a folder, starting boards and ash maps lie beside the histories and are passed over. */
    private static Optional<Result> check(
            Terminal terminal, Path file, boolean inFolder, Optional<Symbols> cells, LifeLike rule, Edges edges) {
        try {
            Optional<Verdict> verdict = readLife(terminal, file, source -> {
                boolean isMap = inFolder && isAshMap(source, Overrides.NONE);
                return isMap
                        ? Optional.empty()
                        : Optional.of(Verdict.check(new BoardReader(source, cells), rule, edges));
            });
            return verdict.filter(found -> !inFolder || found.boards() > 1).map(found -> new Result(file, verdict, ""));
        } catch (Refusal refusal) {
            return Optional.of(new Result(file, Optional.empty(), refusal.getMessage()));
        }
    }

    /** A folder that cannot be read is listed too, so that it is reported. */
    private static List<Path> filesBelow(Path folder) throws IOException {
        return Folders.filesAt(folder, ".", FileVisitOption.FOLLOW_LINKS).stream()
                .filter(file ->
                        file.isRefused() || file.name().toLowerCase(Locale.ROOT).endsWith(".mps"))
                .map(file -> folder.resolve(Path.of(file.path()).normalize()))
                .toList();
    }
}
