package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.engine.tree.Macrocells;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.RuleText;
import org.ashlife.life.rule.TwoState;

/** Golly's macrocell format: comments, and then the nodes of a quadtree, which are left to {@link Macrocells}. */
final class MacrocellFile {
    /** Starts each line of a rule file that is kept among the comments. */
    private static final String DEFINITION = "#@";

    private final Source source;

    private final NoteLines notes = new NoteLines();
    private final NamedRule rule;
    private long generation;

    MacrocellFile(Source source, Overrides overrides) {
        this.source = source;
        rule = new NamedRule(source, overrides);
    }

    LifeFile read() {
        var nodes = new Macrocells(rule::state);
        boolean started = false;
        boolean ended = false;
        for (String text = source.readLine(); text != null; text = source.readLine()) {
            String line =
                    (!started && RuleText.startsAt(text.strip()) ? rule.readLeading(text, notes::add) : text).strip();
            ended |= started && RuleText.startsAt(line);
            if (ended) {
                rule.defines(text);
            } else if (!started || line.isEmpty() || RleReader.isProse(line)) {
                if (!started && line.startsWith("[M2]") && line.contains("$")) {
                    throw Refusal.of("grid.oneLine");
                }
                boolean header = !started && line.toUpperCase(Locale.ROOT).startsWith("[M2]");
                started |= header;
                RleReader.skip(source, header ? "" : line);
            } else if (line.startsWith("#")) {
                comment(line);
            } else {
                nodes.read(line);
            }
        }
        Plane cells = Plane.empty().after(0, source.whole(nodes::cells));
        return new LifeFile(rule.world(cells, generation), notes.build(), generation, Format.MC);
    }

    private void comment(String line) {
        if (line.startsWith(DEFINITION) && rule.defines(line.replaceFirst(DEFINITION + " ?", ""))) {
            return;
        }
        if (line.startsWith("#R")) {
            rule.set(line.substring(2));
        } else if (line.matches("#G *\\d+")) {
            generation = Limits.checkGenerations(Limits.parse(line.substring(2).strip()));
        } else if (line.startsWith("#FRAME")) {
            throw Refusal.of("macrocell.frames");
        } else {
            notes.add(line);
        }
    }

    static void write(LifeFile file, Writer out) throws IOException {
        World world = file.world();
        var plane = (Plane) world.withRule(LifeLike.LIFE, state -> state).withEdges(Edges.UNBOUNDED);
        out.write("[M2] (Ashlife)\n#R " + RuleSpec.of(world) + "\n");
        if (file.generationInPhase() != 0) {
            out.write("#G " + file.generationInPhase() + "\n");
        }
        NoteLines.write(file.notes(), out, "#N ", "#O ", "#C ");
        // Golly 3 refuses anything but nodes and comments here.
        for (String line : file.ruleText().lines().toList()) {
            out.write((DEFINITION + " " + line).strip() + "\n");
        }
        Macrocells.write(plane.cells(), world.rule() instanceof TwoState, out);
    }
}
