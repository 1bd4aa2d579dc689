package org.ashlife.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.api.Reading;
import org.ashlife.base.Refusal;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.format.Overrides;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that change a file's rule, edges and symbols. */
final class RuleOptions {
    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "option.rule")
    private @Nullable String rule;

    @Option(names = "--rules", paramLabel = "FOLDER", descriptionKey = "option.rules")
    private @Nullable Path folder;

    @Option(names = "--edges", paramLabel = "EDGES", descriptionKey = "option.edges")
    private @Nullable Edges edges;

    @Mixin
    private Options.Cells cells = new Options.Cells();

    /** A rule's file may lie beside this pattern. */
    Overrides overrides(@Nullable Path pattern) {
        return Overrides.typed(
                Optional.ofNullable(rule),
                Optional.ofNullable(edges),
                Optional.ofNullable(cells.pair),
                Optional.ofNullable(folder),
                Optional.ofNullable(pattern));
    }

    /** The same, for the API. */
    Reading reading(Terminal terminal) {
        Reading reading = cells.reading(terminal);
        reading = rule == null ? reading : reading.withRule(rule);
        reading = folder == null ? reading : reading.withRulesIn(folder);
        return edges == null ? reading : reading.withEdges(org.ashlife.api.Edges.valueOf(edges.name()));
    }

    /** The edges for a command that works on finite boards only. */
    Edges finiteEdges() {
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
