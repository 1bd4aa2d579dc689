package org.ashlife.life.engine.packed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.LayeredLaw;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.world.Bits;

/**
 * Advances a finite board in passes of many generations. A pass cuts the board into tiles and runs each in a
 * {@link Block}, bands of tiles in parallel. A tile is skipped when the last pass left it and its neighbours as
 * they were, because the same pass would do so again.
 */
public final class Stepper {
    /** A multiple of the periods of common oscillators, so that their tiles count as settled. */
    public static final int PASS = 24;

    /** How many times longer a cell takes as a byte than as a bit, if most cells are quiet. */
    public static final int COST_OF_BYTES = 12;

    private static final int TILE_WORDS = 70;
    private static final int NARROW_TILE_WORDS = 16;
    private static final int TILE_ROWS = 256;
    private static final long WORTH_A_SECOND_THREAD = 1 << 22;

    record Tile(int word, int words, int row, int rows) {}

    /** How a block is run, and how many words its rows must be a multiple of. */
    private record Work(int lanes, Consumer<Block> run) {}

    private final Topology board;
    private final int longestPass;
    private final int bands;
    private final int tilesAcross;
    private final boolean fillsVoid;
    private Law law;
    private boolean[][] changed = {};

    private Stepper(Law law, Topology board) {
        this.law = law;
        this.board = board;
        fillsVoid = law.fillsVoid();
        longestPass = board.isTwisted() ? 1 : Math.max(1, PASS / law.range());
        int rows = Math.max(TILE_ROWS, 4 * law.range());
        int words = runsOnWords(law) && law.range() == 1
                ? TILE_WORDS / law.layers()
                : Math.max(NARROW_TILE_WORDS, Bits.words(rows));
        bands = (board.height() + rows - 1) / rows;
        tilesAcross = (Bits.words(board.width()) + words - 1) / words;
    }

    public static boolean runsOnWords(Law law) {
        return law.isTwoStateOnNine()
                || law instanceof LayeredLaw
                || law.asSquare().isPresent();
    }

    /** The cells so many generations later. The result may share rows with the given ones. */
    public static States<Bitmap> advance(
            Law law, States<Bitmap> cells, Topology board, long generations, LongConsumer stillToGo) {
        long[][][] layers = new long[law.layers()][][];
        Arrays.setAll(layers, digit -> cells.layer(digit).rows);
        List<Bitmap> later = new ArrayList<>();
        for (long[][] rows : new Stepper(law, board).advance(layers, generations, stillToGo)) {
            later.add(new Bitmap(rows, cells.layer(0).extent));
        }
        return new States<>(later);
    }

    private long[][][] advance(long[][][] start, long generations, LongConsumer stillToGo) {
        var skipper = new PeriodSkipper((from, steps) -> new Stepper(law, board).advance(from, steps, left -> {}));
        long[][][] now = start;
        for (long left = generations; left > 0; ) {
            for (long end = Math.max(0, left - PASS); left > end; ) {
                int steps = (int) Math.min(longestPass, left - end);
                now = pass(now, steps, work(steps, left));
                left -= steps;
                law = steps % 2 == 0 ? law : law.following();
            }
            left = law.alternates() ? left : skipper.shorten(now, left);
            stillToGo.accept(left);
        }
        return now;
    }

    private Work work(int generations, long left) {
        double area = (double) board.width() * board.height();
        Law now = law;
        if (now instanceof LayeredLaw layered) {
            Kernel core = Kernels.forWork(layered.core(), area * generations, area * left);
            return new Work(core.lanes(), block -> block.run(layered, core));
        }
        if (!runsOnWords(now)) {
            return new Work(1, block -> block.run(now));
        }
        Kernel even = Kernels.forWork(now, area * generations, area * left);
        Kernel odd = now.alternates() ? Kernels.forWork(now.following(), area * generations, area * left) : even;
        return new Work(Math.max(even.lanes(), odd.lanes()), block -> block.run(even, odd, now.range()));
    }

    private long[][][] pass(long[][][] before, int generations, Work work) {
        long[][][] after = new long[before.length][][];
        Arrays.setAll(after, digit -> before[digit].clone());
        boolean[][] changes = new boolean[bands][tilesAcross];
        boolean skipSettled = generations == longestPass
                && changed.length > 0
                && !board.isTwisted()
                && (generations % 2 == 0 || !law.alternates());
        Thread caller = Thread.currentThread();
        IntConsumer band = y -> {
            for (int x = 0; x < tilesAcross && !caller.isInterrupted(); x++) {
                changes[y][x] =
                        (!skipSettled || isRestless(x, y)) && step(before, after, tile(x, y), generations, work);
            }
        };
        long cost = (long) board.width() * board.height() * generations * (runsOnWords(law) ? 1 : COST_OF_BYTES);
        if (bands > 1 && cost >= WORTH_A_SECOND_THREAD) {
            Cores.share(Cores.spare(), bands, band);
        } else {
            for (int y = 0; y < bands; y++) {
                band.accept(y);
            }
        }
        Cancellation.check();
        changed = changes;
        return after;
    }

    private boolean step(long[][][] before, long[][][] after, Tile tile, int generations, Work work) {
        Block block = Block.ofThisThread();
        if (!block.load(before, board, tile, generations * law.range(), work.lanes) && !fillsVoid) {
            return false;
        }
        work.run.accept(block);
        boolean differs = false;
        for (int digit = 0; digit < before.length; digit++) {
            differs |= block.store(digit, before[digit], after[digit], board.width(), tile);
        }
        return differs;
    }

    private boolean isRestless(int x, int y) {
        boolean wrapped = board.kind() == Topology.Kind.TORUS;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                boolean inside = y + dy >= 0 && y + dy < bands && x + dx >= 0 && x + dx < tilesAcross;
                if ((inside || wrapped) && changed[Math.floorMod(y + dy, bands)][Math.floorMod(x + dx, tilesAcross)]) {
                    return true;
                }
            }
        }
        return false;
    }

    private Tile tile(int x, int y) {
        int words = Bits.words(board.width());
        int word = words * x / tilesAcross;
        long height = board.height();
        int row = (int) (height * y / bands);
        return new Tile(word, words * (x + 1) / tilesAcross - word, row, (int) (height * (y + 1) / bands) - row);
    }
}
