package org.ashlife.life.engine.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.packed.Mosaic;
import org.jspecify.annotations.Nullable;

/** The cells that engines hand on to each other: as layers, as one tree or as a mosaic. None is made until it is asked for. */
final class Latest {
    private final Law law;
    private @Nullable States<Quadtree> layers;
    private @Nullable Quadtree tree;
    private @Nullable Mosaic mosaic;

    Latest(Law law) {
        this.law = law;
    }

    /** The other forms are kept if these are the cells that it handed out last. */
    @SuppressWarnings("ReferenceEquality")
    void set(States<Quadtree> cells) {
        tree = cells == layers ? tree : null;
        mosaic = cells == layers && mosaic != null && mosaic.law().equals(law) ? mosaic : null;
        layers = cells;
    }

    void set(Quadtree cells) {
        tree = cells;
        layers = null;
        mosaic = null;
    }

    /** It must be called before the mosaic changes. */
    void set(Mosaic cells) {
        mosaic = cells;
        layers = null;
        tree = null;
    }

    States<Quadtree> layers() {
        if (layers == null && mosaic != null) {
            List<Quadtree> packed = new ArrayList<>();
            for (int layer = 0; layer < law.layers(); layer++) {
                var builder = new TreeBuilder();
                mosaic.tiles().forEachBlock(layer, builder::addBlock);
                packed.add(builder.build());
            }
            layers = new States<>(packed);
        } else if (layers == null) {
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

    Optional<Mosaic> mosaic() {
        return Optional.ofNullable(mosaic);
    }

    /** About how many squares of a level hold any cell. It stops counting soon after {@code enough}. */
    long occupied(int level, long enough) {
        long most = 0;
        for (Quadtree part : tree == null ? layers().layers() : List.of(tree)) {
            most = Math.max(most, part.occupied(level, enough));
        }
        return most;
    }
}
