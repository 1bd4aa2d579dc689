package org.ashlife.life.format;

import java.util.EnumSet;
import java.util.Set;
import org.ashlife.life.Edges;
import org.ashlife.life.World;
import org.ashlife.text.Messages;

/** A part of a file of Life that some formats have no room for. */
public enum Loss {
    RULE,
    STATES,
    EDGES,
    NOTES;

    public static Set<Loss> of(LifeFile file, Format format) {
        Set<Loss> lost = EnumSet.allOf(Loss.class);
        lost.removeIf(loss -> format.holdsEverything() || !loss.happens(file, format));
        return lost;
    }

    public String words(World world) {
        return switch (this) {
            case RULE -> Messages.get("loss.rule", world.rule().toString());
            case STATES -> Messages.get("loss.states");
            case EDGES -> Messages.get(world.hasPlainEdges() ? Messages.key("loss", world.edges()) : "loss.edges");
            case NOTES -> Messages.get("loss.notes");
        };
    }

    private boolean happens(LifeFile file, Format format) {
        World world = file.world();
        return switch (this) {
            case RULE -> !world.rule().isLife();
            case STATES -> world.cells().layers().size() > 1;
            case EDGES ->
                !world.hasPlainEdges() || world.edges() != (format == Format.MPS ? Edges.WALLED : Edges.UNBOUNDED);
            case NOTES -> format != Format.CELLS && !file.notes().isEmpty();
        };
    }
}
