package org.ashlife.life.engine.packed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** The tiles of a {@link Mosaic}, by their place and linked to their neighbours. */
public final class TileMap {
    public interface BlockSink {
        /** The rows are good only until it returns. */
        void take(long x, long y, long[] rows);
    }

    interface Stitches {
        /** The cell counts from the tile's corner. */
        void set(int layer, int x, int y);
    }

    final Cut cut;

    /** The cells of an empty tile. */
    final long[] nothing;

    private final Tile absent;
    private final Map<Cell, Tile> byPlace = new HashMap<>();
    private final List<Tile> all = new ArrayList<>();

    TileMap(Cut cut) {
        this.cut = cut;
        nothing = new long[cut.layers() * cut.layerSize()];
        absent = new Tile(cut, 0, 0);
    }

    List<Tile> all() {
        return all;
    }

    public int size() {
        return all.size();
    }

    /** It makes the tile if need be. */
    Tile at(long column, long row) {
        var place = new Cell(column, row);
        Tile tile = byPlace.get(place);
        if (tile == null) {
            tile = new Tile(cut, column, row);
            byPlace.put(place, tile);
            all.add(tile);
            for (int side = 0; side < 9; side++) {
                tile.around[side] = byPlace.getOrDefault(placeBeside(tile, side), absent);
                tile.around[side].around[8 - side] = tile;
            }
        }
        return tile;
    }

    @SuppressWarnings("ReferenceEquality")
    Tile beside(Tile tile, int side) {
        if (tile.around[side] != absent) {
            return tile.around[side];
        }
        Cell place = placeBeside(tile, side);
        return at(place.x(), place.y());
    }

    private Cell placeBeside(Tile tile, int side) {
        return new Cell(
                cut.columns().wrapped(tile.column + side % 3 - 1), cut.rows().wrapped(tile.row + side / 3 - 1));
    }

    /** Drops what spaceships leave behind: empty tiles that have slept since before this pass. */
    void dropEmpty(long pass) {
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Tile tile = all.get(i);
            if (tile.wokenAt >= pass || tile.population() > 0 || tile.isMarked) {
                all.set(kept++, tile);
            } else {
                drop(tile);
            }
        }
        all.subList(kept, all.size()).clear();
    }

    private void drop(Tile tile) {
        byPlace.remove(new Cell(tile.column, tile.row));
        for (int side = 0; side < 9; side++) {
            tile.around[side].around[8 - side] = absent;
        }
    }

    /** Reports the cells around a tile that a twisted edge brings from elsewhere. */
    void stitch(Tile tile, Stitches window) {
        Region board = cut.world().extent();
        for (int y = -1; y <= tile.height; y++) {
            for (int x = -1; x <= tile.width; x += y < 0 || y == tile.height ? 1 : tile.width + 1) {
                var place = new Cell(tile.x + x, tile.y + y);
                if (board.contains(place)) {
                    continue;
                }
                Cell seen = cut.world().cellAt(place).orElseThrow();
                Tile other = requireNonNull(byPlace.get(
                        new Cell(cut.columns().tileOf(seen.x()), cut.rows().tileOf(seen.y()))));
                for (int layer = 0; layer < cut.layers(); layer++) {
                    if (other.isSet(layer, seen)) {
                        window.set(layer, x, y);
                    }
                }
            }
        }
    }

    /** Reports one layer in blocks of 64 × 64, whose places count in blocks. It passes over those that no tile touches. */
    public void forEachBlock(int layer, BlockSink sink) {
        Map<Cell, List<Tile>> overlapping = new HashMap<>();
        for (Tile tile : all) {

            for (long row = tile.y >> 6; row <= (tile.y + tile.height - 1) >> 6; row++) {
                for (long column = tile.x >> 6; column <= (tile.x + tile.width - 1) >> 6; column++) {
                    overlapping
                            .computeIfAbsent(new Cell(column, row), unused -> new ArrayList<>(4))
                            .add(tile);
                }
            }
        }
        long[] block = new long[64];
        overlapping.forEach((place, parts) -> {
            Cancellation.check();
            Arrays.fill(block, 0);
            for (Tile tile : parts) {
                tile.addTo(block, layer, 64 * place.x(), 64 * place.y());
            }
            sink.take(place.x(), place.y(), block);
        });
    }

    /** Of a world with two states. */
    public long population() {
        long population = 0;
        for (int i = 0; i < all.size(); i++) {
            population += all.get(i).population();
        }
        return population;
    }

    /** The same, in the tiles that come within a distance of a cell. */
    public long populationNear(long x, long y, int distance) {
        long population = 0;
        for (long row = cut.rows().tileOf(y - distance), last = cut.rows().tileOf(y + distance); row <= last; row++) {
            for (long column = cut.columns().tileOf(x - distance),
                            end = cut.columns().tileOf(x + distance);
                    column <= end;
                    column++) {
                population +=
                        byPlace.getOrDefault(new Cell(column, row), absent).population();
            }
        }
        return population;
    }
}
