package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ashlife.base.Refusal;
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
    /** A file with its verdict, or with why it could not be read. */
    record Result(Path file, Optional<Verdict> verdict, String trouble) {
        Optional<Verdict.Fault> fault() {
            return verdict.flatMap(Verdict::fault);
        }

        String word() {
            return verdict.isEmpty()
                    ? "unreadable"
                    : fault().isPresent() ? "wrong" : verdict.get().loneBoard().isEmpty() ? "ok" : "unchecked";
        }
    }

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
        results.stream()
                .filter(result -> result.verdict().isEmpty())
                .forEach(result -> terminal.warn(result.trouble()));
        terminal.write(out, wantsTable(csv) ? CheckReport.table(results) : CheckReport.forPeople(results));
        return results.stream()
                .mapToInt(result -> result.verdict().isEmpty()
                        ? Cli.REFUSED
                        : result.fault().isPresent() ? Cli.WRONG : Cli.DONE)
                .max()
                .orElse(Cli.DONE);
    }

    /** In a folder, starting boards and ash maps lie beside the histories and are passed over. */
    private static Optional<Result> check(
            Terminal terminal, Path file, boolean inFolder, Optional<Symbols> cells, LifeLike rule, Edges edges) {
        try {
            return readLife(
                            terminal,
                            file,
                            source -> inFolder && isAshMap(source, Overrides.NONE)
                                    ? Optional.<Verdict>empty()
                                    : Optional.of(Verdict.check(new BoardReader(source, cells), rule, edges)))
                    .filter(verdict -> !inFolder || verdict.boards() > 1)
                    .map(verdict -> new Result(file, Optional.of(verdict), ""));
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
