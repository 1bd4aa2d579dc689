package org.ashlife.life.format;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.UserFolder;
import org.ashlife.life.Conversion;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleFile;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.life.rule.RuleText;

/**
 * The rule that a pattern file names. Its definition may follow the cells in the same file, so it is looked up last,
 * and only then are the states of the cells checked against it.
 */
final class NamedRule {
    private final Source source;
    private final Overrides overrides;
    private final RuleText.Lines definition = new RuleText.Lines();
    private String name = "";
    private long nameLine;
    private Optional<RuleText> leading = Optional.empty();
    private Optional<Topology> topology = Optional.empty();
    /** For each state, the line that had it first. */
    private final long[] firstSeen = new long[Rule.MOST_STATES];

    NamedRule(Source source, Overrides overrides) {
        this.source = source;
        this.overrides = overrides;
    }

    /** Takes the rule and its suffix from the line that was read last. */
    void set(String text) {
        name = RuleSpec.nameIn(text);
        nameLine = source.line();
        topology = RuleSpec.topologyIn(text);
    }

    Optional<Topology> topology() {
        return topology;
    }

    /** Whether the cells will end up on a board, be it the file's own or one that the user asks for. */
    boolean isFinite() {
        return topology.filter(Topology::isFinite).isPresent() || overrides.asksForBoard();
    }

    /** Whether it is known by now to have no more than two states. */
    boolean hasTwoStates() {
        Optional<String> named = name.isEmpty() ? overrides.ruleName() : Optional.of(name);
        return named.map(rule -> !source.head().contains("@RULE")
                        && finder(rule, leading).isSurelyTwoState(rule))
                .orElse(overrides.usual().states() == 2);
    }

    /** Reads a definition that starts at this line, and gives the line at which its pattern starts. */
    String readLeading(String first, Consumer<String> comments) {
        LeadingRule rule = LeadingRule.read(first, source);
        leading = Optional.of(rule.text());
        rule.comments().forEach(comments);
        return rule.header().orElseThrow(() -> source.refusal("ruleFile.noPattern", UserFolder.rules()));
    }

    /** Takes a line of the rule's definition, or says that this is none. */
    boolean defines(String line) {
        return leading.isEmpty() && definition.take(line, source);
    }

    /** Notes that the line that was read last has this state, and gives it back. */
    int state(long state) {
        if (state >= Rule.MOST_STATES) {
            throw Refusal.of("pattern.state", state, Rule.MOST_STATES - 1);
        }
        if (firstSeen[(int) state] == 0) {
            firstSeen[(int) state] = source.line();
        }
        return (int) state;
    }

    /** The file's world: these cells with its edges and its rule, or with those that the user asks for. */
    World world(World cells, long generation) {
        Optional<RuleText> text = leading.or(() -> definition.build(source));
        Optional<Rule> asked = overrides
                .ruleName()
                .map(other -> source.whole(() -> finder(other, text).find(other)));
        Rule own = name.isEmpty()
                ? asked.orElse(overrides.usual())
                : source.at(nameLine, () -> finder(name, text).find(name));
        Rule wanted = asked.orElse(own);
        text.ifPresent(found -> remarkOn(found, own, wanted));
        for (int state = own.states(); state < firstSeen.length; state++) {
            if (firstSeen[state] != 0) {
                throw source.refusal(firstSeen[state], "pattern.states", state, own.toString(), own.states() - 1);
            }
        }
        // A pasted grid may be too small a board for the rule that it lands in.
        World roomy = name.isEmpty() && overrides.usual().range() > 1 ? cells.withEdges(Edges.UNBOUNDED) : cells;
        World world = source.whole(() -> overrides.apply(RuleSpec.frame(roomy, topology), own, wanted));
        if (asked.isPresent()) {
            Conversion.loss(cells.cells(), own, world.rule()).ifPresent(loss -> {
                source.passOver();
                source.tell(loss.toString());
            });
        }
        if (world.differsFromGolly()) {
            source.remark("rule.literal");
        }
        return world.inPhaseWith(generation);
    }

    private RuleFinder finder(String rule, Optional<RuleText> text) {
        Optional<RuleText> near = text.filter(own -> own.defines(rule))
                .or(() -> source.attachment(RuleFinder.fileName(rule), RuleText::read));
        RuleFinder finder = overrides.finder().with(near.stream().toList());
        return source.file().map(finder::beside).orElse(finder);
    }

    /** Whoever edits the rule file beside a pattern should hear that the copy inside the pattern wins. */
    private void remarkOn(RuleText text, Rule own, Rule wanted) {
        if (Stream.of(own, wanted)
                .noneMatch(rule -> rule instanceof RuleFile file && file.text().equals(text.text()))) {
            source.warn(text.firstLine(), "pattern.unusedRule", wanted.toString());
        } else {
            source.file()
                    .flatMap(text::rivalBeside)
                    .ifPresent(rival -> source.remark(text.firstLine(), "pattern.rivalRule", rival.getName()));
        }
    }
}
