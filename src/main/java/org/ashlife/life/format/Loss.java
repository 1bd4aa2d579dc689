package org.ashlife.life.format;

import java.util.EnumSet;
import java.util.Set;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.life.Edges;
import org.ashlife.life.World;

/** A part of a file of Life that some formats have no room for. */
enum Loss {
    RULE,
    STATES,
    EDGES,
    NOTES;

    public static Set<Loss> of(LifeFile file, Format format) {
        Set<Loss> lost = EnumSet.allOf(Loss.class);
        lost.removeIf(loss -> format.holdsEverything() || !loss.happens(file, format));
        return lost;
    }

    public Words words(World world) {
        return switch (this) {
            case RULE -> Words.of("loss.rule", world.rule().toString());
            case STATES -> Words.of("loss.states");
            case EDGES -> Words.of(world.hasPlainEdges() ? Messages.key("loss", world.edges()) : "loss.edges");
            case NOTES -> Words.of("loss.notes");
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
