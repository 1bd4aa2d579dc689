package org.ashlife.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.io.Refusal;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.file.RuleFinder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that change a file's rule, edges and symbols. */
public final class RuleOptions {
    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "option.rule")
    private @Nullable String rule;

    @Option(names = "--rules", paramLabel = "FOLDER", descriptionKey = "option.rules")
    private @Nullable Path folder;

    @Option(names = "--edges", paramLabel = "EDGES", descriptionKey = "option.edges")
    private @Nullable Edges edges;

    @Mixin
    private CellsOption cells = new CellsOption();

    /** A rule's file may lie beside this pattern. */
    public Overrides overrides(@Nullable Path pattern) {
        if (folder != null && !Files.isDirectory(folder)) {
            throw Refusal.of("cli.noRulesFolder").in(folder);
        }
        RuleFinder finder = folder == null ? RuleFinder.USUAL : RuleFinder.USUAL.in(folder);
        var overrides = new Overrides(
                Optional.ofNullable(rule), Optional.ofNullable(edges), cells.symbols(), finder, LifeLike.LIFE, false);
        // A fault in the option is not to be blamed on the file.
        Optional.ofNullable(rule).ifPresent(RuleSpec::topologyIn);
        overrides.ruleName().ifPresent((pattern == null ? finder : finder.beside(pattern))::checkNotation);
        return overrides;
    }

    /** The edges for a command that works on finite boards only. */
    public Edges finiteEdges() {
        if (edges == Edges.UNBOUNDED) {
            throw Refusal.of("cli.finiteOnly");
        }
        return Optional.ofNullable(edges)
                .or(() -> Optional.ofNullable(rule)
                        .flatMap(RuleSpec::topologyIn)
                        .filter(Topology::isFinite)
                        .map(Edges::of))
                .orElse(Edges.WALLED);
    }
}
