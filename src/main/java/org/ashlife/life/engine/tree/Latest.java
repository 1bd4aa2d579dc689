package org.ashlife.life.engine.tree;

import static java.util.Objects.requireNonNull;

import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/** The cells that engines hand on to each other, as layers or as one tree. Neither is made until it is asked for. */
final class Latest {
    private final Law law;
    private @Nullable States<Quadtree> layers;
    private @Nullable Quadtree tree;

    Latest(Law law) {
        this.law = law;
    }

    @SuppressWarnings("ReferenceEquality")
    void set(States<Quadtree> cells) {
        tree = cells == layers ? tree : null;
        layers = cells;
    }

    void set(Quadtree cells) {
        tree = cells;
        layers = null;
    }

    States<Quadtree> layers() {
        if (layers == null) {
            Quadtree whole = requireNonNull(tree);
            layers = law.states() == 2 ? States.of(whole) : Weave.apart(whole, law.layers());
        }
        return layers;
    }

    Quadtree tree() {
        if (tree == null) {
            tree = law.states() == 2 ? layers().layer(0) : Weave.together(layers());
        }
        return tree;
    }

    Region bounds() {
        return tree == null ? layers().bounds() : tree.bounds();
    }
}
