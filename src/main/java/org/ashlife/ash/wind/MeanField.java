package org.ashlife.ash.wind;

import io.jhdf.HdfFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.ashlife.ash.geo.Vector;
import org.ashlife.base.Bundled;

/**
 * The mean wind of one time of year. Most runs spend most of their time here, so unlike a {@link WindGrid} it counts on
 * its file's even steps, and keeps each place's levels together.
 */
final class MeanField implements Winds.Field {
    private static final int LEVELS = 10;
    /** From the north pole, by 3°. */
    private static final int ROWS = 61;
    /** From 180° W, by 5°. */
    private static final int COLUMNS = 72;

    private static final int TO_EAST = 2 * LEVELS;
    private static final int TO_SOUTH = (COLUMNS + 1) * TO_EAST;
    /** Keeps a point on the last line within the last cell. */
    private static final double ALMOST = 1 - 1e-12;

    private static final int MOST_KEPT = 8;
    private static final HdfFile FILE = HdfFile.fromBytes(Bundled.bytes("assets/geo/monthly-winds.nc"));
    private static final Axis HEIGHTS = new Axis(variable("level").heights());

    /** The last few that were asked for, since tabs and a baseline may run side by side. */
    private static final Deque<MeanField> RECENT = new ArrayDeque<>();

    private final double season;
    /** By row, column and level, east and then north. The first column comes again at the end. */
    private final float[] speeds = new float[ROWS * TO_SOUTH];

    private MeanField(double season) {
        this.season = season;
        int month = (int) season;
        add(month, 1 - (season - month));
        if (season > month) {
            add((month + 1) % 12, season - month);
        }
    }

    /** So many months after the middle of January. A run asks for the same one at every tick. */
    static synchronized MeanField of(double season) {
        for (MeanField field : RECENT) {
            if (field.season == season) {
                return field;
            }
        }
        if (RECENT.size() == MOST_KEPT) {
            RECENT.removeLast();
        }
        RECENT.addFirst(new MeanField(season));
        return RECENT.getFirst();
    }

    @Override
    public boolean blow(double x, double y, double z, double height, double[] wind) {
        double row = (Math.PI / 2 - Vector.angle(z, Math.sqrt(x * x + y * y))) * (ALMOST * (ROWS - 1) / Math.PI);
        double column = (Math.PI + Vector.angle(y, x)) * (ALMOST * COLUMNS / (2 * Math.PI));
        double level = ALMOST * HEIGHTS.place(height);
        int corner = TO_SOUTH * (int) row + TO_EAST * (int) column + 2 * (int) level;
        float south = (float) (row - Math.floor(row));
        float east = (float) (column - Math.floor(column));
        float up = (float) (level - Math.floor(level));
        wind[0] = between(onLevel(corner, east, south), onLevel(corner + 2, east, south), up);
        wind[1] = between(onLevel(corner + 1, east, south), onLevel(corner + 3, east, south), up);
        return true;
    }

    private float onLevel(int at, float east, float south) {
        return between(
                between(speeds[at], speeds[at + TO_EAST], east),
                between(speeds[at + TO_SOUTH], speeds[at + TO_SOUTH + TO_EAST], east),
                south);
    }

    private static float between(float from, float to, float share) {
        return from + share * (to - from);
    }

    /** The file packs each month apart, so the others are never unpacked. */
    private void add(int month, double weight) {
        for (int part = 0; part < 2; part++) {
            NetVariable wind = variable(part == 0 ? "u" : "v");
            var tenths = (short[][][][])
                    wind.data().getData(new long[] {month, 0, 0, 0}, new int[] {1, LEVELS, ROWS, COLUMNS});
            for (int level = 0; level < LEVELS; level++) {
                for (int row = 0; row < ROWS; row++) {
                    for (int column = 0; column <= COLUMNS; column++) {
                        speeds[TO_SOUTH * row + TO_EAST * column + 2 * level + part] +=
                                (float) (0.1 * weight * tenths[0][level][row][column % COLUMNS]);
                    }
                }
            }
        }
    }

    private static NetVariable variable(String name) {
        return NetVariable.find(FILE, List.of(name)).orElseThrow();
    }
}
