package org.ashlife.life.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.base.Refusal;
import org.ashlife.life.Conversion;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.reading.Symbols;

/**
 * A rule, edges and symbols that the user asks for, in place of a file's own, and where to look for its rule.
 *
 * @param rule as typed, with any suffix. It is looked up last, since the file may define it.
 * @param usual the rule of a file that names none
 * @param marks whether History's idle marks count when a board is fitted around the cells
 */
public record Overrides(
        Optional<String> rule,
        Optional<Edges> edges,
        Optional<Symbols> cells,
        RuleFinder finder,
        Rule usual,
        boolean marks) {
    public static final Overrides NONE = ofCells(Optional.empty());

    public static Overrides ofCells(Optional<Symbols> cells) {
        return new Overrides(Optional.empty(), Optional.empty(), cells, RuleFinder.USUAL, LifeLike.LIFE, false);
    }

    /** Checks what a user has typed, so that a fault in it is not blamed on the file. A rule's file may lie beside the pattern. */
    public static Overrides typed(
            Optional<String> rule,
            Optional<Edges> edges,
            Optional<String> cells,
            Optional<Path> rules,
            Optional<Path> pattern) {
        rules.filter(folder -> !Files.isDirectory(folder)).ifPresent(folder -> {
            throw Refusal.of("rule.noFolder").in(folder);
        });
        RuleFinder finder = rules.map(RuleFinder.USUAL::in).orElse(RuleFinder.USUAL);
        var overrides = new Overrides(rule, edges, cells.map(Symbols::of), finder, LifeLike.LIFE, false);
        rule.ifPresent(RuleSpec::topologyIn);
        overrides.ruleName().ifPresent(pattern.map(finder::beside).orElse(finder)::checkNotation);
        return overrides;
    }

    public Overrides withEdges(Edges chosen) {
        return new Overrides(rule, Optional.of(chosen), cells, finder, usual, marks);
    }

    /** With the rule and the edges that the file itself has. */
    Overrides withOwnRule() {
        return new Overrides(Optional.empty(), Optional.empty(), cells, finder, usual, marks);
    }

    public Overrides withMarks(boolean kept) {
        return new Overrides(rule, edges, cells, finder, usual, kept);
    }

    public Overrides forPastingInto(Rule target) {
        // A pasted pattern lies on the plane, where not every rule can run.
        boolean runs = target instanceof TwoState || !target.fillsVoid();
        return new Overrides(rule, edges, cells, finder.knowing(target), runs ? target : usual, marks);
    }

    public Optional<String> ruleName() {
        return rule.map(RuleSpec::nameIn);
    }

    public Optional<Topology> topology() {
        return rule.flatMap(RuleSpec::topologyIn);
    }

    boolean asksForBoard() {
        return edgesOr(Edges.UNBOUNDED) != Edges.UNBOUNDED;
    }

    private Edges edgesOr(Edges otherwise) {
        return edges.or(() -> topology().map(Edges::of)).orElse(otherwise);
    }

    /** States that will go take no room on a new board. The rule comes last, because the edges decide whether it is allowed. */
    World apply(World world, Rule own, Rule wanted) {
        World kept = world.withRule(world.rule(), Conversion.between(own, wanted));
        if (wanted.hasMarks() && !marks && edgesOr(world.edges()) != world.edges()) {
            kept = kept.withRule(kept.rule(), Marks::essential);
        }
        World framed = RuleSpec.frame(kept, topology());
        return edges.map(framed::withEdges).orElse(framed).withRule(wanted, state -> state);
    }
}
