package org.ashlife.life;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Limits;
import org.ashlife.life.engine.StateSink;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Bitmap;
import org.ashlife.life.engine.packed.Stepper;
import org.ashlife.life.engine.tree.TreeBuilder;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Rule;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Symmetry;

/** A finite world, as rows of 64 cells a word. Boards share the rows that they have in common. */
public record Board(States<Bitmap> cells, Rule rule, Topology topology) implements World {
    /** Two dead cells for each live one. */
    public static final double USUAL_DENSITY = 1.0 / 3;

    public Board {
        rule.check(topology);
    }

    /** A walled Life board that takes over these rows. */
    public static Board of(List<long[]> rows, int width) {
        Topology walled = Topology.of(Topology.Kind.WALLED, width, rows.size());
        return new Board(States.of(new Bitmap(rows.toArray(new long[0][]), walled.extent())), LifeLike.LIFE, walled);
    }

    public static Board blank(long height, long width) {
        Limits.checkBoard(height, width);
        return blank(Topology.of(Topology.Kind.WALLED, (int) width, (int) height));
    }

    public static Board blank(Topology topology) {
        return new Board(States.of(Bitmap.blank(topology.extent())), LifeLike.LIFE, topology);
    }

    /** This board filled at random. One seed gives one board, on any machine. */
    public Board random(double density, long seed) {
        return random(density, seed, Symmetry.NONE);
    }

    /** The board must be a square if the symmetry needs one. */
    public Board random(double density, long seed, Symmetry symmetry) {
        var random = new SplittableRandom(seed);
        var centred = new Symmetry.Centred(symmetry, extent());
        int width = width();
        long[][] filled = new long[height()][Bits.words(width)];
        for (int y = 0; y < filled.length; y++) {
            Cancellation.check();
            for (int x = 0; x < width; x++) {
                int first = centred.first(x, y);
                long bit = first == y * width + x
                        ? random.nextDouble() < density ? 1 : 0
                        : (filled[first / width][(first % width) >> 6] >>> (first % width)) & 1;
                filled[y][x >> 6] |= bit << x;
            }
        }
        return with(States.of(new Bitmap(filled, extent())));
    }

    @Override
    public Board holding(World other) {
        return (Board) World.super.holding(other);
    }

    @Override
    public Board filledBy(Consumer<StateSink> source) {
        return with(cells.filledBy(source));
    }

    public int width() {
        return topology.width();
    }

    public int height() {
        return topology.height();
    }

    /** The cell at a row and a column that count from 0. */
    public Cell cell(int row, int column) {
        return extent().corner().moved(column, row);
    }

    public boolean isAliveAt(int row, int column) {
        return live().isSet(row, column);
    }

    @Override
    public Bitmap live() {
        return (Bitmap) World.super.live();
    }

    /** The 3×3 cells around one as nine bits, in reading order from the lowest. Cells beyond the edge are dead. */
    public int neighbourhood(int row, int column) {
        Bitmap live = live();
        int bits = 0;
        for (int y = Math.max(0, row - 1); y <= Math.min(height() - 1, row + 1); y++) {
            bits |= (int) (live.word(y, column - 1) & 7) << (3 * (y - row + 1));
        }
        return bits;
    }

    /** Those of the eight cells around one that exist. On a narrow torus some are the same. */
    public List<Cell> around(Cell cell) {
        List<Cell> around = new ArrayList<>(8);
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (dx != 0 || dy != 0) {
                    topology.cellAt(cell.moved(dx, dy)).ifPresent(around::add);
                }
            }
        }
        return around;
    }

    /** How many of those eight are alive. */
    public int neighbours(Cell cell) {
        return (int) around(cell).stream().filter(this::isAlive).count();
    }

    @Override
    public Board advance(long generations) {
        return advance(generations, left -> {});
    }

    @Override
    public Board advance(long generations, LongConsumer stillToGo) {
        return advance(generations, new Stepper(), stillToGo);
    }

    Board advance(long generations, Stepper stepper, LongConsumer stillToGo) {
        return generations == 0 ? this : with(stepper.advance(rule, cells, topology, generations, stillToGo));
    }

    @Override
    public Board painted(List<Region> regions, int state) {
        return with(cells.painted(regions, state));
    }

    @Override
    public Board overlaid(List<List<Region>> digits) {
        return with(cells.overlaid(digits));
    }

    @Override
    public Board inverted(Region region) {
        return with(cells.inverted(region, rule::opposite));
    }

    @Override
    public Board withRule(Rule other) {
        return (Board) World.super.withRule(other);
    }

    @Override
    public Board withRule(Rule other, IntUnaryOperator states) {
        return new Board(cells.renumbered(states), other, topology);
    }

    /** The same cells, walled or wrapped. */
    public Board finite(Edges other) {
        Topology.Kind kind = other == Edges.WRAPPED ? Topology.Kind.TORUS : Topology.Kind.WALLED;
        return new Board(cells, rule, Topology.of(kind, width(), height()));
    }

    @Override
    public World withEdges(Edges other) {
        return other == Edges.UNBOUNDED
                ? new Plane(cells.map(layer -> layer.copiedTo(new TreeBuilder())), rule, Topology.PLANE, false)
                : finite(other);
    }

    private Board with(States<Bitmap> other) {
        return new Board(other, rule, topology);
    }

    /** Alive where the two boards, which have one size, differ. */
    public Board differences(Board other) {
        return with(States.of(live().combined(other.live(), (a, b) -> a ^ b)));
    }

    public boolean hasSameCells(Board other) {
        return cells.equals(other.cells);
    }

    @Override
    public String toString() {
        return RuleSpec.of(this) + "\n" + picture();
    }
}
