package org.ashlife.life.engine.packed;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.kernel.Kernels;
import org.ashlife.world.Bits;

/**
 * The cells of a world as tiles, which exist only where there are cells, and are computed only where something happens.
 * It changes in place, and has one caller at a time.
 *
 * <p>Time goes in passes of a few generations. A tile's next pass depends only on its window, as the {@link Cut} tells.
 * If the last pass left that window as it was, the same pass would do so again, and the tile <i>sleeps</i>. So still lifes
 * and blinkers cost nothing. A tile that changes wakes the rows within reach, its own and its neighbours', and makes the
 * neighbours that are not there yet.
 */
public final class Mosaic {
    /** Tiles that a thread takes at a time, and that are worth waking another for. */
    private static final int SHARE = 64;

    private static final int WORTH_A_SECOND_THREAD = 256;
    private static final int PASSES_BETWEEN_SWEEPS = 64;
    private static final int WORTH_SWEEPING = 100;

    final Cut cut;
    private final TileMap tiles;
    private final int threads;
    private final Recurrence recurrence = new Recurrence(this);
    private Law law;
    private Tile[] awake = new Tile[16];
    private Tile[] computed = new Tile[16];
    private int awakeCount;
    private long passes;
    private long work;

    /** The generations of the last pass, or 0 before the first. */
    private int lastPass;

    public Mosaic(Law law, Cut cut, int threads) {
        this.law = law;
        this.cut = cut;
        this.threads = threads;
        tiles = new TileMap(cut);
    }

    public TileMap tiles() {
        return tiles;
    }

    public int longestPass() {
        return cut.pass();
    }

    /** The law of the next generation. */
    public Law law() {
        return law;
    }

    /** Empties it for another pattern under the present law, which is quicker than making new tiles. */
    public void clear() {
        clearMarks();
        for (Tile tile : tiles.all()) {
            tile.clear();
        }
        awakeCount = 0;
        lastPass = 0;
        work = 0;
        passes++;
    }

    /** Flips cells of one layer, given as up to 64 rows of a word. Each of them must be in the world. */
    public void flip(int layer, long x, long y, long[] block) {
        recurrence.forget();
        for (long row = cut.rows().tileOf(y); row <= cut.rows().tileOf(y + block.length - 1); row++) {
            long columns = 0;
            for (long at = Math.max(y, cut.rows().start(row)),
                            end = Math.min(y + block.length, cut.rows().start(row + 1));
                    at < end;
                    at++) {
                columns |= block[(int) (at - y)];
            }
            while (columns != 0) {
                Tile tile = tiles.at(cut.columns().tileOf(x + Long.numberOfTrailingZeros(columns)), row);
                tile.flip(layer, x, y, block);
                columns &= ~Bits.lowest(tile.x + tile.width - x);
                if (lastPass != 0) {
                    tile.compareWith(tile.next);
                    wakeAround(tile);
                }
            }
        }
    }

    /**
     * Advances as far as asked, skipping whole periods of a world that repeats, and says how far that was. After each pass it
     * tells how many generations are left, and asks whether to go on.
     */
    public long advance(long generations, LongPredicate goOn) {
        if (law.hasCircuit()) {
            // Most patterns calm down, so only the near future counts.
            Kernels.of(law).expect(64.0 * awake() * Math.min(generations, 2000));
        }
        long left = generations;
        while (left > 0) {
            int steps = (int) Math.min(left, cut.pass());
            pass(steps);
            left = recurrence.shorten(steps, left - steps);
            if (!goOn.test(left)) {
                break;
            }
        }
        return generations - left;
    }

    /** No more generations than the longest pass. No cell changes if it is cancelled. */
    public void pass(int generations) {
        if (lastPass == 0 || generations % lastPass != 0 || (law.alternates() && lastPass % 2 != 0)) {
            wakeAll();
        }
        compute(generations);
        Cancellation.check();
        lastPass = generations;
        law = generations % 2 == 0 ? law : law.following();
        commit();
        if (passes % PASSES_BETWEEN_SWEEPS == 0
                && tiles.size() > WORTH_SWEEPING
                && !cut.world().isFinite()) {
            tiles.dropEmpty(passes - PASSES_BETWEEN_SWEEPS / 4);
        }
    }

    private void compute(int generations) {
        int share = law.hasCircuit() ? SHARE : 1;
        if (threads == 1 || awakeCount < (law.hasCircuit() ? WORTH_A_SECOND_THREAD : 2)) {
            compute(0, awakeCount, generations);
            return;
        }
        Thread caller = Thread.currentThread();
        Cores.share(threads, (awakeCount + share - 1) / share, part -> {
            if (!caller.isInterrupted()) {
                compute(part * share, Math.min(awakeCount, (part + 1) * share), generations);
            }
        });
    }

    private void compute(int from, int to, int generations) {
        if (law.hasCircuit()) {
            Stack.ofThisThread().step(tiles, awake, from, to, law, generations);
            return;
        }
        for (int i = from; i < to; i++) {
            Cancellation.check();
            Window.ofThisThread().step(tiles, awake[i], law, generations);
        }
    }

    /** Makes the next cells the present ones, and lists the tiles for the next pass. */
    private void commit() {
        Tile[] done = awake;
        int count = awakeCount;
        awake = computed;
        computed = done;
        awakeCount = 0;
        passes++;
        work += count;
        boolean twisted = cut.world().isTwisted();
        for (int i = 0; i < count; i++) {
            Tile tile = done[i];
            if (tile.changedSides != 0) {
                tile.moveOn();
                wakeAround(tile);
            }
            // News crosses a twisted edge to tiles that are no neighbours, so those along it never sleep.
            if (twisted && tile.edges != 0) {
                wake(tile, 0, tile.height);
            }
        }
    }

    /** Wakes whatever any cell can reach. On a board, empty space or a twisted edge may bring cells to any tile. */
    private void wakeAll() {
        boolean anywhere = cut.world().isFinite() && (cut.world().isTwisted() || law.fillsVoid());
        for (int row = 0; anywhere && row < cut.rows().count(); row++) {
            for (int column = 0; column < cut.columns().count(); column++) {
                wake(tiles.at(column, row), 0, cut.rows().length(row));
            }
        }
        for (int i = 0, count = tiles.size(); i < count && !anywhere; i++) {
            Tile tile = tiles.all().get(i);
            if (tile.population() > 0) {
                tile.compareWith(tiles.nothing);
                wakeAround(tile);
            }
        }
    }

    /** Wakes the rows of each tile that a tile's changes can reach, its own among them. */
    private void wakeAround(Tile tile) {
        int top = tile.changedTop - cut.margin();
        int bottom = tile.changedBottom + cut.margin();
        // A bit for each of the nine: the sides that are reached, in its own row of tiles and perhaps above and below.
        int sides = tile.changedSides << Tile.WEST;
        sides |= top < 0 ? tile.changedSides : 0;
        sides |= bottom > tile.height ? tile.changedSides << (Tile.SOUTH - 1) : 0;
        for (int rest = sides & ~tile.edges; rest != 0; rest &= rest - 1) {
            int side = Integer.numberOfTrailingZeros(rest);
            Tile woken = tiles.beside(tile, side);
            int down = side < 3 ? tile.northHeight : side < 6 ? 0 : -tile.height;
            wake(woken, Math.max(0, top + down), Math.min(woken.height, bottom + down));
        }
    }

    private void wake(Tile tile, int top, int bottom) {
        if (tile.wokenAt == passes) {
            tile.top = Math.min(tile.top, top);
            tile.bottom = Math.max(tile.bottom, bottom);
            return;
        }
        tile.wokenAt = passes;
        tile.top = top;
        tile.bottom = bottom;
        awake = awakeCount < awake.length ? awake : Arrays.copyOf(awake, 2 * awakeCount);
        awake[awakeCount++] = tile;
    }

    /** Shows each tile that is awake and has so many cells, by its corner and its own rows. It is for two states on 3×3. */
    public void forEachAwakeWith(int population, TileMap.BlockSink sink) {
        for (int i = 0, count = awakeCount; i < count; i++) {
            if (awake[i].population() == population) {
                sink.take(awake[i].x, awake[i].y, awake[i].cells);
            }
        }
    }

    /** How many tiles the next pass will compute. None means that the last changed nothing. */
    public int awake() {
        return lastPass == 0 ? tiles.size() : awakeCount;
    }

    /** How many tiles have been computed so far. */
    public long work() {
        return work;
    }

    long passes() {
        return passes;
    }

    List<Tile> awakeTiles() {
        return Arrays.asList(awake).subList(0, awakeCount);
    }

    void clearMarks() {
        recurrence.forget();
        for (Tile tile : tiles.all()) {
            tile.isMarked = false;
        }
    }
}
