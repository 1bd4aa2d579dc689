package org.ashlife.life;

import java.util.List;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.ashlife.world.Symmetry;

/** Random cells of one state. {@code density} is from 0 to 1. */
public record Soup(double density, Symmetry symmetry, int state, long seed) {
    /** The world with the region emptied, and then filled as far as the symmetry reaches. */
    public World poured(World world, Region region) {
        Region box = symmetry.about(region).box();
        int poured = Math.min(state, world.rule().states() - 1);
        // A whole board is too large to be stamped run by run.
        if (world instanceof Board board && box.equals(board.extent())) {
            return board.random(density, seed, symmetry).withRule(world.rule(), one -> one * poured);
        }
        Board cells = Board.blank(box.height(), box.width()).random(density, seed, symmetry);
        Piece<World> piece = Piece.<World>of(cells, cells.extent()).at(box.corner());
        return world.painted(List.of(region), 0).painted(Pieces.runs(cells.live(), piece), poured);
    }
}
